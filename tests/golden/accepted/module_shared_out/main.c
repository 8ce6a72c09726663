#include "expect.h"
#include "queue.h"

int main(void) {
  queue_queue_t queue;
  queue_queue_init_at(&queue, sizeof queue);
  queue_queue_set_priority(&queue, 9);
  EXPECT(queue_push(&queue, 1) && queue_push(&queue, 2) && !queue_push(&queue, 3));
  EXPECT(queue_count(&queue) == 2 && queue_queue_get_priority(&queue) == 9);
}
