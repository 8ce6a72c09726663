#include "expect.h"
#include "m.h"

size_t payload_length(const m_message_t* message) {
  return m_message_get_length(message);
}

size_t text_length(const m_text_t* text) {
  return strlen(m_text_at_letters(text, 0)) + 1;
}

int main(void) {
  m_wire_t wire;
  m_wire_init_at(&wire, sizeof wire);
  EXPECT(m_dot_get_kind(m_wire_at_dots(&wire, 1)) == 1);
  EXPECT(m_wire_view(&wire, sizeof wire) != NULL);
  memset(m_dot_kind(m_wire_dots(&wire, 1)), 9, 2);
  EXPECT(m_wire_view(&wire, sizeof wire) == NULL);

  // The length lies past the received bytes, so its function must not be asked.
  unsigned char* received = (unsigned char*)calloc(4, 1);
  received[m_message_OFFSETOF_kind] = 1;
  EXPECT(m_message_view(received, 4) == NULL);
  free(received);

  m_text_t* text = m_text_new(sde_heap(), 3);
  memcpy(m_text_at_letters(text, 0), "hi", 3);
  EXPECT(m_text_get_letters(text, 1) == 'i' && m_text_sizeof(text) == 3);
  m_text_delete(sde_heap(), text);

  EXPECT(m_spaced_OFFSETOF_part_bytes == 16 && m_spaced_ALIGNOF == 16);
}
