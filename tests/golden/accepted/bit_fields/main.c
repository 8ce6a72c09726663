#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_flags_SIZEOF == 5);
  m_flags_t flags;
  m_flags_init_at(&flags, sizeof flags);
  m_flags_set_plain(&flags, 0x5A);
  m_flags_set_low(&flags, 7);
  m_flags_set_small(&flags, -8);
  m_flags_set_on(&flags, true);
  m_flags_set_wide(&flags, 0xFFFFFF);
  m_flags_set_low(&flags, 2);
  EXPECT(m_flags_get_low(&flags) == 2 && m_flags_get_small(&flags) == -8);
  EXPECT(m_flags_get_on(&flags) && m_flags_get_wide(&flags) == 0xFFFFFF);
  EXPECT(m_flags_get_plain(&flags) == 0x5A);

  struct {
    unsigned a : 3;
    unsigned : 0;
    unsigned b : 30;
    unsigned : 3;
    unsigned c : 9;
  } native;
  memset(&native, 0, sizeof native);
  native.a = 5;
  native.b = 123456789;
  native.c = 300;
  m_as_c_t ours;
  m_as_c_init_at(&ours, sizeof ours);
  m_as_c_set_a(&ours, 5);
  m_as_c_set_b(&ours, 123456789);
  m_as_c_set_c(&ours, 300);
  EXPECT(sizeof ours == sizeof native && memcmp(&ours, &native, sizeof ours) == 0);
}
