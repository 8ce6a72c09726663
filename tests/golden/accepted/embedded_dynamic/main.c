#include "expect.h"
#include "m.h"

int main(void) {
  m_entry_t* entry = m_entry_new(sde_heap(), 2, 5);
  m_text_t* key = m_entry_at_key(entry);
  EXPECT(m_entry_get_count(entry) == 2 && m_text_get_length(key) == 5);
  memcpy(m_text_bytes(key, 0), "hello", 5);
  m_entry_set_marks(entry, 0, 1);
  m_entry_set_marks(entry, 1, 2);
  EXPECT_BYTES(m_text_bytes(key, 0), "hello\1\2");
  const size_t size = m_entry_sizeof(entry);
  EXPECT(size == m_entry_size_for(2, 5));
  EXPECT(m_entry_view(entry, size) == entry && m_entry_view(entry, size - 1) == NULL);
  m_entry_delete(sde_heap(), entry);
}
