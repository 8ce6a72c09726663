#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_holed_SIZEOF == 8);
  m_holed_t holed;
  m_holed_set_outer(&holed, 1);
  m_holed_set_u_pair_word(&holed, UINT32_MAX);
  m_holed_set_u_pair_extra(&holed, 2);
  EXPECT(m_holed_get_u_pair_word(&holed) == UINT32_MAX && m_holed_get_u_pair_extra(&holed) == 2);
  m_holed_set_u_halves(&holed, 2, UINT16_MAX);
  EXPECT(m_holed_get_outer(&holed) == 1);

  m_pun_t pun;
  m_pun_set_bits(&pun, 0);
  m_pun_set_real(&pun, 1.0F);
  EXPECT(m_pun_get_bits(&pun) == 0x3F800000);
}
