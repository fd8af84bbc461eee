/* Chess puzzles: select a man, and then the square that it goes to. */
#include "board.h"
#include "game.h"

enum { NONE = POSNAME_SCREEN_NO_SQUARE, A1 = 0, H8 = 63 };

static posname_status open_puzzle(union state *state, uint32_t number, const posname_progress *saved) {
    struct chess_state *chess = &state->chess;
    posname_chess_puzzle *puzzle = &chess->puzzle;
    posname_chess_puzzle_info info;
    uint32_t defences;
    uint8_t verdict = POSNAME_VERDICT_RIGHT;
    posname_status status = saved ? posname_chess_puzzle_resume(puzzles, puzzles_size, saved, puzzle, &verdict, NULL)
                                  : posname_chess_puzzle_open(puzzles, puzzles_size, number, puzzle, NULL);
    if (status == POSNAME_OK) status = posname_chess_puzzle_inspect(puzzle, &info);
    if (status == POSNAME_OK) status = posname_chess_puzzle_defences(puzzle, &defences);
    if (status != POSNAME_OK) return status;
    say_start(info.black_solves, defences);
    if (verdict != POSNAME_VERDICT_RIGHT) say_verdict(verdict);
    chess->cursor = info.black_solves ? H8 : A1;
    chess->selected = NONE;
    chess->promotion = POSNAME_CHESS_QUEEN;
    return POSNAME_OK;
}

static posname_status save(const union state *state, posname_progress *progress) {
    return posname_chess_puzzle_save(&state->chess.puzzle, progress);
}

static posname_status vary(union state *state, uint32_t seed) {
    state->chess.selected = NONE;
    return posname_chess_puzzle_vary(&state->chess.puzzle, seed);
}

static posname_status move_cursor(struct chess_state *chess, int up, int right) {
    posname_chess_puzzle_info info;
    posname_status status = posname_chess_puzzle_inspect(&chess->puzzle, &info);
    if (status != POSNAME_OK) return status;
    /* The solver's side is at the bottom. */
    const int way = info.black_solves ? -1 : 1;
    const int rank = chess->cursor / 8 + way * up, file = chess->cursor % 8 + way * right;
    if (0 <= rank && rank < 8 && 0 <= file && file < 8) chess->cursor = (uint8_t)(8 * rank + file);
    return POSNAME_OK;
}

static posname_status select_square(struct chess_state *chess) {
    posname_chess_move move = {chess->selected, chess->cursor, 0};
    chess->selected = move.from == NONE ? chess->cursor : NONE;
    if (move.from == NONE || move.from == move.to) return POSNAME_OK;

    posname_chess_answer answer;
    posname_status status = posname_chess_puzzle_play(&chess->puzzle, move, &answer);
    /* An illegal move changes nothing, so try it again as a promotion. */
    if (status == POSNAME_OK && answer.verdict == POSNAME_VERDICT_ILLEGAL) {
        move.promotion = chess->promotion;
        status = posname_chess_puzzle_play(&chess->puzzle, move, &answer);
    }
    if (status == POSNAME_OK) say_verdict(answer.verdict);
    return status;
}

static posname_status change_promotion(struct chess_state *chess) {
    static const char *const NAMES[] = {"", "knight\n", "bishop\n", "rook\n", "queen\n"};
    chess->promotion = chess->promotion % POSNAME_CHESS_QUEEN + 1;
    console_write("a pawn will become a ");
    console_write(NAMES[chess->promotion]);
    return POSNAME_OK;
}

/* Picks up the right man, and puts the cursor where it goes. */
static posname_status hint(struct chess_state *chess) {
    posname_chess_move move;
    posname_status status = posname_chess_puzzle_hint(&chess->puzzle, &move);
    if (status != POSNAME_OK) return status;
    chess->selected = move.from;
    chess->cursor = move.to;
    if (move.promotion) chess->promotion = move.promotion;
    return POSNAME_OK;
}

static posname_status press(union state *state, enum key key) {
    struct chess_state *chess = &state->chess;
    if (key == KEY_TAKE_BACK) chess->selected = NONE;
    switch (key) {
    case KEY_UP: return move_cursor(chess, 1, 0);
    case KEY_DOWN: return move_cursor(chess, -1, 0);
    case KEY_LEFT: return move_cursor(chess, 0, -1);
    case KEY_RIGHT: return move_cursor(chess, 0, 1);
    case KEY_SELECT: return select_square(chess);
    case KEY_OPTION: return change_promotion(chess);
    case KEY_HINT: return hint(chess);
    case KEY_TAKE_BACK: return posname_chess_puzzle_take_back(&chess->puzzle);
    default: return POSNAME_OK;
    }
}

static posname_status paint(const union state *state, const posname_screen *screen, uint16_t first_row,
                            uint8_t page[DISPLAY_WIDTH]) {
    const struct chess_state *chess = &state->chess;
    return posname_chess_puzzle_paint(&chess->puzzle, chess->cursor, chess->selected, screen, first_row, page,
                                      DISPLAY_WIDTH);
}

const struct game CHESS = {open_puzzle, save, vary, press, paint};
