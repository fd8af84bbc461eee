/* A puzzle device for the micro:bit, which plays the Go problems and chess puzzles of a deck. */
#include "board.h"
#include "game.h"

static const posname_screen OLED = {
    .width = DISPLAY_WIDTH,
    .order = POSNAME_SCREEN_PAGES,
    .area_width = DISPLAY_WIDTH,
    .area_height = DISPLAY_HEIGHT,
};

static union state state;
/* NULL while no puzzle is open. */
static const struct game *game;

static void say_number(uint32_t number) {
    if (number >= 10) say_number(number / 10);
    console_write((char[]){(char)('0' + number % 10), '\0'});
}

static void say_failure(posname_status status) {
    if (status == POSNAME_OK) return;
    console_write(posname_status_message(status));
    console_write("\n");
}

void say_side(int is_black) { console_write(is_black ? "Black to play\n" : "White to play\n"); }

void say_verdict(uint8_t verdict) {
    static const char *const WORDS[] = {
        [POSNAME_VERDICT_ILLEGAL] = "illegal\n",
        [POSNAME_VERDICT_WRONG] = "wrong\n",
        [POSNAME_VERDICT_UNKNOWN] = "not in the solution\n",
        [POSNAME_VERDICT_RIGHT] = "right\n",
        [POSNAME_VERDICT_SOLVED] = "solved\n",
    };
    console_write(WORDS[verdict]);
}

static void say_label(const posname_deck_label *label) {
    if (label->title_length) console_write(", ");
    for (int at = 0; at < label->title_length; at++) console_write((char[]){label->title[at], '\0'});
    if (label->has_rating) {
        console_write(", rated ");
        say_number(label->rating);
    }
}

static posname_status open_puzzle(uint32_t number) {
    posname_deck_label label;
    game = NULL;
    posname_status status = posname_deck_inspect(puzzles, puzzles_size, number, &label, NULL);
    console_write("Puzzle ");
    say_number(number + 1);
    if (status == POSNAME_OK) say_label(&label);
    console_write(": ");
    if (status != POSNAME_OK) return status;

    if (label.game != POSNAME_DECK_GO && label.game != POSNAME_DECK_CHESS) {
        console_write("this device plays only Go and chess\n");
        return POSNAME_OK;
    }
    const struct game *chosen = label.game == POSNAME_DECK_GO ? &GO : &CHESS;
    status = chosen->open(&state, number);
    if (status == POSNAME_OK) game = chosen;
    return status;
}

/* A page at a time, so that no frame buffer is needed. */
static posname_status paint(void) {
    uint8_t page[DISPLAY_WIDTH];
    for (uint16_t row = 0; game && row < DISPLAY_HEIGHT; row += 8) {
        posname_status status = game->paint(&state, &OLED, row, page);
        if (status != POSNAME_OK) return status;
        panel_page(page);
    }
    return POSNAME_OK;
}

int main(void) {
    uint32_t count, number = 0;
    posname_status status = posname_deck_check(puzzles, puzzles_size, NULL);
    if (status == POSNAME_OK) status = posname_deck_count(puzzles, puzzles_size, &count, NULL);
    say_failure(status);
    if (status != POSNAME_OK) return status;

    console_write("w a s d: cursor, space: select, p: pass or promotion, h: hint, u: take back, r: restart,\n"
                  "n: next, b: previous, q: quit. Enter shows the screen.\n");
    say_failure(open_puzzle(number));
    for (enum key key = KEY_IDLE; key != KEY_OFF; key = panel_key()) {
        if (key == KEY_IDLE) {
            say_failure(paint());
        } else if (key == KEY_NEXT) {
            if (number + 1 < count) say_failure(open_puzzle(++number));
        } else if (key == KEY_PREVIOUS) {
            if (number > 0) say_failure(open_puzzle(--number));
        } else if (game) {
            say_failure(game->press(&state, key));
        }
    }
    return 0;
}
