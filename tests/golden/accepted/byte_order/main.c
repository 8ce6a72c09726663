#include "expect.h"
#include "m.h"

int main(void) {
  static const char received[] = "\x45\x41\x02\x3F\x80\x00\x00\xFE\xFF\x00\x01\x12\x34";
  const m_header_t* header = m_header_view(received, 13);
  EXPECT(header != NULL && m_header_view(received, 12) == NULL);
  EXPECT(m_header_get_version(header) == 4 && m_header_get_words(header) == 5);
  EXPECT(m_header_get_flags(header) == 2 && m_header_get_offset(header) == 0x102);
  EXPECT(m_header_get_scale(header) == 1.0F && m_header_get_little(header) == -2);
  EXPECT(m_header_get_items(header, 0) == 0x1234);

  char sent[13];
  m_header_t* copy = m_header_init_at(sent, sizeof sent, 1);
  m_header_set_version(copy, 4);
  m_header_set_words(copy, 5);
  m_header_set_flags(copy, 2);
  m_header_set_offset(copy, 0x102);
  m_header_set_scale(copy, 1.0F);
  m_header_set_little(copy, -2);
  m_header_set_items(copy, 0, 0x1234);
  EXPECT_BYTES(sent, received);

  m_low_first_t low;
  m_low_first_init_at(&low, sizeof low);
  m_low_first_set_a(&low, 1);
  m_low_first_set_b(&low, 0x101);
  EXPECT_BYTES(&low, "\x09\x08");
}
