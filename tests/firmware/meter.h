/* Measures the stack and the instructions of every call that the tests make. */
#ifndef METER_H
#define METER_H

#include <stdint.h>

void meter_start(uint32_t *stack);
void meter_stop(const char *function, int succeeded);
void meter_report(void);

/* Marks the stack below the caller's frame, calls, and records how much of the mark is gone. */
#define METER(function, call, is_status)                      \
    __extension__({                                           \
        uint32_t *stack_;                                     \
        __asm__ volatile("mov %0, sp" : "=r"(stack_));        \
        meter_start(stack_);                                  \
        __typeof__(call) result_ = call;                      \
        meter_stop(function, !(is_status) || result_ == 0);   \
        result_;                                              \
    })

#endif
