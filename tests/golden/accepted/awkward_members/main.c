#include <assert.h>
#include <errno.h>

#include "expect.h"
#include "m.h"

int main(void) {
  m_words_t words;
  m_words_init_at(&words, sizeof words);
  m_words_set_ref(&words, 1);
  m_words_set_default(&words, 2);
  m_words_set_errno(&words, 3);
  m_words_set_EOF(&words, 4);
  m_words_set_assert(&words, 5);
  *m_words_at_const(&words) = 6;
  EXPECT(words.ref == 1 && words.default_ == 2 && words.errno_ == 3 && words.EOF_ == 4);
  EXPECT(m_words_get_assert(&words) == 5 && m_words_get_const(&words) == 6);
  EXPECT(m_words_get_NULL(&words) == 0 && m_words_get___LINE__(&words) == 0);

  m_captured_t* captured = m_captured_new(sde_heap(), 1, 2, 3, 4, 5, 6, 7, 8, 9);
  m_captured_set_value(captured, 44, 10);
  EXPECT(m_captured_get_value(captured, 44) == 10 && m_captured_get_memory(captured) == 3);
  EXPECT(m_captured_sizeof(captured) == 54);
  EXPECT(m_captured_SIZE_FOR(1, 2, 3, 4, 5, 6, 7, 8, 9) == 54);
  m_captured_delete(sde_heap(), captured);
}
