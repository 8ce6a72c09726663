#include "expect.h"
#include "m.h"

int main(void) {
  EXPECT(m_kind_NIL == 0 && m_kind_FLOAT == 5 && m_wide_AFTER == 65541);
  EXPECT(sizeof(m_kind_t) == 1 && sizeof(m_sign_t) == 1 && sizeof(m_wide_t) == 4);
  m_value_t value;
  m_value_init_at(&value, sizeof value);
  m_value_set_type(&value, m_kind_INT);
  m_value_set_s(&value, m_sign_MINUS);
  m_value_set_w(&value, m_wide_AFTER);
  EXPECT(m_value_get_type(&value) == 4 && m_value_get_s(&value) == -1);
  EXPECT(m_value_get_w(&value) == 65541 && m_sign_POSITIVE == 1);
}
