#include "expect.h"
#include "m.h"

static bool count_and_pause(void* context, sde_slot slot) {
  EXPECT(sde_slot_get(slot) != NULL);
  ++*(int*)context;
  return false;
}

static int live_slots(m_frame_t* frame) {
  int count = 0;
  sde_cursor cursor;
  memset(&cursor, 0, sizeof cursor);
  while (!m_frame_visit_refs(frame, count_and_pause, &count, &cursor)) {
  }
  return count;
}

static bool move(void* context, sde_slot slot) {
  sde_slot_set(slot, context);
  return true;
}

int main(void) {
  m_frame_t frame;
  m_frame_init_at(&frame, sizeof frame);
  m_frame_set_caller_next(&frame, &frame);
  m_frame_set_code(&frame, 1);
  for (size_t index = 0; index < 3; ++index) {
    m_frame_set_stack(&frame, index, &frame);
  }
  EXPECT(live_slots(&frame) == 1);
  m_frame_set_top(&frame, 200);
  EXPECT(live_slots(&frame) == 4);
  m_frame_set_top(&frame, 2);
  m_frame_select_state(&frame, 1);
  m_frame_set_result(&frame, &frame);
  EXPECT(live_slots(&frame) == 4);

  m_frame_t moved;
  EXPECT(m_frame_visit_refs(&frame, move, &moved, NULL));
  EXPECT(m_frame_get_result(&frame) == &moved && m_frame_get_stack(&frame, 1) == &moved);
  EXPECT(m_frame_get_stack(&frame, 2) != &moved);
}
