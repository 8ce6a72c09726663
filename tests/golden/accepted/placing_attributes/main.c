#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(alignof(m_line_t) == 64 && sizeof(m_line_t) == 64 && m_line_OFFSETOF_b % 16 == 0);
  m_line_t* line = m_line_new(sde_heap());
  EXPECT((uintptr_t)line % 64 == 0);
  m_line_delete(sde_heap(), line);
  EXPECT(m_pinned_OFFSETOF_tag == 0 && m_pinned_OFFSETOF_b == 6 && m_pinned_OFFSETOF_a == 8);
  EXPECT(m_pinned_OFFSETOF_rest == 16 && m_pinned_size_for(2) == 18);
  EXPECT(m_warm_OFFSETOF_often == 0 && m_warm_SIZEOF == 12);
}
