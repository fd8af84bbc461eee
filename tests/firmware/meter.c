#include "meter.h"

#include "check.h"
#include "clock.h"

enum { MARKED_WORDS = 768, MAX_FUNCTIONS = 128, OWN_WORDS = 8 };
enum { STACK_BUDGET = 2048, BURR_BUDGET = 8192 };
static const uint32_t MARK = 0xC5A3E1D7;

static struct record {
    const char *function;
    uint32_t instructions, most_instructions;
    uint16_t successes, stack;
} records[MAX_FUNCTIONS];

static uint32_t *caller_stack;
extern uint32_t bss_end[];

void meter_start(uint32_t *stack) {
    caller_stack = stack;
    for (volatile uint32_t *word = stack - MARKED_WORDS; word < stack - OWN_WORDS; word++) {
        *word = MARK;
    }
    clock_start();
}

void meter_stop(const char *function, int succeeded) {
    const uint32_t instructions = clock_instructions();
    const volatile uint32_t *word = caller_stack - MARKED_WORDS;
    while (*word == MARK) word++;
    CHECK(caller_stack - MARKED_WORDS >= bss_end);

    struct record *record = records;
    while (record->function && strcmp(record->function, function) != 0) record++;
    CHECK(record < records + MAX_FUNCTIONS - 1);
    record->function = function;

    uint16_t stack = (uint16_t)((caller_stack - word) * sizeof *word);
    if (stack > record->stack) record->stack = stack;
    if (succeeded && record->successes < UINT16_MAX && instructions <= UINT32_MAX - record->instructions) {
        record->successes++;
        record->instructions += instructions;
        if (instructions > record->most_instructions) record->most_instructions = instructions;
    }
}

static void cell(uint32_t number) {
    console_write(" | ");
    console_write(decimal(number));
}

void meter_report(void) {
    console_write("| Function | Stack, bytes | Instructions, mean | Instructions, most |\n");
    console_write("|---|--:|--:|--:|\n");
    for (const struct record *record = records; record->function; record++) {
        console_write("| `");
        console_write(record->function);
        console_write("`");
        cell(record->stack);
        cell(record->successes ? record->instructions / record->successes : 0);
        cell(record->most_instructions);
        console_write(" |\n");

        set_context(text(record->function));
        CHECK(record->successes > 0);
        CHECK(record->stack <= STACK_BUDGET);
        if (strstr(record->function, "_burr_") || strstr(record->function, "_address_")) {
            CHECK(record->stack + POSNAME_WORKSPACE_SIZE <= BURR_BUDGET);
        }
    }
}
