/* What the device's main loop needs of a game. */
#ifndef GAME_H
#define GAME_H

#include <posname.h>

#include "panel.h"

extern const unsigned char puzzles[];
extern const size_t puzzles_size;

/* One puzzle is open at a time, so the games share their RAM. */
union state {
    struct go_state {
        posname_go_puzzle puzzle;
        posname_go_point cursor;
    } go;
    struct chess_state {
        posname_chess_puzzle puzzle;
        uint8_t cursor, selected, promotion;
    } chess;
};

struct game {
    /* Opens a puzzle, or resumes it if `saved` is not NULL. */
    posname_status (*open)(union state *state, uint32_t number, const posname_progress *saved);
    posname_status (*save)(const union state *state, posname_progress *progress);
    /* Restarts with the defence that the seed chooses. */
    posname_status (*vary)(union state *state, uint32_t seed);
    posname_status (*press)(union state *state, enum key key);
    posname_status (*paint)(const union state *state, const posname_screen *screen, uint16_t first_row,
                            uint8_t page[DISPLAY_WIDTH]);
};

extern const struct game GO, CHESS;

void say_start(int is_black, uint32_t defences);
void say_verdict(uint8_t verdict);

#endif
