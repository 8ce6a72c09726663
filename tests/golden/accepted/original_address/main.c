#include "expect.h"
#include "v4_private.h"
#include "v6_private.h"

int main(void) {
  v4_IP_addr_t narrow;
  v6_IP_addr_t wide;
  EXPECT(sizeof narrow == 4 && v4_IP_addr(&narrow, 3) == (char*)&narrow + 3);
  EXPECT(sizeof wide == 16 && v6_IP_addr(&wide, 3) == (char*)&wide + 12);
}
