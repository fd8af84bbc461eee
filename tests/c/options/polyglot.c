#include "check.h"

extern const unsigned char polyglot_keys[];

static void check_move(const posname_chess_position *position, uint64_t key, posname_chess_move move) {
    posname_chess_position after = *position;
    posname_chess_move read;
    uint64_t afresh;
    uint16_t bits;
    SUCCEEDS(chess_polyglot_write_move, position, move, &bits);
    CHECK(bits >> 6 == (move.promotion << 6 | move.from));
    SUCCEEDS(chess_polyglot_read_move, position, bits, &read);
    CHECK(memcmp(&read, &move, sizeof move) == 0);
    SUCCEEDS(chess_polyglot_play, &after, move, &key);
    SUCCEEDS(chess_polyglot_key, &after, &afresh);
    CHECK(key == afresh);
}

void test_polyglot(void) {
    posname_chess_position position;
    posname_chess_move move;
    uint64_t key;
    for (span table = text((const char *)polyglot_keys), row; next_row(&table, &row);) {
        span fen = take(&row, '\t');
        uint64_t wanted = 0;
        while (row.length > 0) wanted = wanted << 8 | take_byte(&row);
        SUCCEEDS(chess_from_fen, SPAN(fen), &position, NULL);
        SUCCEEDS(chess_polyglot_key, &position, &key);
        CHECK(key == wanted);
        for (uint32_t index = 0; posname_chess_move_at(&position, index, &move) == POSNAME_OK; index++) {
            check_move(&position, key, move);
        }
    }

    key = 1;
    move = (posname_chess_move){12, 36, 0};
    SUCCEEDS(chess_start, &position);
    FAILS(ILLEGAL, chess_polyglot_play, &position, move, &key);
    CHECK(key == 1);
    FAILS(NULL, chess_polyglot_play, &position, move, NULL);
    FAILS(ILLEGAL, chess_polyglot_read_move, &position, 0, &move);
    FAILS(MALFORMED, chess_polyglot_read_move, &position, 0x731C, &move);
}
