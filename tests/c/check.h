/* What the cases share. It needs no heap and no stdio, so it also runs on the chip. */
#ifndef CHECK_H
#define CHECK_H

#include <posname.h>
#include <string.h>

#ifdef METERED
#include "meter.h"
#else
#define METER(function, call, is_status) (call)
#endif

/* Calls posname_FUNCTION. Nothing costly belongs in the arguments, which the meter would count. */
#define CALL(function, ...) METER("posname_" #function, posname_##function(__VA_ARGS__), 1)
#define CHECK(condition) check((condition) != 0, __FILE__, __LINE__, "")
#define SUCCEEDS(...) CHECK(CALL(__VA_ARGS__) == POSNAME_OK)
#define FAILS(status, ...) CHECK(CALL(__VA_ARGS__) == POSNAME_ERROR_##status)
#define CHECK_TEXT(found, wanted) check(equals(wanted, found), __FILE__, __LINE__, found)

/* A pointer and a size, as two arguments. */
#define LITERAL(string) string, sizeof string - 1
#define ARRAY(array) array, sizeof array
#define SPAN(span) (span).start, (span).length
#define WORKSPACE workspace, POSNAME_WORKSPACE_SIZE

/* Checks a call that writes text: a size query, a buffer one byte short, and one that just fits.
 * The arguments after `wanted` use `out` and `size` for the buffer, and `&error`. */
#define WRITES(buffer, wanted, ...)                                                   \
    do {                                                                              \
        const span wanted_ = wanted;                                                  \
        for (int round_ = 0; round_ < 3; round_++) {                                  \
            posname_error error = {0};                                                \
            char *out = round_ ? buffer : NULL;                                       \
            size_t size = round_ ? wanted_.length + (size_t)round_ - 1 : 0;           \
            memset(buffer, UNTOUCHED, sizeof buffer);                                 \
            posname_status status_ = CALL(__VA_ARGS__);                               \
            check_written(round_ == 2, status_, &error, ARRAY(buffer), wanted_, __FILE__, __LINE__); \
        }                                                                             \
    } while (0)

enum { UNTOUCHED = 0x5A };

typedef struct span {
    const char *start;
    size_t length;
} span;

extern void *workspace;

span text(const char *string);
int equals(span wanted, const char *found);
int untouched(const void *memory, size_t size);

/* Removes and returns what comes before the next separator. */
span take(span *rest, char separator);
uint32_t take_number(span *rest);
/* Takes two hexadecimal digits. */
uint8_t take_byte(span *rest);
/* Takes the next row, and names it in any failure that follows. */
int next_row(span *table, span *row);

const char *decimal(uint32_t number);
uint32_t random_number(void);
void fill_randomly(void *memory, size_t size);

void console_write(const char *string);
void set_context(span context);
void check(int passed, const char *file, int line, const char *found);
void check_written(int fits, posname_status status, const posname_error *error, const char *buffer,
                   size_t size, span wanted, const char *file, int line);

void test_addresses(void);
void test_go(void);
void test_chess(void);
void test_chess_boards(void);
void test_chess960(void);
void test_polyglot(void);
void test_burr(void);
void test_decks(void);

#endif
