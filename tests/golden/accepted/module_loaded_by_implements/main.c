#include "cache.h"
#include "expect.h"

int main(void) {
  EXPECT(sizeof(cache_key_t) == 2);
  EXPECT(cache_entry_size_for(300) == 302 && cache_entry_size_for(65536) == 0);
}
