/* Start-up code for the micro:bit, with a console through semihosting (QEMU or a debugger). */
#include "board.h"

#include <stdint.h>

extern uint32_t data_in_flash[], data_start[], data_end[], bss_start[], bss_end[], stack_top[];
int main(void);
void reset(void);

enum { SYS_OPEN = 0x01, SYS_CLOSE = 0x02, SYS_WRITE0 = 0x04, SYS_READ = 0x06, SYS_EXIT_EXTENDED = 0x20 };
enum { APPLICATION_EXIT = 0x20026 };

static uint32_t semihost(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(r0) : "r"(r1) : "memory");
    return r0;
}

void console_write(const char *text) { semihost(SYS_WRITE0, text); }

size_t console_read(char *buffer, size_t size) {
    /* The file `:tt`, opened in mode 0, is the host's standard input. */
    const uint32_t input = semihost(SYS_OPEN, (uint32_t[]){(uint32_t) ":tt", 0, 3});
    const uint32_t unfilled = semihost(SYS_READ, (uint32_t[]){input, (uint32_t)buffer, size});
    semihost(SYS_CLOSE, &input);
    return unfilled < size ? size - unfilled : 0;
}

static void stop(int status) {
    const uint32_t reason[] = {APPLICATION_EXIT, (uint32_t)status};
    for (;;) semihost(SYS_EXIT_EXTENDED, reason);
}

void reset(void) {
    const uint32_t *from = data_in_flash;
    for (volatile uint32_t *to = data_start; to < data_end; to++) *to = *from++;
    for (volatile uint32_t *to = bss_start; to < bss_end; to++) *to = 0;
    stop(main());
}

static void fault(void) {
    console_write("hard fault\n");
    stop(1);
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
