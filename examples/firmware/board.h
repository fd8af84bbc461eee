/* All that the program needs of its board. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>

void console_write(const char *text);
/* Waits for some input, and gives its length, which is 0 at the end. */
size_t console_read(char *buffer, size_t size);

#endif
