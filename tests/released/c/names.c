/* Names a Go problem, a chess position and a burr, from what an engine already holds. */
#include <posname.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(posname_status status) {
    if (status == POSNAME_OK) return;
    fprintf(stderr, "posname: %s\n", posname_status_message(status));
    exit(EXIT_FAILURE);
}

static void name_go_problem(void) {
    /* The engine's board has a border, so rows are 21 bytes apart and A19 is at 22. */
    enum { EMPTY, BLACK, WHITE, STRIDE = 21, FIRST = STRIDE + 1 };
    unsigned char board[STRIDE * STRIDE] = {EMPTY};
    board[FIRST + 16 * STRIDE + 16] = BLACK;
    board[FIRST + 15 * STRIDE + 15] = WHITE;

    const posname_go_layout layout = {19, 19, STRIDE, EMPTY, BLACK, WHITE};
    const posname_go_fields fields = {.to_move = POSNAME_GO_BLACK, .goal = POSNAME_GO_GOAL_LIVE};
    char code[POSNAME_GO_CODE_SIZE];
    posname_go_map map;
    check(posname_go_encode(board + FIRST, sizeof board - FIRST, &layout, POSNAME_GO_EDGES_PROBLEM,
                            &fields, POSNAME_GO_FORM_CANONICAL, code, sizeof code, &map, NULL));
    printf("go/%s\n", code);

    /* A move stored under the name comes back to this board through the map. */
    posname_go_point move;
    check(posname_go_map_to_board(&map, (posname_go_point){2, 3}, &move));
    printf("  its point (2, 3) is (%d, %d) on our board\n", (int)move.row, (int)move.column);
}

static void name_chess_position(void) {
    const char squares[] = "R...K..." "........" "........" "........" /* a1 comes first */
                           "........" "........" "........" "....k...";
    const posname_chess_state state = {.castling = POSNAME_CHESS_WHITE_QUEEN_SIDE};
    posname_chess_position position;
    char name[POSNAME_CHESS_NAME_SIZE];
    check(posname_chess_from_mailbox(squares, ".PNBRQKpnbrqk", &state, &position, NULL));
    check(posname_chess_name(&position, name, sizeof name, NULL));
    printf("chess/%s\n", name);

    const posname_chess_move castle = {.from = 4, .to = 2};
    char san[POSNAME_CHESS_MOVE_SIZE];
    uint16_t index;
    check(posname_chess_san(&position, castle, san, sizeof san, NULL));
    check(posname_chess_play(&position, castle, &index));
    printf("  %s is move %u\n", san, (unsigned)index);
}

static void canonicalise(const char *address) {
    char workspace[POSNAME_WORKSPACE_SIZE], text[256];
    posname_error error;
    if (posname_address_canonicalise(address, strlen(address), workspace, sizeof workspace, text,
                                     sizeof text, &error) == POSNAME_OK) {
        printf("%s\n", text);
        return;
    }
    check(posname_address_explain(address, strlen(address), workspace, sizeof workspace, text,
                                  sizeof text, NULL));
    printf("%s, at byte %u: %s\n", address, (unsigned)error.offset, text);
}

int main(void) {
    name_go_problem();
    name_chess_position();
    canonicalise("burr/55551133140220226630440060666606");
    canonicalise("chess/e4/P-K4/Nf3");
    canonicalise("chess/e4/e5/P-B4");
    return 0;
}
