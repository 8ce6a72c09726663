#include "expect.h"
#include "m.h"

int main(void) {
  m_object_t* text = m_text_as_object(m_text_new(sde_heap(), 3));
  m_object_t* whole = m_whole_as_object(m_whole_new(sde_heap()));
  EXPECT(m_object_get_type(text) == m_kind_TEXT && m_object_get_type(whole) == m_kind_NUMBER);
  EXPECT(m_object_sizeof(text) == 5 && m_object_sizeof(whole) == 8);
  EXPECT(m_whole_from_object(text) == NULL && m_text_from_object(whole) == NULL);
  EXPECT(m_number_from_object(text) == NULL);
  EXPECT(m_whole_from_number(m_number_from_object(whole)) == (void*)whole);
  EXPECT(m_object_view(text, 5) == text && m_object_view(text, 4) == NULL);
  EXPECT(m_object_view("\3\0\0", 4) == NULL);
  m_object_delete(sde_heap(), text);
  m_object_delete(sde_heap(), whole);
}
