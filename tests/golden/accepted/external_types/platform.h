#include <stdint.h>

struct platform_lock {
  uint32_t owner;
  uint32_t depth;
};
typedef uint32_t platform_ticks;
typedef int (*platform_handler)(int);
