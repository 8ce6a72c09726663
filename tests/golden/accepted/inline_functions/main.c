#include "expect.h"
#include "m_private.h"

int main(void) {
  size_t head = 2;
  m_block_t* block = m_block_new(sde_heap(), 3, &head);
  m_block_set_total(block, 5);
  EXPECT(m_block_lengthof_tail(block) == 3 && m_block_sizeof(block) == 7);
  m_block_delete(sde_heap(), block);
}
