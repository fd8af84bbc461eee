/* The buttons and the display. These two functions are what a real device replaces. */
#ifndef PANEL_H
#define PANEL_H

#include <stdint.h>

enum { DISPLAY_WIDTH = 128, DISPLAY_HEIGHT = 64 };

enum key {
    KEY_UP = 'w', KEY_LEFT = 'a', KEY_DOWN = 's', KEY_RIGHT = 'd',
    KEY_SELECT = ' ',
    KEY_OPTION = 'p', /* Passes in Go, and changes what a pawn will become in chess. */
    KEY_HINT = 'h', KEY_TAKE_BACK = 'u', KEY_RESTART = 'r',
    KEY_NEXT = 'n', KEY_PREVIOUS = 'b',
    KEY_IDLE = '\n', /* No key is waiting, so there is time to save and paint. */
    KEY_RESET = 'x',
    KEY_OFF = 'q',
};

/* Waits for a key. */
enum key panel_key(void);
/* Shows the next 8 rows of the display, as an SSD1306 takes them. A 1 is lit. */
void panel_page(const uint8_t page[DISPLAY_WIDTH]);

#endif
