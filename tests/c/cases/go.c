#include "check.h"

extern const unsigned char go_canonical[], go_read[];

enum { STRIDE = POSNAME_GO_MAX_LINES + 1, BORDER = '#' };
enum { CANONICAL = POSNAME_GO_FORM_CANONICAL, AS_IT_LIES = POSNAME_GO_FORM_AS_IT_LIES };

static posname_go_layout letters(uint32_t rows, uint32_t columns, uint32_t stride) {
    return (posname_go_layout){rows, columns, stride, '.', 'B', 'W'};
}

static uint32_t edges_of(span sides) {
    uint32_t edges = 0;
    for (int bit = 0; bit < 4; bit++) {
        if (memchr(sides.start, "TRBL"[bit], sides.length)) edges |= 1u << bit;
    }
    return edges;
}

/* Every stone of the board is where the map says in the code's grid, and maps back. */
static void check_map(span board, posname_go_layout layout, span code, const posname_go_map *map) {
    char grid[STRIDE * POSNAME_GO_MAX_LINES];
    const posname_go_layout roomy = letters(POSNAME_GO_MAX_LINES, POSNAME_GO_MAX_LINES, STRIDE);
    memset(grid, BORDER, sizeof grid);
    SUCCEEDS(go_decode, SPAN(code), &roomy, ARRAY(grid), NULL);
    CHECK(grid[STRIDE - 1] == BORDER);
    for (uint32_t index = 0; index < board.length; index++) {
        char stone = board.start[index];
        if (stone != 'B' && stone != 'W') continue;
        posname_go_point point = {(int32_t)(index / layout.stride), (int32_t)(index % layout.stride)};
        posname_go_point there, back;
        SUCCEEDS(go_map_to_code, map, point, &there);
        SUCCEEDS(go_map_to_board, map, there, &back);
        CHECK(back.row == point.row && back.column == point.column);
        CHECK(grid[there.row * STRIDE + there.column] == (map->swaps_colours ? 'B' + 'W' - stone : stone));
    }
}

/* The table's rows, joined by slashes, are already a board with a stride. */
static void canonical_codes(void) {
    for (span table = text((const char *)go_canonical), row; next_row(&table, &row);) {
        span board = take(&row, '\t'), rest = board;
        uint32_t edges = edges_of(take(&row, '\t')), columns = (uint32_t)take(&rest, '/').length;
        posname_go_layout layout = letters((uint32_t)(board.length + 1) / (columns + 1), columns, columns + 1);

        for (uint32_t form = CANONICAL; form <= POSNAME_GO_FORM_ANY_COLOUR; form++) {
            span code = take(&row, '\t');
            char buffer[POSNAME_GO_CODE_SIZE];
            posname_go_map map;
            WRITES(buffer, code, go_encode, SPAN(board), &layout, edges, NULL, form, out, size, &map, &error);
            check_map(board, layout, code, &map);
            WRITES(buffer, code, go_recode, SPAN(code), form, out, size, NULL, &error);

            uint64_t of_board, of_address;
            memcpy(buffer, "go/", 3);
            memcpy(buffer + 3, SPAN(code));
            SUCCEEDS(go_key64, SPAN(board), &layout, edges, NULL, form, &of_board, NULL, NULL);
            SUCCEEDS(address_key64, buffer, 3 + code.length, &of_address);
            CHECK(of_board == of_address);
        }
    }
}

static void codes_as_read(void) {
    for (span table = text((const char *)go_read), row; next_row(&table, &row);) {
        span code = take(&row, '\t');
        char buffer[64], board[6 * 6];
        const posname_go_layout roomy = letters(6, 6, 6);
        posname_go_info info;
        if (equals(row, "error")) {
            memset(board, UNTOUCHED, sizeof board);
            FAILS(MALFORMED, go_inspect, SPAN(code), &info, NULL);
            FAILS(MALFORMED, go_decode, SPAN(code), &roomy, ARRAY(board), NULL);
            FAILS(MALFORMED, go_recode, SPAN(code), AS_IT_LIES, ARRAY(board), NULL, NULL);
            FAILS(MALFORMED, go_draw, SPAN(code), ARRAY(board), NULL);
            CHECK(untouched(ARRAY(board)));
            continue;
        }
        WRITES(buffer, row, go_recode, SPAN(code), AS_IT_LIES, out, size, NULL, &error);
        SUCCEEDS(go_inspect, SPAN(code), &info, NULL);
        SUCCEEDS(go_decode, SPAN(code), &roomy, ARRAY(board), NULL);
        posname_go_layout layout = letters(info.rows, info.columns, 6);
        WRITES(buffer, row, go_encode, ARRAY(board), &layout, info.edges, &info.fields, AS_IT_LIES, out, size, NULL, &error);
    }
}

static void fields_and_edges(void) {
    signed char board[19][19] = {{0}};
    const posname_go_layout layout = {19, 19, 19, 0, 1, (uint8_t)-1};
    char buffer[64];
    board[16][16] = 1;
    board[15][15] = -1;
    posname_go_fields fields = {POSNAME_GO_WHITE, POSNAME_GO_GOAL_BEST, POSNAME_GO_RULES_TROMP_TAYLOR, 1, {18, 18}};
    WRITES(buffer, text("441---C-R.w.x11.best.tromp-taylor"), go_encode, ARRAY(board), &layout,
           POSNAME_GO_EDGES_PROBLEM, &fields, CANONICAL, out, size, NULL, &error);
    WRITES(buffer, text("+------\n| O X O\n"), go_draw, LITERAL("131W"), out, size, &error);

    const posname_go_fields bad[] = {
        {3, 0, 0, 0, {0, 0}}, {1, 11, 0, 0, {0, 0}}, {1, 0, 8, 0, {0, 0}}, {1, 0, 0, 2, {0, 0}},
        {0, 1, 0, 0, {0, 0}}, {0, 0, 0, 1, {0, 0}}, {1, 0, 0, 1, {16, 16}}, {1, 0, 0, 1, {INT32_MIN, 99}},
    };
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        FAILS(ARGUMENT, go_encode, ARRAY(board), &layout, 15, &bad[index], CANONICAL, ARRAY(buffer), NULL, NULL);
    }
}

/* The macros hold the longest code and the largest picture. */
static void largest_board(void) {
    char code[POSNAME_GO_CODE_SIZE] = "006";
    posname_error error;
    memset(code + 3, '-', 432);
    strcat(code, ".b.x00.endgame.tromp-taylor");
    span longest = text(code);
    FAILS(BUFFER, go_recode, SPAN(longest), AS_IT_LIES, NULL, 0, NULL, &error);
    CHECK(error.needed == longest.length + 1);
    FAILS(BUFFER, go_draw, SPAN(longest), NULL, 0, &error);
    CHECK(error.needed <= POSNAME_GO_PICTURE_SIZE);
}

static void bad_arguments(void) {
    const posname_go_layout layout = letters(2, 2, 3);
    const posname_go_layout bad[] = {letters(0, 2, 2), letters(1, 37, 37), letters(2, 2, 1), {2, 2, 2, 0, 1, 1}};
    char buffer[40] = "";
    posname_error error;
    posname_go_point point = {0, 0};
    posname_go_map map = {{0, 0}, 8, 0};

    FAILS(NULL, go_encode, NULL, 5, &layout, 15, NULL, CANONICAL, ARRAY(buffer), NULL, NULL);
    FAILS(NULL, go_encode, "B./.W", 5, NULL, 15, NULL, CANONICAL, ARRAY(buffer), NULL, NULL);
    FAILS(NULL, go_encode, "B./.W", 5, &layout, 15, NULL, CANONICAL, NULL, 9, NULL, NULL);
    FAILS(NULL, go_key64, "B./.W", 5, &layout, 15, NULL, CANONICAL, NULL, NULL, NULL);
    FAILS(NULL, go_inspect, LITERAL("131W"), NULL, NULL);
    FAILS(NULL, go_decode, LITERAL("131W"), &layout, NULL, 5, NULL);
    FAILS(NULL, go_map_to_code, NULL, point, &point);
    FAILS(ARGUMENT, go_map_to_board, &map, point, &point);
    FAILS(ARGUMENT, go_encode, "B./.W", 5, &layout, 32, NULL, CANONICAL, ARRAY(buffer), NULL, NULL);
    FAILS(ARGUMENT, go_encode, "B./.W", 5, &layout, 15, NULL, 3, ARRAY(buffer), NULL, NULL);
    FAILS(ARGUMENT, go_decode, LITERAL("131W"), &layout, ARRAY(buffer), NULL);
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++) {
        FAILS(ARGUMENT, go_decode, LITERAL("222BI"), &bad[index], ARRAY(buffer), NULL);
    }
    FAILS(ARGUMENT, go_encode, "B./.?", 5, &layout, 15, NULL, CANONICAL, ARRAY(buffer), NULL, &error);
    CHECK(error.offset == 4);
    FAILS(BUFFER, go_encode, "B./.W", 4, &layout, 15, NULL, CANONICAL, ARRAY(buffer), NULL, &error);
    CHECK(error.needed == 5);
    FAILS(MALFORMED, go_recode, LITERAL("461GA_YZMMI"), CANONICAL, ARRAY(buffer), NULL, &error);
    CHECK(error.status == POSNAME_ERROR_MALFORMED && error.offset == 5);
    CHECK_TEXT(buffer, text(""));
}

/* The same shape in cells of each size, with a border. */
static void wide_cells(void) {
    uint16_t narrow[2][4] = {{256, 256, 256, 9}, {256, 256, 256, 9}};
    int32_t wide[2][4] = {{0, 0, 0, 9}, {0, 0, 0, 9}};
    const posname_go_cells of_two = {2, 3, 4, 2, 256, 512, 768}, of_four = {2, 3, 4, 4, 0, 1, -1};
    const posname_go_cells of_three = {2, 3, 4, 3, 0, 1, 2};
    char buffer[16];
    uint64_t of_board, of_address;
    posname_error error;
    SUCCEEDS(go_decode_cells, LITERAL("236EI"), &of_two, ARRAY(narrow), NULL);
    SUCCEEDS(go_decode_cells, LITERAL("236EI"), &of_four, ARRAY(wide), NULL);
    CHECK(narrow[0][1] == 512 && narrow[0][2] == 768 && narrow[0][3] == 9 && wide[0][2] == -1 && wide[1][3] == 9);
    WRITES(buffer, text("236EI"), go_encode_cells, ARRAY(narrow), &of_two, 15, NULL, AS_IT_LIES, out, size, NULL, &error);
    SUCCEEDS(go_key64_cells, ARRAY(wide), &of_four, 15, NULL, AS_IT_LIES, &of_board, NULL, NULL);
    SUCCEEDS(address_key64, LITERAL("go/236EI"), &of_address);
    CHECK(of_board == of_address);

    FAILS(ARGUMENT, go_decode_cells, LITERAL("236EI"), &of_three, ARRAY(wide), NULL);
    FAILS(BUFFER, go_decode_cells, LITERAL("236EI"), &of_four, wide, 27, &error);
    CHECK(error.needed == 28);
    wide[1][1] = 255;
    FAILS(ARGUMENT, go_encode_cells, ARRAY(wide), &of_four, 15, NULL, CANONICAL, ARRAY(buffer), NULL, &error);
    CHECK(error.offset == 5);
}

static void moves(void) {
    char board[] = ".BW./BW.W";
    const posname_go_cells layout = {2, 4, 5, 1, '.', 'B', 'W'};
    const posname_go_point take = {1, 2}, retake = {1, 1}, corner = {0, 0}, pass = {POSNAME_GO_PASS, 0};
    posname_go_fields fields = {POSNAME_GO_BLACK, POSNAME_GO_GOAL_KO, 0, 0, {0, 0}}, nobody = {0};
    uint32_t captured;
    SUCCEEDS(go_play, ARRAY(board), &layout, 15, &fields, take, &captured, NULL);
    CHECK(captured == 1 && fields.to_move == POSNAME_GO_WHITE && fields.has_ko && fields.ko.column == 1 && !fields.goal);
    FAILS(ILLEGAL, go_play, ARRAY(board), &layout, 15, &fields, retake, NULL, NULL);
    FAILS(ILLEGAL, go_play, ARRAY(board), &layout, 15, &fields, corner, NULL, NULL);
    FAILS(ILLEGAL, go_play, ARRAY(board), &layout, 15, &fields, take, NULL, NULL);
    FAILS(ARGUMENT, go_play, ARRAY(board), &layout, 15, &nobody, corner, NULL, NULL);
    CHECK_TEXT(board, text(".BW./B.BW"));
    SUCCEEDS(go_play, ARRAY(board), &layout, 15, &fields, pass, NULL, NULL);
    CHECK(fields.to_move == POSNAME_GO_BLACK && !fields.has_ko);
}

static void laying(void) {
    char board[19][19], buffer[16];
    const posname_go_cells roomy = {19, 19, 19, 1, 0, 1, 2}, cramped = {9, 9, 19, 1, 0, 1, 2};
    posname_go_fields fields;
    posname_go_map map;
    SUCCEEDS(go_lay, LITERAL("132P.w"), &roomy, ARRAY(board), &fields, &map, NULL);
    CHECK(board[0][9] == 2 && map.origin.column == 8);
    FAILS(IMPOSSIBLE, go_lay, LITERAL("132P"), &cramped, ARRAY(board), NULL, NULL, NULL);
    WRITES(buffer, text("132P.w"), go_encode_cells, ARRAY(board), &roomy, POSNAME_GO_EDGES_PROBLEM, &fields,
           CANONICAL, out, size, NULL, &error);
}

static void equivalent_moves(void) {
    const posname_go_cells layout = {3, 3, 4, 1, '.', 'B', 'W'};
    const posname_go_point left = {2, 0}, right = {2, 2}, pass = {POSNAME_GO_PASS, 0};
    const posname_go_map turned = {{2, 2}, 7, 0};
    posname_go_point one, other;
    SUCCEEDS(go_canonical_point, LITERAL(".B./.W./..."), &layout, 15, NULL, CANONICAL, left, &one, NULL);
    SUCCEEDS(go_canonical_point, LITERAL(".B./.W./..."), &layout, 15, NULL, CANONICAL, right, &other, NULL);
    CHECK(one.row == 0 && one.column == 0 && other.row == 0 && other.column == 0);
    SUCCEEDS(go_canonical_point, LITERAL("BB./.W./..."), &layout, 15, NULL, AS_IT_LIES, right, &one, NULL);
    CHECK(one.row == 2 && one.column == 2);
    SUCCEEDS(go_canonical_point, LITERAL(".B./.W./..."), &layout, 15, NULL, CANONICAL, pass, &one, NULL);
    SUCCEEDS(go_map_to_board, &turned, one, &other);
    CHECK(other.row == POSNAME_GO_PASS);
}

void test_go(void) {
    equivalent_moves();
    wide_cells();
    moves();
    laying();
    canonical_codes();
    codes_as_read();
    fields_and_edges();
    largest_board();
    bad_arguments();
}
