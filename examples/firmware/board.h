/* All that the program needs of its board. */
#ifndef BOARD_H
#define BOARD_H

void console_write(const char *text);

#endif
