#include "check.h"

extern const unsigned char chess_positions[], chess_addresses[], chess_descriptive[];

enum { MOST_MOVES = 300, E2 = 12, E4 = 28, E5 = 36 };
static const char LETTERS[] = ".PNBRQKpnbrqk";

static int same(posname_chess_move one, posname_chess_move other) {
    return one.from == other.from && one.to == other.to && one.promotion == other.promotion;
}

/* The move comes back from its index and from each of its names. */
static void check_move(const posname_chess_position *position, uint16_t index, span uci) {
    char buffer[POSNAME_CHESS_MOVE_SIZE];
    posname_chess_move move, read;
    uint16_t found;
    SUCCEEDS(chess_move_at, position, index, &move);
    CHECK(move.from == uci.start[0] - 'a' + 8 * (uci.start[1] - '1'));
    CHECK(move.promotion == 0 || " nbrq"[move.promotion] == uci.start[4]);
    SUCCEEDS(chess_uci, move, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, uci);
    SUCCEEDS(chess_move_index, position, move, &found);
    CHECK(found == index);

    SUCCEEDS(chess_san, position, move, ARRAY(buffer), NULL);
    span name = text(buffer);
    SUCCEEDS(chess_read_algebraic, position, SPAN(name), &read, NULL);
    CHECK(same(read, move));
    SUCCEEDS(chess_descriptive, position, move, ARRAY(buffer), NULL);
    name = text(buffer);
    SUCCEEDS(chess_read_move, position, SPAN(name), &read, NULL);
    CHECK(same(read, move));

    posname_chess_position after = *position;
    SUCCEEDS(chess_play, &after, move, &found);
    CHECK(found == index);

    posname_chess_position unindexed = *position, by_name = *position;
    SUCCEEDS(chess_play, &unindexed, move, NULL);
    SUCCEEDS(chess_play_algebraic, &by_name, SPAN(uci), &read, NULL);
    CHECK(same(read, move));
    CHECK(!memcmp(&unindexed, &after, sizeof after) && !memcmp(&by_name, &after, sizeof after));
}

static void check_moves(const posname_chess_position *position, span wanted) {
    posname_chess_move moves[MOST_MOVES], move;
    size_t count;
    uint16_t index = 0;
    SUCCEEDS(chess_legal_moves, position, moves, MOST_MOVES, &count, NULL);
    for (; wanted.length > 0; index++) {
        check_move(position, index, take(&wanted, ' '));
        CHECK(posname_chess_move_at(position, index, &move) == POSNAME_OK && same(move, moves[index]));
    }
    CHECK(index == count);
    FAILS(ILLEGAL, chess_move_at, position, index, &move);
}

/* The position comes back from an engine's bitboards and from its mailbox. */
static void check_engine_forms(const posname_chess_position *position, span name) {
    char buffer[POSNAME_CHESS_NAME_SIZE], squares[64];
    posname_chess_info info;
    posname_chess_position copy;
    SUCCEEDS(chess_inspect, position, &info);
    SUCCEEDS(chess_from_bitboards, &info.bitboards, &info.state, &copy, NULL);
    SUCCEEDS(chess_name, &copy, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, name);

    memset(squares, '.', sizeof squares);
    for (int piece = 0; piece < 12; piece++) {
        uint64_t set = info.bitboards.roles[piece % 6] & info.bitboards.colours[piece / 6];
        for (int square = 0; square < 64; square++, set >>= 1) {
            if (set & 1) squares[square] = LETTERS[1 + piece];
        }
    }
    SUCCEEDS(chess_from_mailbox, squares, LETTERS, &info.state, &copy, NULL);
    SUCCEEDS(chess_name, &copy, ARRAY(buffer), NULL);
    CHECK_TEXT(buffer, name);
}

static void positions(void) {
    for (span table = text((const char *)chess_positions), row; next_row(&table, &row);) {
        span fen = take(&row, '\t'), name = take(&row, '\t');
        char buffer[POSNAME_CHESS_PICTURE_SIZE];
        posname_chess_position position;
        SUCCEEDS(chess_from_fen, SPAN(fen), &position, NULL);
        WRITES(buffer, name, chess_name, &position, out, size, &error);
        check_engine_forms(&position, name);

        SUCCEEDS(chess_fen, &position, ARRAY(buffer), NULL);
        for (span written = text(buffer); fen.length > 0;) {
            span given = take(&fen, ' '), field = take(&written, ' ');
            int dropped = field.start[0] == '-' && given.length == 2; /* No legal en passant. */
            CHECK(dropped || (field.length == given.length && !memcmp(field.start, SPAN(given))));
        }

        SUCCEEDS(chess_from_name, SPAN(name), &position, NULL);
        check_moves(&position, row);
        SUCCEEDS(chess_draw, &position, ARRAY(buffer), NULL);
        SUCCEEDS(chess_unreachable, &position, ARRAY(buffer), NULL);

        uint64_t of_position, of_address;
        memcpy(buffer, "chess/", 6);
        memcpy(buffer + 6, SPAN(name));
        SUCCEEDS(chess_key64, &position, &of_position);
        SUCCEEDS(address_key64, buffer, 6 + name.length, &of_address);
        CHECK(of_position == of_address);
        SUCCEEDS(chess_address, &position, buffer + 128, 128, NULL);
        CHECK_TEXT(buffer + 128, ((span){buffer, 6 + name.length}));
    }
}

static posname_status status_called(span kind) {
    return equals(kind, "malformed")    ? POSNAME_ERROR_MALFORMED
           : equals(kind, "illegal")    ? POSNAME_ERROR_ILLEGAL
           : equals(kind, "ambiguous")  ? POSNAME_ERROR_AMBIGUOUS
           : equals(kind, "impossible") ? POSNAME_ERROR_IMPOSSIBLE
                                        : POSNAME_OK;
}

static void addresses(const unsigned char *rows) {
    for (span table = text((const char *)rows), row; next_row(&table, &row);) {
        span address = take(&row, '\t');
        char buffer[256];
        posname_chess_position start, end;
        posname_chess_move moves[64];
        size_t count;
        posname_status status = status_called(row);
        CHECK(CALL(chess_from_address, SPAN(address), &end, NULL) == status);
        CHECK(CALL(chess_read_game, SPAN(address), &start, moves, 64, &count, NULL) == status);
        SUCCEEDS(address_explain, SPAN(address), NULL, 0, ARRAY(buffer), NULL);
        CHECK((buffer[0] == '\0') == (status == POSNAME_OK));
        if (status != POSNAME_OK) {
            memset(buffer, UNTOUCHED, sizeof buffer);
            CHECK(CALL(address_canonicalise, SPAN(address), NULL, 0, ARRAY(buffer), NULL) == status);
            CHECK(untouched(ARRAY(buffer)));
            continue;
        }
        WRITES(buffer, row, address_canonicalise, SPAN(address), NULL, 0, out, size, &error);
        /* As a game, the name of the usual start is just "chess". */
        if (equals(row, "chess/rnbqkbnrpppppppp32PPPPPPPPRNBQKBNRcdCD")) row = text("chess");
        WRITES(buffer, row, chess_game_address, &start, moves, count, out, size, &error);
        for (size_t ply = 0; ply < count; ply++) SUCCEEDS(chess_play, &start, moves[ply], NULL);
        CHECK(memcmp(&start, &end, sizeof end) == 0);
    }
}

static void words(void) {
    char buffer[POSNAME_CHESS_PICTURE_SIZE];
    posname_chess_position position;
    posname_chess_move knight = {6, 21, 0};
    posname_chess_info info;
    SUCCEEDS(chess_start, &position);
    WRITES(buffer, text("Nf3"), chess_san, &position, knight, out, size, &error);
    WRITES(buffer, text("N-KB3"), chess_descriptive, &position, knight, out, size, &error);
    WRITES(buffer, text(""), chess_unreachable, &position, out, size, &error);
    WRITES(buffer, text(""), chess_explain_fen, LITERAL("4k3/8/8/8/8/8/8/4K3 w - -"), out, size, &error);
    SUCCEEDS(chess_explain_fen, LITERAL("4k3/8/8/8/8/8/8/4K3 w K -"), ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "castl"));

    SUCCEEDS(chess_from_fen, LITERAL("4k3/2N3N1/8/8/8/8/8/4K3 b - -"), &position, NULL);
    SUCCEEDS(chess_unreachable, &position, ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "check"));

    SUCCEEDS(chess_from_address, LITERAL("chess/f3/e5/g4/Qh4"), &position, NULL);
    SUCCEEDS(chess_inspect, &position, &info);
    CHECK(info.in_check && info.move_count == 0 && info.state.castling == 15);
    CHECK(info.state.halfmove_clock == 1 && info.state.fullmove_number == 3);
    SUCCEEDS(chess_draw, &position, ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "White is checkmated"));
}

static void bad_arguments(void) {
    posname_chess_position start, position;
    posname_chess_move moves[4], game[] = {{E2, E4, 0}, {E4, E5, 0}}, off_board = {64, E4, 0};
    posname_chess_info info;
    posname_error error;
    size_t count;
    char squares[64] = {0};
    SUCCEEDS(chess_start, &start);
    SUCCEEDS(chess_inspect, &start, &info);
    memset(&position, UNTOUCHED, sizeof position);
    memset(moves, UNTOUCHED, sizeof moves);

    FAILS(BUFFER, chess_legal_moves, &start, moves, 4, &count, &error);
    CHECK(error.needed == 20);
    FAILS(BUFFER, chess_read_game, LITERAL("chess/0/0/0/0/0"), &position, moves, 4, &count, &error);
    CHECK(error.needed == 5);
    FAILS(ILLEGAL, chess_read_game, LITERAL("chess/e4/e4"), &position, moves, 4, &count, &error);
    CHECK(error.ply == 2 && error.offset == 9);
    FAILS(ILLEGAL, chess_game_address, &start, game, 2, ARRAY(squares), &error);
    CHECK(error.ply == 2 && squares[0] == 0);
    FAILS(ARGUMENT, chess_game_address, &start, &off_board, 1, ARRAY(squares), &error);
    CHECK(error.ply == 1);
    FAILS(ILLEGAL, chess_move_at, &start, 0x10000, moves);
    FAILS(ARGUMENT, chess_play, &start, off_board, NULL);
    FAILS(ILLEGAL, chess_play, &start, game[1], NULL);
    FAILS(ILLEGAL, chess_play_algebraic, &start, LITERAL("e5"), moves, NULL);
    FAILS(AMBIGUOUS, chess_read_move, &start, LITERAL("N-B3"), moves, NULL);
    FAILS(MALFORMED, chess_read_algebraic, &start, LITERAL("P-K4"), moves, NULL);
    FAILS(ARGUMENT, chess_from_mailbox, squares, LETTERS, &info.state, &position, NULL);

    const posname_chess_state bad[] = {{2, 0, 0, 0, 0}, {0, 16, 0, 0, 0}, {0, 0, 64, 0, 0}};
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        FAILS(ARGUMENT, chess_from_bitboards, &info.bitboards, &bad[index], &position, NULL);
    }
    info.state.en_passant = E4;
    FAILS(IMPOSSIBLE, chess_from_bitboards, &info.bitboards, &info.state, &position, NULL);

    FAILS(NULL, chess_start, NULL);
    FAILS(NULL, chess_from_name, NULL, 0, &position, NULL);
    FAILS(NULL, chess_from_bitboards, &info.bitboards, NULL, &position, NULL);
    FAILS(NULL, chess_from_mailbox, squares, NULL, &info.state, &position, NULL);
    FAILS(NULL, chess_name, NULL, ARRAY(squares), NULL);
    FAILS(NULL, chess_play, NULL, game[0], NULL);
    FAILS(NULL, chess_legal_moves, &start, NULL, 20, &count, NULL);
    FAILS(NULL, chess_read_game, LITERAL("chess/0"), &position, moves, 4, NULL, NULL);
    FAILS(NULL, chess_game_address, &start, NULL, 1, ARRAY(squares), NULL);
    CHECK(untouched(&position, sizeof position) && untouched(ARRAY(moves)));
}

/* Most rubbish is refused at once, so this keeps only those changes of a byte that are not. */
static void fill_with_accepted_rubbish(posname_chess_position *position) {
    unsigned char *bytes = (unsigned char *)position;
    posname_chess_move move;
    posname_chess_start(position);
    for (size_t place = 0; place < sizeof *position; place++) {
        bytes[place] = (unsigned char)random_number();
        if (posname_chess_move_at(position, 0, &move) == POSNAME_ERROR_ARGUMENT) bytes[place] &= 1;
    }
}

/* Any status will do, but each call must return and keep within its buffer. They are not metered,
 * since the figures are for real positions. */
static void rubbish(void) {
    for (int round = 0; round < 200; round++) {
        posname_chess_position position;
        posname_chess_move move = {E2, E4, 0};
        posname_chess_info info;
        posname_chess_packed packed;
        size_t count;
        uint64_t key;
        struct {
            char buffer[40];
            posname_chess_move moves[40];
            char guard[8];
        } out;
        memset(&out, UNTOUCHED, sizeof out);
        fill_with_accepted_rubbish(&position);
        if (round < 2) memset(&position, -round, sizeof position);

        posname_chess_legal_moves(&position, out.moves, 40, &count, NULL);
        CHECK(untouched(ARRAY(out.guard)));
        memset(&out, UNTOUCHED, sizeof out);
        posname_chess_move_at(&position, random_number() % 8, &move);
        posname_chess_inspect(&position, &info);
        posname_chess_key64(&position, &key);
        posname_chess_name(&position, ARRAY(out.buffer), NULL);
        posname_chess_fen(&position, ARRAY(out.buffer), NULL);
        posname_chess_draw(&position, ARRAY(out.buffer), NULL);
        posname_chess_unreachable(&position, ARRAY(out.buffer), NULL);
        posname_chess_san(&position, move, ARRAY(out.buffer), NULL);
        posname_chess_descriptive(&position, move, ARRAY(out.buffer), NULL);
        posname_chess_game_address(&position, &move, 1, ARRAY(out.buffer), NULL);
        posname_chess_pack(&position, &packed, NULL);
        posname_chess_address(&position, ARRAY(out.buffer), NULL);
        posname_chess_play(&position, move, NULL);
        posname_chess_play_algebraic(&position, LITERAL("O-O-O"), NULL, NULL);
        posname_chess_read_move(&position, LITERAL("QRxPch"), &move, NULL);
        posname_chess_read_algebraic(&position, LITERAL("O-O"), &move, NULL);
        CHECK(untouched(ARRAY(out.moves)));
    }
}

void test_chess(void) {
    positions();
    addresses(chess_addresses);
    addresses(chess_descriptive);
    words();
    bad_arguments();
    rubbish();
}
