#include "expect.h"
#include "m.h"

#if m_PRECEDENCE != 15 || m_LEAST >= 0 || m_pair_SIZEOF != 8 || m_pair_OFFSETOF_b != 4
#error "the preprocessor must be able to read constants"
#endif

int main(void) {
  EXPECT(m_LITERALS == 16 + 8 + 97 + 10 + 1);
  EXPECT(m_TRUNCATED == -31 && 1 - m_TRUNCATED == 32);
  EXPECT(m_LATER == 10 && m_CHOSEN == 5);
  EXPECT(m_MASK == UINT32_MAX && m_MOST == UINT64_MAX && m_LEAST == INT64_MIN);
  EXPECT(m_OTHER == 4);
}
