/* A puzzle device for the micro:bit, which plays the Go problems and chess puzzles of a deck. */
#include "board.h"
#include "game.h"
#include "store.h"

static const posname_screen OLED = {
    .width = DISPLAY_WIDTH,
    .order = POSNAME_SCREEN_PAGES,
    .area_width = DISPLAY_WIDTH,
    .area_height = DISPLAY_HEIGHT,
};

static union state state;
/* NULL while no puzzle is open. */
static const struct game *game;
/* How often the puzzle has been restarted, which chooses its defence. */
static uint32_t seed;

static void say_number(uint32_t number) {
    if (number >= 10) say_number(number / 10);
    console_write((char[]){(char)('0' + number % 10), '\0'});
}

static void say_failure(posname_status status) {
    if (status == POSNAME_OK) return;
    console_write(posname_status_message(status));
    console_write("\n");
}

void say_start(int is_black, uint32_t defences) {
    console_write(is_black ? "Black to play" : "White to play");
    if (defences > 1) {
        console_write(", against ");
        say_number(defences);
        console_write(" defences");
    }
    console_write("\n");
}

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

static posname_status open_puzzle(uint32_t number, const posname_progress *saved) {
    posname_deck_label label;
    game = NULL;
    if (!saved) seed = 0;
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
    status = chosen->open(&state, number, saved);
    if (status == POSNAME_OK) game = chosen;
    return status;
}

/* Takes up the puzzle that was last saved, or else opens the first. */
static uint32_t resume(void) {
    posname_progress progress;
    posname_progress_info info = {0, 0};
    const int is_saved = store_load(&progress, &info);
    seed = info.seed;
    say_failure(open_puzzle(info.number, is_saved ? &progress : NULL));
    return info.number;
}

static posname_status save(void) {
    posname_progress progress;
    if (!game) return POSNAME_OK;
    posname_status status = game->save(&state, &progress);
    if (status == POSNAME_OK) store_save(&progress);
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
    uint32_t count;
    posname_status status = posname_deck_check(puzzles, puzzles_size, NULL);
    if (status == POSNAME_OK) status = posname_deck_count(puzzles, puzzles_size, &count, NULL);
    say_failure(status);
    if (status != POSNAME_OK) return status;

    console_write("w a s d: cursor, space: select, p: pass or promotion, h: hint, u: take back, r: next defence,\n"
                  "n: next, b: previous, x: reset, q: quit. Enter saves, and shows the screen.\n");
    uint32_t number = resume();
    for (enum key key = KEY_IDLE; key != KEY_OFF; key = panel_key()) {
        if (key == KEY_IDLE) {
            say_failure(save());
            say_failure(paint());
        } else if (key == KEY_RESET) {
            board_reset();
        } else if (key == KEY_NEXT) {
            if (number + 1 < count) say_failure(open_puzzle(++number, NULL));
        } else if (key == KEY_PREVIOUS) {
            if (number > 0) say_failure(open_puzzle(--number, NULL));
        } else if (game) {
            say_failure(key == KEY_RESTART ? game->vary(&state, ++seed) : game->press(&state, key));
        }
    }
    return 0;
}
