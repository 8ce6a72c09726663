#include <string.h>
#include <time.h>

#include "expect.h"
#include "sde_string.h"

int main(void) {
  string_span_t span;
  string_span_set_length(&span, (uint8_t)strlen("four"));
  string_span_set_since(&span, (time_stamp_t)difftime(7, 2));
  EXPECT(span.length == 4 && span.since == 5);
}
