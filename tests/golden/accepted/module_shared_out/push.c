#include "queue_private.h"

bool push_bounded(queue_queue_t* q, uint32_t item) {
  const uint8_t used = queue_queue_get_used(q);
  if (used == queue_CAPACITY) {
    return false;
  }
  queue_slot_set_item(queue_queue_at_slots(q, used), item);
  queue_slot_set_now(queue_queue_at_slots(q, used), queue_state_BUSY);
  queue_queue_set_used(q, (uint8_t)(used + 1));
  return true;
}
