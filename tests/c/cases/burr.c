#include "check.h"

extern const unsigned char burr_assemblies[], burr_pieces[];

#define L5_NOTCHABLE "55551133140220226630440060666606"

static void assemblies(void) {
    for (span table = text((const char *)burr_assemblies), row; next_row(&table, &row);) {
        span assembly = take(&row, '\t'), numbers = take(&row, '\t'), code = take(&row, '\t');
        span fields = row, name = take(&fields, ' '), holes = take(&fields, ' ');
        char buffer[POSNAME_BURR_AF_LINE_SIZE];
        posname_burr_turn turn;
        WRITES(buffer, code, burr_apart_code, SPAN(assembly), WORKSPACE, out, size, &error);
        WRITES(buffer, name, burr_standardise, SPAN(assembly), WORKSPACE, out, size, &turn, &error);
        SUCCEEDS(burr_af_line, SPAN(assembly), WORKSPACE, ARRAY(buffer), NULL);
        CHECK_TEXT(buffer, row);

        const char *digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        posname_burr_info info, standard;
        SUCCEEDS(burr_inspect, SPAN(assembly), &info, NULL);
        SUCCEEDS(burr_inspect, SPAN(name), &standard, NULL);
        CHECK(digits[info.holes] == holes.start[0]);
        CHECK(turn.mirrored == (turn.symmetry >= 12));
        for (int piece = 0; piece < 6; piece++) {
            CHECK(info.pieces[piece] == take_number(&numbers));
            CHECK(turn.mirrored || standard.pieces[turn.renumbering[piece] - 1] == info.pieces[piece]);
        }

        uint32_t level;
        posname_burr_disassembly steps;
        SUCCEEDS(burr_level, SPAN(assembly), WORKSPACE, &level, NULL);
        SUCCEEDS(burr_disassemble, SPAN(assembly), WORKSPACE, &steps, NULL);
        CHECK(digits[level] == fields.start[0] && steps.level == level);
        CHECK("NPS"[steps.outcome] == fields.start[1]);

        char address[POSNAME_BURR_NAME_SIZE] = "burr/";
        memcpy(address + 5, SPAN(assembly));
        SUCCEEDS(address_canonicalise, address, 5 + assembly.length, WORKSPACE, ARRAY(buffer), NULL);
        CHECK_TEXT(buffer + 5, name);

        posname_error error;
        FAILS(BUFFER, burr_draw, SPAN(assembly), NULL, 0, &error);
        CHECK(error.needed <= POSNAME_BURR_PICTURE_SIZE);
        FAILS(BUFFER, burr_draw_steps, SPAN(assembly), WORKSPACE, NULL, 0, &error);
        CHECK(error.needed <= POSNAME_BURR_STEPS_SIZE);
    }
}

static void piece_sets(void) {
    for (span table = text((const char *)burr_pieces), row; next_row(&table, &row);) {
        uint16_t numbers[6];
        take(&row, '\t');
        for (int piece = 5; piece >= 0; piece--) numbers[piece] = (uint16_t)take_number(&row);
        uint32_t length = take_number(&row), level;
        char name[POSNAME_BURR_NAME_SIZE], assembly[POSNAME_BURR_NAME_SIZE];
        SUCCEEDS(burr_pieces_name, numbers, length, ARRAY(name), NULL);

        span set = text(name);
        posname_burr_counts counts;
        SUCCEEDS(burr_pieces_solve, SPAN(set), WORKSPACE, &counts, NULL);
        CHECK(counts.assemblies == take_number(&row));
        CHECK(counts.solutions == take_number(&row));
        CHECK(counts.highest_level == take_number(&row));

        FAILS(ARGUMENT, burr_pieces_assemble, SPAN(set), counts.assemblies, ARRAY(assembly), NULL);
        SUCCEEDS(burr_pieces_assemble, SPAN(set), counts.hardest, ARRAY(assembly), NULL);
        span hardest = text(assembly);
        SUCCEEDS(burr_level, SPAN(hardest), WORKSPACE, &level, NULL);
        CHECK(level == counts.highest_level);
    }
}

static void steps_and_pictures(void) {
    posname_burr_disassembly found;
    SUCCEEDS(burr_disassemble, LITERAL(L5_NOTCHABLE), WORKSPACE, &found, NULL);
    posname_burr_step first = found.steps[0]; /* 3146 */
    CHECK(first.direction == 3 && first.forward && first.distance == 1);
    CHECK(first.pieces == 0x28 && first.part == 0x3F);
    CHECK(found.steps[4].distance == 0 && found.steps[found.count].pieces == 0);

    char buffer[POSNAME_BURR_PICTURE_SIZE];
    SUCCEEDS(burr_draw_steps, LITERAL(L5_NOTCHABLE), WORKSPACE, ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "pieces 4 and 6"));
    SUCCEEDS(burr_draw, LITERAL(L5_NOTCHABLE ".12"), ARRAY(buffer), NULL);
    CHECK(strchr(buffer, '6') && strchr(buffer, '\n'));
    SUCCEEDS(burr_pieces_draw, LITERAL("256-551-928-960-992-992.12"), ARRAY(buffer), NULL);
    CHECK(strstr(buffer, "551") && strchr(buffer, '#'));
}

static void bad_arguments(void) {
    char buffer[POSNAME_BURR_NAME_SIZE];
    uint16_t solid[6] = {1, 1, 1, 1, 1, 1}, no_piece[6] = {1, 1, 1, 1, 1, 4097};
    uint32_t level = 99;
    posname_error error;
    memset(buffer, UNTOUCHED, sizeof buffer);

    FAILS(CAPACITY, burr_level, LITERAL(L5_NOTCHABLE), NULL, 0, &level, NULL);
    FAILS(CAPACITY, burr_standardise, LITERAL(L5_NOTCHABLE), workspace, 40, ARRAY(buffer), NULL, NULL);
    FAILS(CAPACITY, address_canonicalise, LITERAL("burr/" L5_NOTCHABLE), workspace, 1, ARRAY(buffer), NULL);
    FAILS(NULL, burr_level, LITERAL(L5_NOTCHABLE), NULL, 600, &level, NULL);
    FAILS(NULL, burr_level, LITERAL(L5_NOTCHABLE), WORKSPACE, NULL, NULL);
    FAILS(NULL, burr_disassemble, LITERAL(L5_NOTCHABLE), WORKSPACE, NULL, NULL);
    FAILS(NULL, burr_inspect, NULL, 32, NULL, NULL);
    FAILS(NULL, burr_pieces_name, NULL, 6, ARRAY(buffer), NULL);
    FAILS(ARGUMENT, burr_pieces_name, solid, 7, ARRAY(buffer), NULL);
    FAILS(ARGUMENT, burr_pieces_name, no_piece, 6, ARRAY(buffer), NULL);
    FAILS(MALFORMED, burr_pieces_draw, LITERAL("1-1-1"), ARRAY(buffer), NULL);
    FAILS(IMPOSSIBLE, burr_draw, LITERAL("11111111111111111111111111111111"), ARRAY(buffer), NULL);
    FAILS(MALFORMED, burr_level, LITERAL("55551133740220226630440060666606"), WORKSPACE, &level, &error);
    CHECK(error.offset == 8 && level == 99 && untouched(ARRAY(buffer)));
}

void test_burr(void) {
    assemblies();
    piece_sets();
    steps_and_pictures();
    bad_arguments();
}
