#include "expect.h"
#include "m.h"

int main(void) {
  // The bytes start in what would be tail padding, and the size is not rounded up.
  EXPECT(m_text_OFFSETOF_bytes == 5 && m_text_size_for(4) == 10 && m_text_size_for(256) == 0);
  alignas(m_text_ALIGNOF) static char buffer[m_text_SIZE_FOR(4)];
  EXPECT(m_text_init_at(buffer, sizeof buffer, 5) == NULL);
  EXPECT(m_text_init_at(buffer + 1, sizeof buffer - 1, 0) == NULL);
  EXPECT(m_text_init_at(NULL, sizeof buffer, 0) == NULL);
  m_text_t* text = m_text_init_at(buffer, sizeof buffer, 4);
  memcpy(m_text_bytes(text, 0), "word", 5);
  EXPECT(m_text_view(buffer, 10) == text && m_text_view(buffer, 9) == NULL);
  EXPECT(m_text_shape_at(buffer, sizeof buffer, 2) == text);
  EXPECT(m_text_lengthof_bytes(text) == 3 && m_text_get_bytes(text, 1) == 'o');

  EXPECT(m_matrix_size_for(1, 64) == 0 && m_matrix_size_for(255, 60) == 0);
  m_matrix_t* matrix = m_matrix_new(sde_heap(), 3, 2);
  EXPECT(m_matrix_lengthof_cells(matrix) == 3 && m_matrix_lengthof1_cells(matrix) == 4);
  EXPECT(m_matrix_at_cells(matrix, 2, 1) - m_matrix_at_cells(matrix, 0, 0) == 9);
  m_matrix_delete(sde_heap(), matrix);

  EXPECT(m_code_size_for(0, 1) == 0);
  m_code_t* code = m_code_new(sde_heap(), 3, 2);
  m_code_set_op(code, 2, 0xFF);
  m_code_set_constant(code, 1, 0xAAAAAAAA);
  m_code_set_line(code, 1, 0xBBBB);
  EXPECT(m_code_get_op(code, 2) == 0xFF && m_code_get_constant(code, 1) == 0xAAAAAAAA);
  EXPECT(m_code_get_line(code, 1) == 0xBBBB && m_code_sizeof(code) <= 4 + 8 + 4 + 3);
  m_code_delete(sde_heap(), code);
}
