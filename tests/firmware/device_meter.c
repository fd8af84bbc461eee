/* Measures the example device: its RAM, stack included, and the instructions that open a puzzle.
 * The linker's --wrap puts each function here in front of the real one. */
#include <posname.h>

#include "board.h"
#include "clock.h"

extern uint32_t data_start[], bss_end[], stack_top[];
static const uint32_t MARK = 0xC5A3E1D7;

static struct tally {
    uint64_t instructions;
    uint32_t calls, most;
} go, chess;

static void count(struct tally *tally) {
    const uint32_t instructions = clock_instructions();
    tally->instructions += instructions;
    tally->calls++;
    if (instructions > tally->most) tally->most = instructions;
}

#define METERED_OPEN(game)                                                                                    \
    __typeof__(posname_##game##_puzzle_open) __real_posname_##game##_puzzle_open;                             \
    posname_status __wrap_posname_##game##_puzzle_open(const void *deck, size_t size, uint32_t number,        \
                                                       posname_##game##_puzzle *puzzle, posname_error *error) { \
        clock_start();                                                                                        \
        posname_status status = __real_posname_##game##_puzzle_open(deck, size, number, puzzle, error);       \
        count(&game);                                                                                         \
        return status;                                                                                        \
    }
METERED_OPEN(go)
METERED_OPEN(chess)

static void say_digits(uint32_t number) {
    if (number >= 10) say_digits(number / 10);
    console_write((char[]){(char)('0' + number % 10), '\0'});
}

static void report(const char *what, uint32_t number) {
    console_write("meter\t");
    console_write(what);
    console_write("\t");
    say_digits(number);
    console_write("\n");
}

int __real_main(void);

int __wrap_main(void) {
    /* The top 32 words are left alone, since this function is using some of them. */
    const uintptr_t end = (uintptr_t)stack_top - 32 * sizeof *stack_top;
    for (volatile uint32_t *word = bss_end; (uintptr_t)word < end; word++) *word = MARK;
    const int status = __real_main();
    const volatile uint32_t *deepest = bss_end;
    while (*deepest == MARK) deepest++;

    report("RAM, stack included, bytes", (uint32_t)((bss_end - data_start) + (stack_top - deepest)) * 4);
    report("Opening a Go problem, mean instructions", (uint32_t)(go.instructions / go.calls));
    report("Opening a Go problem, most instructions", go.most);
    report("Opening a chess puzzle, mean instructions", (uint32_t)(chess.instructions / chess.calls));
    report("Opening a chess puzzle, most instructions", chess.most);
    return status;
}
