// Reads IPv4 headers in the buffer that received them, at any alignment.
#include <stdio.h>

#include "ipv4.h"

static void print_address(const char* role, const uint8_t* octets) {
  printf("  %s %d.%d.%d.%d\n", role, octets[0], octets[1], octets[2], octets[3]);
}

static void describe(const char* title, const uint8_t* bytes, size_t size) {
  const ipv4_header_t* header = ipv4_header_view(bytes, size);
  if (header == NULL) {
    printf("%s: refused\n", title);
    return;
  }
  printf("%s: version %d, a header of %zu bytes in a datagram of %d\n", title,
         ipv4_header_get_version(header), ipv4_header_sizeof(header),
         ipv4_header_get_total_length(header));
  print_address("from", ipv4_header_at_source(header, 0));
  print_address("to", ipv4_header_at_destination(header, 0));
  printf("  fragment at %d, %s\n", 8 * ipv4_header_get_fragment_offset(header),
         ipv4_header_get_more_fragments(header) ? "more follow" : "the last");
  printf("  options:");
  for (size_t i = 0; i < ipv4_header_lengthof_options(header); i++) {
    printf(" %02x", ipv4_header_get_options(header, i));
  }
  printf("\n");
}

int main(void) {
  // clang-format off
  uint8_t received[] = {
      0x46, 0x00, 0x05, 0xDC,
      0x1C, 0x46, 0x21, 0x72,
      0x40, 0x11, 0xB5, 0xF8,
      192, 0, 2, 33,
      198, 51, 100, 7,
      0x94, 0x04, 0x00, 0x00,
  };
  // clang-format on
  describe("whole", received, sizeof received);
  describe("cut off in its options", received, sizeof received - 1);
  received[0] = 0x44;
  describe("claiming only 4 words", received, sizeof received);
}
