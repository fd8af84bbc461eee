/* Mailboxes of every layout, the rule that a bad board breaks, and the 24 bytes. */
#include "check.h"

extern const unsigned char chess_packed[];

enum { A1 = 0, B1 = 1, E1 = 4, H1 = 7, E4 = 28, D6 = 43, A8 = 56, E8 = 60 };
static const char LETTERS[] = ".PNBRQKpnbrqk";

static void layouts(void) {
    static const int32_t starts_and_steps[][2] = {{0, 8}, {56, -8}, {0, 16}, {112, -16}, {21, 10}, {91, -10}};
    static union {
        int8_t small[128];
        int16_t middling[128];
        int32_t large[128];
    } cells, codes;
    const posname_chess_state state = {0, POSNAME_CHESS_WHITE_QUEEN_SIDE, 0, 0, 0};
    posname_chess_position position;
    posname_error error;
    char name[POSNAME_CHESS_NAME_SIZE];

    for (uint32_t size = 1; size <= 4; size *= 2) {
#define PUT(array, index, value)                             \
    (size == 1   ? (array.small[index] = (int8_t)(value))    \
     : size == 2 ? (array.middling[index] = (int16_t)(value)) \
                 : (array.large[index] = (value)))
        for (int code = 0; code < 13; code++) PUT(codes, code, code < 7 ? code : 6 - code);
        for (int row = 0; row < 6; row++) {
            const int32_t a1 = starts_and_steps[row][0], step = starts_and_steps[row][1];
            const posname_chess_layout layout = {(uint32_t)a1, step, size};
            memset(&cells, 99, sizeof cells);
            for (int square = 0; square < 64; square++) PUT(cells, a1 + square / 8 * step + square % 8, 0);
            PUT(cells, a1, 4), PUT(cells, a1 + 4, 6), PUT(cells, a1 + 7 * step + 4, -6);
            SUCCEEDS(chess_from_cells, &cells, 128 * size, &layout, &codes, &state, &position, NULL);
            SUCCEEDS(chess_name, &position, ARRAY(name), NULL);
            CHECK_TEXT(name, text("4k51R3K3D"));

            FAILS(ARGUMENT, chess_from_cells, &cells, 63 * size, &layout, &codes, &state, &position, NULL);
            PUT(cells, a1 + 7, 1);
            FAILS(IMPOSSIBLE, chess_from_cells, &cells, 128 * size, &layout, &codes, &state, &position, &error);
            CHECK(error.rule == POSNAME_CHESS_RULE_PAWN_RANK && error.offset == (uint32_t)a1 + 7);
        }
    }
    const posname_chess_layout odd = {0, 8, 3}, wide = {0, 8, 4};
    FAILS(ARGUMENT, chess_from_cells, &cells, sizeof cells, &odd, &codes, &state, &position, NULL);
    FAILS(ARGUMENT, chess_from_cells, cells.small + 1, 256, &wide, &codes, &state, &position, NULL);
    FAILS(NULL, chess_from_cells, NULL, 256, &wide, &codes, &state, &position, NULL);
    FAILS(NULL, chess_from_cells, &cells, 256, &wide, NULL, &state, &position, NULL);
}

static void rules(void) {
    static const struct {
        uint8_t square, piece, castling, en_passant, rule, offset;
        const char *words;
    } cases[] = {
        {B1, '?', 0, 0, POSNAME_CHESS_RULE_ONE_PIECE, B1, "one piece"},
        {A8, 'k', 0, 0, POSNAME_CHESS_RULE_ONE_KING, A8, "one king"},
        {E8, '.', 0, 0, POSNAME_CHESS_RULE_ONE_KING, 0, "one king"},
        {H1, 'P', 0, 0, POSNAME_CHESS_RULE_PAWN_RANK, H1, "a pawn"},
        {E4, 'R', 0, 0, POSNAME_CHESS_RULE_CHECK, E8, "in check"},
        {A1, 'R', POSNAME_CHESS_WHITE_KING_SIDE, 0, POSNAME_CHESS_RULE_CASTLING, H1, "castling"},
        {A1, 'R', 0, D6, POSNAME_CHESS_RULE_EN_PASSANT, D6, "en passant"},
    };
    posname_chess_position position;
    posname_error error;
    for (size_t row = 0; row < sizeof cases / sizeof *cases; row++) {
        const posname_chess_state state = {0, cases[row].castling, cases[row].en_passant, 0, 0};
        char squares[64];
        memset(squares, '.', sizeof squares);
        squares[E1] = 'K', squares[E8] = 'k', squares[cases[row].square] = (char)cases[row].piece;
        posname_status status = CALL(chess_from_mailbox, squares, LETTERS, &state, &position, &error);
        CHECK(status == (row == 0 ? POSNAME_ERROR_ARGUMENT : POSNAME_ERROR_IMPOSSIBLE) && status == error.status);
        CHECK(error.rule == cases[row].rule && error.offset == cases[row].offset);
        const char *words = posname_chess_rule_message(error.rule);
        CHECK(strstr(words, cases[row].words));
    }
    CHECK(METER("posname_chess_rule_message", posname_chess_rule_message(0) != NULL, 0));

    const posname_chess_bitboards colourless = {{1 << E4, 0, 0, 0, 0, 0}, {0, 0}};
    const posname_chess_state state = {0, 0, 0, 0, 0};
    FAILS(ARGUMENT, chess_from_bitboards, &colourless, &state, &position, &error);
    CHECK(error.rule == POSNAME_CHESS_RULE_ONE_PIECE && error.offset == E4);
}

static void packing(void) {
    posname_chess_position position, copy;
    posname_chess_packed packed, wanted;
    posname_error error;
    int rows = 0;
    for (span table = text((const char *)chess_packed), row; next_row(&table, &row);) {
        span fen = take(&row, '\t');
        for (size_t byte = 0; byte < sizeof wanted; byte++) wanted.bytes[byte] = take_byte(&row);
        /* The rest have their rights written as in Chess960. */
        if (posname_chess_from_fen(SPAN(fen), &position, NULL) != POSNAME_OK) continue;
        SUCCEEDS(chess_pack, &position, &packed, NULL);
        CHECK(memcmp(&packed, &wanted, sizeof packed) == 0);
        SUCCEEDS(chess_unpack, &wanted, &copy, NULL);
        SUCCEEDS(chess_pack, &copy, &packed, NULL);
        CHECK(memcmp(&packed, &wanted, sizeof packed) == 0);
        rows++;
    }
    CHECK(rows > 20);

    wanted.bytes[23] = 1;
    FAILS(MALFORMED, chess_unpack, &wanted, &copy, &error);
    CHECK(error.offset == 23);
    SUCCEEDS(chess_from_name, LITERAL("rnbqkbnrpppppppp31NPPPPPPPPRNBQKBNR"), &position, NULL);
    FAILS(CAPACITY, chess_pack, &position, &packed, &error);
    CHECK(error.rule == POSNAME_CHESS_RULE_MEN);
}

void test_chess_boards(void) {
    layouts();
    rules();
    packing();
}
