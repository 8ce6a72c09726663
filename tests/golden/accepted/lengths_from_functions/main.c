#include "expect.h"
#include "m.h"

size_t buffer_size(void* context) {
  return *(size_t*)context;
}

size_t rest_length(const m_record_t* record) {
  return m_record_get_total(record) - 2U;
}

int main(void) {
  size_t wanted = 256;
  EXPECT(m_buffer_size_for(&wanted) == 0);
  wanted = 255;
  m_buffer_t* buffer = m_buffer_new(sde_heap(), &wanted);
  wanted = 1;
  EXPECT(m_buffer_lengthof_bytes(buffer) == 255 && m_buffer_sizeof(buffer) == 256);
  m_buffer_delete(sde_heap(), buffer);

  m_record_t* record = m_record_new(sde_heap(), 5);
  m_record_set_total(record, 7);
  m_record_set_rest(record, 4, 1);
  EXPECT(m_record_lengthof_rest(record) == 5 && m_record_sizeof(record) == 7);
  EXPECT(m_record_view(record, 7) == record && m_record_view(record, 6) == NULL);
  m_record_delete(sde_heap(), record);
}
