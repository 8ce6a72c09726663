#include <stdio.h>
#include <string.h>

#include "protocols_private.h"

protocols_Char_t make_char_v6(uint32_t bits) {
  const uint8_t octets[] = {(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8),
                            (uint8_t)bits};
  protocols_Char_t part;
  memcpy(&part, octets, sizeof part);
  return part;
}

void print_address_v6(protocols_address_t a) {
  for (size_t i = 0; i < protocols_address_lengthof_parts(&a); i++) {
    uint8_t octets[4];
    memcpy(octets, protocols_address_parts(&a, i), sizeof octets);
    printf("%s%02x%02x:%02x%02x", i == 0 ? "" : ":", octets[0], octets[1], octets[2], octets[3]);
  }
}
