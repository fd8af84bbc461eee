#include "check.h"

extern const unsigned char deck_files[], deck_puzzles[], deck_progress[];

/* The deck under test lies in the workspace, which is misaligned. */
static size_t deck_size;
#define DECK workspace, deck_size

static uint8_t hex_digit(char digit) { return (uint8_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10); }

static void load(span hex) {
    deck_size = hex.length / 2;
    CHECK(deck_size <= POSNAME_WORKSPACE_SIZE);
    for (size_t at = 0; at < deck_size; at++) {
        ((uint8_t *)workspace)[at] = (uint8_t)(hex_digit(hex.start[2 * at]) << 4 | hex_digit(hex.start[2 * at + 1]));
    }
}

static void load_named(const char *name) {
    for (span table = text((const char *)deck_files), row; next_row(&table, &row);) {
        if (!equals(take(&row, '\t'), name)) continue;
        take(&row, '\t');
        load(row);
    }
}

static void files(void) {
    for (span table = text((const char *)deck_files), row; next_row(&table, &row);) {
        take(&row, '\t');
        span outcome = take(&row, '\t');
        uint32_t count;
        load(row);
        if (equals(outcome, "malformed")) {
            FAILS(MALFORMED, deck_check, DECK, NULL);
        } else if (equals(outcome, "unsupported")) {
            FAILS(UNSUPPORTED, deck_check, DECK, NULL);
        } else {
            SUCCEEDS(deck_check, DECK, NULL);
            SUCCEEDS(deck_count, DECK, &count, NULL);
            CHECK(count == take_number(&outcome));
        }
    }
}

/* The moves of the first right line. */
static span right_line(span lines) {
    span line;
    do line = take(&lines, '|');
    while (line.start[line.length - 1] != '+');
    return (span){line.start, line.length - 2};
}

static int is_go_move(posname_go_point move, span word) {
    if (word.length == 0) return 0;
    if (word.start[0] > '9') return move.row == POSNAME_GO_PASS;
    return (uint32_t)move.row == take_number(&word) && (uint32_t)move.column == take_number(&word);
}

static void go_problem(uint32_t number, span name, span board, span line) {
    posname_go_puzzle puzzle;
    posname_go_puzzle_info info;
    posname_go_answer answer = {0};
    posname_go_point move;
    char buffer[64];
    SUCCEEDS(go_puzzle_open, DECK, number, &puzzle, NULL);
    WRITES(buffer, name, go_puzzle_code, &puzzle, POSNAME_GO_FORM_CANONICAL, out, size, NULL, &error);
    SUCCEEDS(go_puzzle_inspect, &puzzle, &info);
    CHECK(!info.is_over && info.solver == info.board.fields.to_move);

    const posname_go_cells layout = {info.board.rows, info.board.columns, info.board.columns + 1, 1, '.', 'B', 'W'};
    span rows = take(&board, ' ');
    memset(buffer, '/', sizeof buffer);
    SUCCEEDS(go_puzzle_board, &puzzle, &layout, buffer, rows.length, NULL);
    CHECK(memcmp(buffer, SPAN(rows)) == 0 && info.board.edges == take_number(&board));

    if (info.has_last_move) CHECK(is_go_move(info.last_move, take(&line, ' ')));
    while (CALL(go_puzzle_hint, &puzzle, &move) == POSNAME_OK) {
        CHECK(is_go_move(move, take(&line, ' ')));
        SUCCEEDS(go_puzzle_play, &puzzle, move, &answer);
        if (answer.has_reply) CHECK(is_go_move(answer.reply, take(&line, ' ')));
        CHECK(answer.verdict == (line.length ? POSNAME_VERDICT_RIGHT : POSNAME_VERDICT_SOLVED));
    }
    CHECK(answer.verdict == POSNAME_VERDICT_SOLVED);
    SUCCEEDS(go_puzzle_take_back, &puzzle);
    SUCCEEDS(go_puzzle_restart, &puzzle);
    FAILS(NO_MOVE, go_puzzle_take_back, &puzzle);
}

static int is_chess_move(posname_chess_move move, span word) {
    const char uci[] = {(char)('a' + move.from % 8), (char)('1' + move.from / 8), (char)('a' + move.to % 8),
                        (char)('1' + move.to / 8), "\0nbrq"[move.promotion], '\0'};
    return equals(word, uci);
}

static void chess_puzzle(uint32_t number, span name, span line) {
    posname_chess_puzzle puzzle;
    posname_chess_puzzle_info info;
    posname_chess_position position;
    posname_chess_answer answer = {0};
    posname_chess_move move;
    char buffer[POSNAME_CHESS_NAME_SIZE];
    SUCCEEDS(chess_puzzle_open, DECK, number, &puzzle, NULL);
    SUCCEEDS(chess_puzzle_problem, &puzzle, &position);
    WRITES(buffer, name, chess_name, &position, out, size, &error);
    SUCCEEDS(chess_puzzle_inspect, &puzzle, &info);
    CHECK(!info.is_over && !info.black_solves);

    if (info.has_last_move) CHECK(is_chess_move(info.last_move, take(&line, ' ')));
    while (CALL(chess_puzzle_hint, &puzzle, &move) == POSNAME_OK) {
        CHECK(is_chess_move(move, take(&line, ' ')));
        SUCCEEDS(chess_puzzle_position, &puzzle, &position);
        SUCCEEDS(chess_play, &position, move, NULL);
        SUCCEEDS(chess_puzzle_play, &puzzle, move, &answer);
        if (answer.has_reply) CHECK(is_chess_move(answer.reply, take(&line, ' ')));
        CHECK(answer.verdict == (line.length ? POSNAME_VERDICT_RIGHT : POSNAME_VERDICT_SOLVED));
    }
    SUCCEEDS(chess_puzzle_inspect, &puzzle, &info);
    CHECK(answer.verdict == POSNAME_VERDICT_SOLVED && info.is_over && !info.black_solves);
    SUCCEEDS(chess_puzzle_take_back, &puzzle);
    SUCCEEDS(chess_puzzle_restart, &puzzle);
    FAILS(NO_MOVE, chess_puzzle_take_back, &puzzle);
}

static void burr(uint32_t number, span name, span steps) {
    posname_burr_puzzle puzzle;
    posname_burr_step step;
    char buffer[POSNAME_BURR_NAME_SIZE];
    SUCCEEDS(burr_puzzle_open, DECK, number, &puzzle, NULL);
    WRITES(buffer, name, burr_puzzle_assembly, &puzzle, out, size, &error);
    while (steps.length > 0) {
        SUCCEEDS(burr_puzzle_step, &puzzle, &step);
        const uint8_t found[] = {step.pieces, step.part, step.direction, step.forward, step.distance};
        for (size_t index = 0; index < sizeof found; index++) CHECK(found[index] == take_number(&steps));
    }
    FAILS(NO_MOVE, burr_puzzle_step, &puzzle, &step);
    SUCCEEDS(burr_puzzle_take_back, &puzzle);
    SUCCEEDS(burr_puzzle_restart, &puzzle);
    FAILS(NO_MOVE, burr_puzzle_take_back, &puzzle);
}

static void puzzles(const char *deck, uint32_t number, int has_titles) {
    load_named(deck);
    for (span table = text((const char *)deck_puzzles), row; next_row(&table, &row); number++) {
        span game = take(&row, '\t'), name = take(&row, '\t'), title = take(&row, '\t');
        span rating = take(&row, '\t'), board = take(&row, '\t');
        take(&row, '\t');
        posname_deck_label label;
        SUCCEEDS(deck_inspect, DECK, number, &label, NULL);
        CHECK(label.title_length == (has_titles ? title.length : 0));
        CHECK(memcmp(label.title, title.start, label.title_length) == 0);
        CHECK(label.has_rating == (rating.length > 0) && label.rating == take_number(&rating));
        CHECK(equals(game, label.game == POSNAME_DECK_GO ? "go" : label.game == POSNAME_DECK_CHESS ? "chess" : "burr"));
        if (label.game == POSNAME_DECK_GO) go_problem(number, name, board, right_line(row));
        if (label.game == POSNAME_DECK_CHESS) chess_puzzle(number, name, right_line(row));
        if (label.game == POSNAME_DECK_BURR) burr(number, name, row);
    }
}

static const posname_screen OLED = {128, POSNAME_SCREEN_PAGES, 0, 0, 0, 128, 64};

static void go_pictures_and_mistakes(void) {
    posname_go_puzzle puzzle;
    posname_go_answer answer;
    const posname_go_point corner = {0, 0}, stone = {1, 1}, outside = {3, 3};
    uint8_t page[128], same[128];
    SUCCEEDS(go_puzzle_open, DECK, 0, &puzzle, NULL);
    SUCCEEDS(go_puzzle_paint, &puzzle, &corner, &OLED, 8, ARRAY(page));
    SUCCEEDS(go_paint, LITERAL("461-UZUML--"), &corner, NULL, &OLED, 8, ARRAY(same), NULL);
    CHECK(memcmp(page, ARRAY(same)) == 0);
    SUCCEEDS(go_puzzle_paint, &puzzle, NULL, &OLED, 8, ARRAY(page));
    CHECK(memcmp(page, ARRAY(same)) != 0);
    FAILS(ARGUMENT, go_puzzle_paint, &puzzle, NULL, &OLED, 4, ARRAY(page));
    FAILS(ARGUMENT, go_puzzle_paint, &puzzle, NULL, &OLED, 0, page, 100);
    FAILS(NULL, go_puzzle_paint, &puzzle, NULL, NULL, 0, ARRAY(page));

    FAILS(NULL, go_puzzle_play, &puzzle, corner, NULL);
    SUCCEEDS(go_puzzle_play, &puzzle, stone, &answer);
    CHECK(answer.verdict == POSNAME_VERDICT_ILLEGAL);
    SUCCEEDS(go_puzzle_play, &puzzle, corner, &answer);
    CHECK(answer.verdict == POSNAME_VERDICT_WRONG && answer.has_reply && answer.reply.column == 1);
    SUCCEEDS(go_puzzle_take_back, &puzzle);
    SUCCEEDS(go_puzzle_play, &puzzle, outside, &answer);
    CHECK(answer.verdict == POSNAME_VERDICT_UNKNOWN && !answer.has_reply);

    memset(&puzzle, UNTOUCHED, sizeof puzzle);
    FAILS(ARGUMENT, go_puzzle_open, DECK, 1, &puzzle, NULL);
    FAILS(ARGUMENT, go_puzzle_open, DECK, 7, &puzzle, NULL);
    FAILS(MALFORMED, go_puzzle_open, workspace, deck_size - 1, 0, &puzzle, NULL);
    FAILS(NULL, go_puzzle_open, NULL, deck_size, 0, &puzzle, NULL);
    CHECK(untouched(&puzzle, sizeof puzzle));
    memset(&puzzle, 0, sizeof puzzle);
    FAILS(ARGUMENT, go_puzzle_restart, &puzzle);
}

static void chess_pictures_and_mistakes(void) {
    posname_chess_puzzle puzzle;
    posname_chess_position position;
    posname_chess_answer answer;
    const posname_chess_move quiet = {0, 48, 0}, off_board = {0, 64, 0};
    const posname_chess_marks marks = {0, 48, POSNAME_SCREEN_NO_SQUARE, 1, {0, 48, 0}};
    uint8_t page[128], same[128];
    SUCCEEDS(chess_puzzle_open, DECK, 1, &puzzle, NULL);
    FAILS(ARGUMENT, chess_puzzle_play, &puzzle, off_board, &answer);
    SUCCEEDS(chess_puzzle_play, &puzzle, quiet, &answer);
    CHECK(answer.verdict == POSNAME_VERDICT_WRONG);

    SUCCEEDS(chess_puzzle_position, &puzzle, &position);
    SUCCEEDS(chess_puzzle_paint, &puzzle, 48, POSNAME_SCREEN_NO_SQUARE, &OLED, 8, ARRAY(page));
    SUCCEEDS(chess_paint, &position, &marks, &OLED, 8, ARRAY(same));
    CHECK(memcmp(page, ARRAY(same)) == 0);
    SUCCEEDS(chess_paint, &position, NULL, &OLED, 8, ARRAY(same));
    CHECK(memcmp(page, ARRAY(same)) != 0);
    FAILS(ARGUMENT, chess_puzzle_paint, &puzzle, 65, 0, &OLED, 8, ARRAY(page));
}

/* Resumes, and if that succeeds, saves again. One function for each game keeps the stack small. */
#define RESUME(game, ...)                                                                       \
    __attribute__((noinline)) static posname_status resume_##game(posname_progress *progress, uint8_t *verdict) { \
        posname_##game##_puzzle puzzle;                                                         \
        memset(&puzzle, UNTOUCHED, sizeof puzzle);                                              \
        const posname_status status = CALL(game##_puzzle_resume, DECK, progress, &puzzle, __VA_ARGS__); \
        memset(progress, 0, sizeof *progress);                                                  \
        if (status == POSNAME_OK) SUCCEEDS(game##_puzzle_save, &puzzle, progress);              \
        if (status != POSNAME_OK) CHECK(untouched(&puzzle, sizeof puzzle) && *verdict == POSNAME_VERDICT_RIGHT); \
        return status;                                                                          \
    }
RESUME(go, verdict, NULL)
RESUME(chess, verdict, NULL)
RESUME(burr, NULL)

static void saved_progress(void) {
    static const char *const VERDICTS[] = {"illegal", "wrong", "unknown", "right", "solved"};
    for (span table = text((const char *)deck_progress), row; next_row(&table, &row);) {
        take(&row, '\t');
        const uint32_t number = take_number(&row), seed = take_number(&row);
        take(&row, '\t');
        const span outcome = take(&row, '\t');
        posname_progress saved, again;
        for (size_t at = 0; at < sizeof saved.bytes; at++) saved.bytes[at] = take_byte(&row);
        again = saved;

        posname_deck_label label;
        posname_progress_info info;
        uint8_t verdict = POSNAME_VERDICT_RIGHT;
        SUCCEEDS(deck_inspect, DECK, number, &label, NULL);
        const posname_status status = label.game == POSNAME_DECK_GO      ? resume_go(&again, &verdict)
                                      : label.game == POSNAME_DECK_CHESS ? resume_chess(&again, &verdict)
                                                                         : resume_burr(&again, &verdict);
        CHECK(equals(outcome, status == POSNAME_ERROR_MALFORMED     ? "malformed"
                              : status == POSNAME_ERROR_UNSUPPORTED ? "unsupported"
                              : status == POSNAME_ERROR_ARGUMENT    ? "foreign"
                                                                    : VERDICTS[verdict]));
        if (status != POSNAME_OK) continue;
        SUCCEEDS(progress_inspect, DECK, &saved, &info, NULL);
        CHECK(info.number == number && info.seed == seed && memcmp(&saved, &again, sizeof saved) == 0);
    }
    uint32_t identity;
    SUCCEEDS(deck_identity, DECK, &identity, NULL);
    CHECK(identity == 0xE35B6335);
}

/* Its top left is at the display's top right. */
static const posname_screen TURNED = {128, POSNAME_SCREEN_PAGES | POSNAME_SCREEN_TURN_RIGHT, 0, 0, 0, 64, 64};

__attribute__((noinline)) static void go_defences_and_touches(void) {
    posname_go_puzzle puzzle;
    posname_go_answer answer;
    posname_go_point point;
    const posname_go_point vital = {0, 1};
    uint32_t defences;
    SUCCEEDS(go_puzzle_open, DECK, 0, &puzzle, NULL);
    SUCCEEDS(go_puzzle_defences, &puzzle, &defences);
    CHECK(defences == 2);
    for (uint32_t seed = 0; seed < 4; seed++) {
        SUCCEEDS(go_puzzle_vary, &puzzle, seed);
        SUCCEEDS(go_puzzle_play, &puzzle, vital, &answer);
        CHECK(answer.verdict == POSNAME_VERDICT_RIGHT && answer.reply.column == (seed % 2 ? 2 : 0));
    }
    SUCCEEDS(go_puzzle_point_at, &puzzle, &vital, &OLED, 40, 63 - 4, &point);
    CHECK(point.row == 3 && point.column == 1);
    SUCCEEDS(go_point_at, LITERAL("461-UZUML--"), NULL, &TURNED, 48, 58, &point, NULL);
    CHECK(point.row == 0 && point.column == 5);
    FAILS(NO_MOVE, go_puzzle_point_at, &puzzle, NULL, &OLED, 0, 0, &point);
}

__attribute__((noinline)) static void chess_defences_and_touches(void) {
    posname_chess_puzzle puzzle;
    const posname_chess_marks flipped = {1, POSNAME_SCREEN_NO_SQUARE, POSNAME_SCREEN_NO_SQUARE, 0, {0, 0, 0}};
    uint32_t defences;
    uint8_t square;
    SUCCEEDS(chess_puzzle_open, DECK, 3, &puzzle, NULL);
    SUCCEEDS(chess_puzzle_vary, &puzzle, UINT32_MAX);
    SUCCEEDS(chess_puzzle_defences, &puzzle, &defences);
    SUCCEEDS(chess_puzzle_square_at, &puzzle, &TURNED, 63, 0, &square);
    CHECK(defences == 1 && square == 56);
    SUCCEEDS(chess_square_at, &flipped, &OLED, 32, 0, &square);
    CHECK(square == 7);
    FAILS(NO_MOVE, chess_square_at, NULL, &TURNED, 64, 0, &square);
}

/* The search meets only puzzles 3, 1 and then 0 or 2, which are rated 1500, 600 and not at all. */
static void ratings(void) {
    uint32_t number = 9;
    SUCCEEDS(deck_find_rating, DECK, 0, &number, NULL);
    CHECK(number == 0);
    SUCCEEDS(deck_find_rating, DECK, 601, &number, NULL);
    CHECK(number == 2);
}

void test_decks(void) {
    posname_deck_label label;
    files();
    load_named("later-game");
    FAILS(UNSUPPORTED, deck_inspect, DECK, 1, &label, NULL);
    puzzles("full-tables", 63, 0);
    puzzles("sample", 0, 1);
    go_pictures_and_mistakes();
    chess_pictures_and_mistakes();
    saved_progress();
    go_defences_and_touches();
    chess_defences_and_touches();
    ratings();
}
