/* All that the program needs of its board. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

void console_write(const char *text);
/* Waits for a byte of input, and gives it, or -1 at the end. */
int console_read(void);

/* A page of flash that the program does not fill. An erased word has every bit set. */
enum { PAGE_WORDS = 256 };
extern const volatile uint32_t spare_page[PAGE_WORDS];
void page_erase(void);
void page_write(int word, uint32_t value);

/* Starts the program again, as the reset button does. */
void board_reset(void);

#endif
