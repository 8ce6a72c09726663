// From reset to main.
#include "startup.h"

#include <stdint.h>

#include "semihosting.h"
#include "timers.h"

extern uint32_t stack_bottom[];
extern uint32_t stack_top[];
extern uint32_t data_start[];
extern uint32_t data_end[];
extern uint32_t bss_start[];
extern uint32_t bss_end[];
extern const uint32_t data_in_flash[];

int main(void);
void on_reset(void);

#define STACK_PAINT 0xDEADBEEFU

typedef struct {
  uint32_t type;
  uint32_t control;
  uint32_t region;
  uint32_t base;
  uint32_t attributes;
} protection_unit;

// What stands for flash on this board is RAM, so the protection unit must refuse the writes.
static void protect_flash(void) {
  enum { ENABLE = 1, DEFAULT_MAP_ELSEWHERE = 4, READ_ONLY = 6 << 24, SIZE_512K = 18 << 1 };
  volatile protection_unit* unit = (volatile protection_unit*)0xE000ED90;
  unit->region = 0;
  unit->base = 0;
  unit->attributes = READ_ONLY | SIZE_512K | ENABLE;
  unit->control = DEFAULT_MAP_ELSEWHERE | ENABLE;
  __asm__ volatile("dsb\n isb" ::: "memory");
}

static void paint_stack(void) {
  uint32_t* top = NULL;
  __asm__ volatile("mov %0, sp" : "=r"(top));
  for (volatile uint32_t* word = stack_bottom; word < top; ++word) {
    *word = STACK_PAINT;
  }
}

size_t stack_bytes_used(void) {
  const uint32_t* word = stack_bottom;
  while (*word == STACK_PAINT) {
    ++word;
  }
  return (size_t)(stack_top - word) * sizeof *word;
}

void on_reset(void) {
  for (ptrdiff_t index = 0; index < data_end - data_start; ++index) {
    data_start[index] = data_in_flash[index];
  }
  for (uint32_t* word = bss_start; word < bss_end; ++word) {
    *word = 0;
  }
  paint_stack();
  protect_flash();
  host_exit(main());
}

// The C library's own would bring a kilobyte of state, in flash and in RAM.
int* __errno(void) {
  static int number;
  return &number;
}

static void on_fault(void) {
  host_fail("the processor has faulted");
}

__attribute__((section(".vectors"), used)) static const struct {
  uint32_t* stack;
  void (*exceptions[15])(void);
  void (*interrupts[INTERRUPT_COUNT])(void);
} vectors = {
    stack_top,
    {on_reset, on_fault, on_fault},
    {[EVENT_INTERRUPT] = on_event, [CLOCK_INTERRUPT] = on_clock_wrap, [ALARM_INTERRUPT] = on_alarm},
};
