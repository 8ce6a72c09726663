// The board's three timers: a clock, an alarm, and a source of events. All tick at 25 MHz.
#ifndef TIMERS_H
#define TIMERS_H

#include "sdevm.h"

enum { EVENT_INTERRUPT = 8, CLOCK_INTERRUPT, ALARM_INTERRUPT, INTERRUPT_COUNT };

void on_event(void);
void on_clock_wrap(void);
void on_alarm(void);

// Their interrupts go to that machine.
void start_timers(sdevm* vm);

// Hooks of sdevm_config.
int64_t read_clock(void* context);
void set_alarm(void* context, int64_t deadline);
void sleep_until_interrupt(void* context, int64_t deadline);

// Fires the machine's event 0 that many times, at random intervals, whether or not it keeps up.
void start_events(uint32_t count);
uint32_t events_fired(void);

// The ticks since the timer expired for the oldest event that has not been taken.
uint32_t take_event(void);

// These check the measurement. The first times a loop of an even number of instructions. The second
// gives the latency of an event that comes as such a loop starts with interrupts masked.
uint32_t ticks_of_loop(uint32_t instructions);
uint32_t ticks_of_masked_event(uint32_t instructions);

#endif
