// The client. It knows nothing of either implementation.
#include <stdio.h>

#include "protocols.h"

int main(void) {
  static const uint32_t parts[] = {0x20010DC0, 0, 0x0102, 0x21};
  protocols_address_t address;
  for (size_t i = 0; i < protocols_address_lengthof_parts(&address); i++) {
    protocols_address_set_parts(&address, i, protocols_make_char(parts[i]));
  }
  protocols_print_address(address);
  printf(", %zu bytes\n", sizeof address);
}
