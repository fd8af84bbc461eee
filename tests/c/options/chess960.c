#include "check.h"

extern const unsigned char chess960[];

enum { E1 = 4, G1 = 6, H1 = 7 };

static void check_moves(const posname_chess_position *position, span names) {
    static posname_chess_move moves[64];
    char buffer[POSNAME_CHESS_MOVE_SIZE];
    size_t count;
    uint16_t index = 0, found;
    SUCCEEDS(chess_legal_moves, position, moves, 64, &count, NULL);
    for (; names.length > 0; index++) {
        span name = take(&names, ' ');
        posname_chess_position by_move = *position, by_name = *position;
        SUCCEEDS(chess_san, position, moves[index], ARRAY(buffer), NULL);
        CHECK_TEXT(buffer, name);
        SUCCEEDS(chess_move_index, position, moves[index], &found);
        CHECK(found == index);
        SUCCEEDS(chess_play, &by_move, moves[index], NULL);
        SUCCEEDS(chess_play_algebraic, &by_name, SPAN(name), NULL, NULL);
        CHECK(memcmp(&by_move, &by_name, sizeof by_name) == 0);
    }
    CHECK(index == count);
}

static void check_address(const posname_chess_position *position, span address) {
    char buffer[POSNAME_CHESS_NAME_SIZE];
    uint64_t of_position, of_address;
    WRITES(buffer, address, chess_address, position, out, size, &error);
    SUCCEEDS(chess_key64, position, &of_position);
    SUCCEEDS(address_key64, SPAN(address), &of_address);
    CHECK(of_position == of_address);
}

static void positions(void) {
    for (span table = text((const char *)chess960), row; next_row(&table, &row);) {
        span fen = take(&row, '\t'), address = take(&row, '\t'), name = address;
        int is_standard = equals(take(&name, '/'), "chess");
        static posname_chess_position position, copy;
        static posname_chess_info info;
        posname_chess_packed packed;
        uint64_t rooks;
        SUCCEEDS(chess960_from_fen, SPAN(fen), &position, NULL);
        check_address(&position, address);
        check_moves(&position, row);

        SUCCEEDS(chess960_from_name, SPAN(name), &copy, NULL);
        check_address(&copy, address);
        SUCCEEDS(chess960_from_address, SPAN(address), &copy, NULL);
        check_address(&copy, address);
        SUCCEEDS(chess_pack, &position, &packed, NULL);
        SUCCEEDS(chess960_unpack, &packed, &copy, NULL);
        check_address(&copy, address);

        SUCCEEDS(chess_inspect, &position, &info);
        SUCCEEDS(chess960_castling, &position, &rooks);
        info.state.castling = 0;
        SUCCEEDS(chess_from_bitboards, &info.bitboards, &info.state, &copy, NULL);
        SUCCEEDS(chess960_set_castling, &copy, rooks, NULL);
        check_address(&copy, address);

        /* A program that has not asked for Chess960 is never given it. */
        CHECK((CALL(chess_from_name, SPAN(name), &copy, NULL) == POSNAME_OK) == is_standard);
        CHECK((CALL(chess_from_address, SPAN(address), &copy, NULL) == POSNAME_OK) == is_standard);
        CHECK((CALL(chess_unpack, &packed, &copy, NULL) == POSNAME_OK) == is_standard);
    }
}

static void games(void) {
    static const char GAME[] = "chess960/4k55K1RRC7/O-O/Kd7";
    char buffer[POSNAME_CHESS_NAME_SIZE];
    posname_chess_position position;
    posname_chess_move moves[2], takes_rook = {E1, H1, 0};
    posname_error error;
    size_t count;
    FAILS(MALFORMED, chess_read_game, LITERAL(GAME), &position, moves, 2, &count, NULL);
    SUCCEEDS(chess960_read_game, LITERAL(GAME), &position, moves, 2, &count, NULL);
    CHECK(count == 2 && moves[0].from == E1 && moves[0].to == G1);
    SUCCEEDS(chess_game_address, &position, moves, count, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, text("chess960/4k55K1RRC7/5/1"));
    SUCCEEDS(address_canonicalise, LITERAL(GAME), NULL, 0, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, text("chess960/4k55K1RRC7/5/1"));
    SUCCEEDS(chess_fen, &position, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, text("4k3/8/8/8/8/8/8/4K1RR w G - 0 1"));

    FAILS(IMPOSSIBLE, chess960_set_castling, &position, 1 << G1 | 1 << H1, &error);
    CHECK(error.rule == POSNAME_CHESS_RULE_CASTLING && error.offset == H1);
    SUCCEEDS(chess960_explain_fen, LITERAL("4k3/8/8/8/8/8/8/4K3 w G -"), ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "'G'"));

    SUCCEEDS(chess960_from_name, LITERAL("4k55K2RC"), &position, NULL);
    SUCCEEDS(chess_play, &position, takes_rook, NULL);
    check_address(&position, text("chess/4k56RK1-b"));
}

void test_chess960(void) {
    positions();
    games();
}
