#include "timers.h"

#include "semihosting.h"
#include "startup.h"

// It counts down, interrupts at 0, and goes on from `reload`.
typedef struct {
  uint32_t control;
  uint32_t value;
  uint32_t reload;
  uint32_t clear;
} timer;

typedef struct {
  uint32_t load;
  uint32_t value;
  uint32_t control;
  uint32_t clear;
} dual_timer;

#define EVENT_TIMER ((volatile timer*)0x40000000)
#define CLOCK_TIMER ((volatile timer*)0x40001000)
#define ALARM_TIMER ((volatile dual_timer*)0x40002000)
#define ENABLED_INTERRUPTS (*(volatile uint32_t*)0xE000E100)

enum { TIMER_RUNS = 0x9, ALARM_RUNS_ONCE = 0xA3 };
enum { TICK_NANOSECONDS = 40, LONGEST_ALARM_NANOSECONDS = 1000000000 };
// From 0.8 to 2.4 ms.
enum { LEAST_INTERVAL = 20000, INTERVAL_SPREAD = 40000 };
enum { MOST_PENDING = 256 };

static sdevm* machine;
static volatile uint32_t clock_wraps;

static volatile uint32_t expiries[MOST_PENDING];
static volatile uint32_t fired;
static volatile uint32_t taken;
static volatile uint32_t wanted;

static void start(volatile timer* which, uint32_t ticks) {
  which->reload = UINT32_MAX;
  which->value = ticks;
  which->control = TIMER_RUNS;
}

static uint32_t ticks_since_zero(const volatile timer* which) {
  return 0 - which->value;
}

void start_timers(sdevm* vm) {
  machine = vm;
  start(CLOCK_TIMER, UINT32_MAX);
  ENABLED_INTERRUPTS = 1U << EVENT_INTERRUPT | 1U << CLOCK_INTERRUPT | 1U << ALARM_INTERRUPT;
}

void on_clock_wrap(void) {
  CLOCK_TIMER->clear = 1;
  ++clock_wraps;
}

int64_t read_clock(void* context) {
  (void)context;
  uint32_t high = 0;
  uint32_t low = 0;
  do {
    high = clock_wraps;
    low = ticks_since_zero(CLOCK_TIMER);
  } while (high != clock_wraps);
  return ((int64_t)high << 32 | low) * TICK_NANOSECONDS;
}

// An alarm that comes early does no harm: the machine asks for another.
void set_alarm(void* context, int64_t deadline) {
  int64_t delay = deadline - read_clock(context);
  delay = delay < LONGEST_ALARM_NANOSECONDS ? delay : LONGEST_ALARM_NANOSECONDS;
  ALARM_TIMER->control = 0;
  ALARM_TIMER->load = delay > 0 ? (uint32_t)delay / TICK_NANOSECONDS + 1 : 1;
  ALARM_TIMER->control = ALARM_RUNS_ONCE;
}

void on_alarm(void) {
  ALARM_TIMER->clear = 1;
  sdevm_wake(machine);
}

// A masked interrupt still ends the sleep, so none can slip in between the question and it.
void sleep_until_interrupt(void* context, int64_t deadline) {
  (void)context;
  (void)deadline;
  mask_interrupts();
  if (!sdevm_is_due(machine)) {
    __asm__ volatile("wfi");
  }
  unmask_interrupts();
}

static uint32_t next_interval(void) {
  static uint32_t random = 1;
  random = random * 1664525 + 1013904223;
  return LEAST_INTERVAL + (random >> 8) % INTERVAL_SPREAD;
}

void start_events(uint32_t count) {
  fired = 0;
  taken = 0;
  wanted = count;
  start(EVENT_TIMER, next_interval());
}

// The timer has run on since it expired, which tells when that was, however late this comes.
// Reading the clock first errs towards a longer latency.
void on_event(void) {
  const uint32_t now = ticks_since_zero(CLOCK_TIMER);
  expiries[fired % MOST_PENDING] = now - ticks_since_zero(EVENT_TIMER);
  EVENT_TIMER->clear = 1;
  if (++fired - taken > MOST_PENDING) {
    host_fail("too many events wait for their handler");
  }
  if (fired < wanted) {
    EVENT_TIMER->value = next_interval();
  } else {
    EVENT_TIMER->control = 0;
  }
  sdevm_fire(machine, 0);
}

uint32_t events_fired(void) {
  return fired;
}

uint32_t take_event(void) {
  const uint32_t now = ticks_since_zero(CLOCK_TIMER);
  return now - expiries[taken++ % MOST_PENDING];
}

static void run_loop(uint32_t instructions) {
  __asm__ volatile("1: subs %0, #2\n bne 1b" : "+r"(instructions) : : "cc");
}

uint32_t ticks_of_loop(uint32_t instructions) {
  const uint32_t before = ticks_since_zero(CLOCK_TIMER);
  run_loop(instructions);
  return ticks_since_zero(CLOCK_TIMER) - before;
}

uint32_t ticks_of_masked_event(uint32_t instructions) {
  mask_interrupts();
  start_events(1);
  EVENT_TIMER->value = 1;
  run_loop(instructions);
  unmask_interrupts();
  return take_event();
}
