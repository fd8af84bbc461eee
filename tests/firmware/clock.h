/* Counts instructions on QEMU's micro:bit. */
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0x000, CLEAR = 0x00C, CAPTURE = 0x040, BIT_MODE = 0x508, PRESCALER = 0x510, CC = 0x540 };

static inline void clock_start(void) {
    TIMER(BIT_MODE) = 3;
    TIMER(PRESCALER) = 0;
    TIMER(START) = 1;
    TIMER(CLEAR) = 1;
}

/* The nRF51's TIMER0 ticks every 62.5 ns, and under `-icount shift=6` an instruction takes 64. */
static inline uint32_t clock_instructions(void) {
    TIMER(CAPTURE) = 1;
    const uint32_t ticks = TIMER(CC);
    return ticks / 128 * 125 + ticks % 128 * 125 / 128;
}

#endif
