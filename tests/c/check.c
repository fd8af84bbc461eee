#include "check.h"

#include <stdlib.h>

void *workspace;
static span context;
static uint32_t checks, failures;

span text(const char *string) { return (span){string, strlen(string)}; }

int equals(span wanted, const char *found) {
    return strlen(found) == wanted.length && memcmp(found, wanted.start, wanted.length) == 0;
}

int untouched(const void *memory, size_t size) {
    const unsigned char *bytes = memory;
    while (size > 0 && bytes[size - 1] == UNTOUCHED) size--;
    return size == 0;
}

span take(span *rest, char separator) {
    const char *end = memchr(rest->start, separator, rest->length);
    span part = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    size_t used = part.length + (end != NULL);
    *rest = (span){rest->start + used, rest->length - used};
    return part;
}

uint32_t take_number(span *rest) {
    uint32_t number = 0;
    while (rest->length > 0) {
        char next = *rest->start;
        *rest = (span){rest->start + 1, rest->length - 1};
        if (next < '0' || next > '9') break;
        number = number * 10 + (uint32_t)(next - '0');
    }
    return number;
}

uint8_t take_byte(span *rest) {
    int byte = 0;
    for (int digit = 0; digit < 2; digit++) {
        char next = *rest->start;
        *rest = (span){rest->start + 1, rest->length - 1};
        byte = byte * 16 + (next <= '9' ? next - '0' : next - 'a' + 10);
    }
    return (uint8_t)byte;
}

int next_row(span *table, span *row) {
    *row = take(table, '\n');
    set_context(*row);
    return row->length > 0;
}

const char *decimal(uint32_t number) {
    static char digits[11];
    char *start = digits + sizeof digits - 1;
    do *--start = (char)('0' + number % 10);
    while (number /= 10);
    return start;
}

uint32_t random_number(void) {
    static uint32_t state = 2001;
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

void fill_randomly(void *memory, size_t size) {
    for (unsigned char *byte = memory; size > 0; size--) *byte++ = (unsigned char)random_number();
}

void set_context(span row) { context = row; }

void check(int passed, const char *file, int line, const char *found) {
    checks++;
    if (passed || ++failures > 20) return;
    char row[64] = "";
    if (context.length) memcpy(row, context.start, context.length < 63 ? context.length : 63);
    const char *parts[] = {file, ":", decimal((uint32_t)line), ": failed [", row, "] ", found, "\n"};
    for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) console_write(parts[part]);
}

void check_written(int fits, posname_status status, const posname_error *error, const char *buffer,
                   size_t size, span wanted, const char *file, int line) {
    size_t needed = wanted.length + 1;
    if (fits) {
        check(status == POSNAME_OK, file, line, posname_status_message(status));
        if (status == POSNAME_OK) check(equals(wanted, buffer), file, line, buffer);
        check(needed <= size && untouched(buffer + needed, size - needed), file, line, "overrun");
    } else {
        check(status == POSNAME_ERROR_BUFFER && error->needed == needed, file, line, "wrong size");
        check(untouched(buffer, size), file, line, "written on failure");
    }
}

int main(void) {
#ifdef METERED
    static char memory[POSNAME_WORKSPACE_SIZE + 1];
#else
    /* Left undefined, so that valgrind sees any read before a write, and any overrun. */
    char *memory = malloc(POSNAME_WORKSPACE_SIZE + 1);
#endif
    workspace = memory + 1; /* Misaligned on purpose. */

    test_addresses();
    test_go();
    test_chess();
    test_chess_boards();
#ifdef WITH_OPTIONS
    test_chess960();
    test_polyglot();
#endif
    test_burr();
    test_decks();

#ifdef METERED
    meter_report();
#else
    free(memory);
#endif
    console_write(decimal(checks));
    console_write(" checks, ");
    console_write(decimal(failures));
    console_write(" failed\n");
    return failures > 0;
}
