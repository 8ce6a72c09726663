#define VM_PAIRS(X)
#include "interpreter/loop.hpp"

uint16_t plain_fuse(uint16_t opcode, uint16_t /*next*/) {
  return opcode;
}
