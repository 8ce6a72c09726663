#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(sizeof(m_twelve_t) == 12 && alignof(m_twelve_t) == 4);
  EXPECT(m_rounded_SIZEOF == 4 && m_mixed_SIZEOF == 8);
  m_mixed_t mixed;
  memcpy(m_mixed_a(&mixed), "aaa", 3);
  memcpy(m_mixed_b(&mixed), "bb", 2);
  memcpy(m_mixed_c(&mixed), "ccc", 3);
  EXPECT_BYTES(&mixed, "aaacccbb");
  m_spaced_t spaced;
  EXPECT(m_spaced_items(&spaced, 1) - m_spaced_items(&spaced, 0) == 4);
}
