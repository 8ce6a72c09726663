#include <stdio.h>
#include <string.h>

#include "protocols_private.h"

protocols_Char_t make_char_v4(uint32_t bits) {
  const uint8_t octet = (uint8_t)bits;
  protocols_Char_t part;
  memcpy(&part, &octet, sizeof part);
  return part;
}

void print_address_v4(protocols_address_t a) {
  for (size_t i = 0; i < protocols_address_lengthof_parts(&a); i++) {
    uint8_t octet;
    memcpy(&octet, protocols_address_parts(&a, i), sizeof octet);
    printf("%s%d", i == 0 ? "" : ".", octet);
  }
}
