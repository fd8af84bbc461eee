/* The console stands in for the buttons and the display. */
#include "panel.h"

#include "board.h"

enum key panel_key(void) {
    const int typed = console_read();
    return typed < 0 ? KEY_OFF : (enum key)typed;
}

void panel_page(const uint8_t page[DISPLAY_WIDTH]) {
    /* A character shows two pixels, one above the other. */
    static const char *const BLOCKS[] = {" ", "▀", "▄", "█"};
    for (int row = 0; row < 8; row += 2) {
        char line[3 * DISPLAY_WIDTH + sizeof "\n"], *end = line;
        for (int x = 0; x < DISPLAY_WIDTH; x++) {
            for (const char *byte = BLOCKS[page[x] >> row & 3]; *byte; byte++) *end++ = *byte;
        }
        *end++ = '\n';
        *end = '\0';
        console_write(line);
    }
}
