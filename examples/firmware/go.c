/* Go problems: move the cursor, and select a point to play there. */
#include "game.h"

static posname_status open_problem(union state *state, uint32_t number, const posname_progress *saved) {
    posname_go_puzzle *puzzle = &state->go.puzzle;
    posname_go_puzzle_info info;
    uint32_t defences;
    uint8_t verdict = POSNAME_VERDICT_RIGHT;
    posname_status status = saved ? posname_go_puzzle_resume(puzzles, puzzles_size, saved, puzzle, &verdict, NULL)
                                  : posname_go_puzzle_open(puzzles, puzzles_size, number, puzzle, NULL);
    if (status == POSNAME_OK) status = posname_go_puzzle_inspect(puzzle, &info);
    if (status == POSNAME_OK) status = posname_go_puzzle_defences(puzzle, &defences);
    if (status != POSNAME_OK) return status;
    say_start(info.solver == POSNAME_GO_BLACK, defences);
    if (verdict != POSNAME_VERDICT_RIGHT) say_verdict(verdict);
    state->go.cursor = (posname_go_point){0, 0};
    return POSNAME_OK;
}

static posname_status save(const union state *state, posname_progress *progress) {
    return posname_go_puzzle_save(&state->go.puzzle, progress);
}

static posname_status vary(union state *state, uint32_t seed) { return posname_go_puzzle_vary(&state->go.puzzle, seed); }

static posname_status move_cursor(struct go_state *go, int down, int right) {
    posname_go_puzzle_info info;
    posname_status status = posname_go_puzzle_inspect(&go->puzzle, &info);
    if (status != POSNAME_OK) return status;
    const posname_go_point to = {go->cursor.row + down, go->cursor.column + right};
    if ((uint32_t)to.row < info.board.rows && (uint32_t)to.column < info.board.columns) go->cursor = to;
    return POSNAME_OK;
}

static posname_status play(struct go_state *go, posname_go_point move) {
    posname_go_answer answer;
    posname_status status = posname_go_puzzle_play(&go->puzzle, move, &answer);
    if (status == POSNAME_OK) say_verdict(answer.verdict);
    return status;
}

/* Puts the cursor on the right point, or passes if that is right. */
static posname_status hint(struct go_state *go) {
    posname_go_point move;
    posname_status status = posname_go_puzzle_hint(&go->puzzle, &move);
    if (status != POSNAME_OK) return status;
    if (move.row == POSNAME_GO_PASS) return play(go, move);
    go->cursor = move;
    return POSNAME_OK;
}

static posname_status press(union state *state, enum key key) {
    struct go_state *go = &state->go;
    switch (key) {
    case KEY_UP: return move_cursor(go, -1, 0);
    case KEY_DOWN: return move_cursor(go, 1, 0);
    case KEY_LEFT: return move_cursor(go, 0, -1);
    case KEY_RIGHT: return move_cursor(go, 0, 1);
    case KEY_SELECT: return play(go, go->cursor);
    case KEY_OPTION: return play(go, (posname_go_point){POSNAME_GO_PASS, 0});
    case KEY_HINT: return hint(go);
    case KEY_TAKE_BACK: return posname_go_puzzle_take_back(&go->puzzle);
    default: return POSNAME_OK;
    }
}

static posname_status paint(const union state *state, const posname_screen *screen, uint16_t first_row,
                            uint8_t page[DISPLAY_WIDTH]) {
    return posname_go_puzzle_paint(&state->go.puzzle, &state->go.cursor, screen, first_row, page, DISPLAY_WIDTH);
}

const struct game GO = {open_problem, save, vary, press, paint};
