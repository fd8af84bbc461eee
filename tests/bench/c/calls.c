/* calls ROW < ADDRESSES
 *
 * Makes one row's call on every ply of the games, checks the answers, and prints how many calls
 * there were. Callgrind counts the functions named counted_*, loop and arguments included. */
#include <posname.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNTED __attribute__((noinline)) static void
#define EACH_PLY for (struct ply *ply = plies, *end = plies + ply_count; ply < end; ply++)
#define REQUIRE(condition) \
    if (!(condition)) fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)

enum { MOST_PLIES = 40000, BOARDS = 2200, POINTS = 19 * 19 };
static const char LETTERS[] = ".PNBRQKpnbrqk";

static struct ply {
    /* A call changes `position`, which begins as the position before the move. */
    posname_chess_position position, before, after;
    posname_chess_move move;
    posname_chess_info info;
    posname_chess_packed packed;
    char san[POSNAME_CHESS_MOVE_SIZE], squares[64];
    size_t san_length, move_count;
    uint64_t key;
    uint16_t index;
} plies[MOST_PLIES];
static size_t ply_count;

static struct board {
    char code[POSNAME_GO_CODE_SIZE];
    size_t length;
    uint8_t given[POINTS], decoded[POINTS];
} boards[BOARDS];
static const posname_go_layout LAYOUT = {19, 19, 19, 0, 1, 2};

static uint64_t polyglot_key(const posname_chess_position *position) {
    uint64_t key;
    REQUIRE(!posname_chess_polyglot_key(position, &key));
    return key;
}

static void add_ply(posname_chess_position *position, posname_chess_move move) {
    REQUIRE(ply_count < MOST_PLIES);
    struct ply *ply = &plies[ply_count++];
    ply->position = ply->before = *position;
    ply->move = move;
    REQUIRE(!posname_chess_inspect(position, &ply->info));
    REQUIRE(!posname_chess_san(position, move, ply->san, sizeof ply->san, NULL));
    ply->san_length = strlen(ply->san);
    memset(ply->squares, '.', sizeof ply->squares);
    for (int piece = 0; piece < 12; piece++) {
        uint64_t set = ply->info.bitboards.roles[piece % 6] & ply->info.bitboards.colours[piece / 6];
        for (; set; set &= set - 1) ply->squares[__builtin_ctzll(set)] = LETTERS[1 + piece];
    }
    REQUIRE(!posname_chess_play(position, move, &ply->index));
    ply->after = *position;
}

static void read_games(void) {
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        posname_chess_position position;
        posname_chess_move moves[1024];
        size_t count;
        REQUIRE(!posname_chess_read_game(line, strcspn(line, "\n"), &position, moves, 1024, &count, NULL));
        for (size_t ply = 0; ply < count; ply++) add_ply(&position, moves[ply]);
    }
}

/* Ten times, scatters stones one by one on an empty board. */
static void make_boards(void) {
    uint64_t state = 2001;
    for (size_t number = 0; number < BOARDS; number++) {
        struct board *board = &boards[number];
        if (number % 220 > 0) memcpy(board->given, board[-1].given, POINTS);
        state = state * 6364136223846793005u + 1442695040888963407u;
        board->given[(state >> 33) % POINTS] = (uint8_t)(1 + number % 2);
        REQUIRE(!posname_go_encode(board->given, POINTS, &LAYOUT, POSNAME_GO_EDGES_ALL, NULL,
                                   POSNAME_GO_FORM_AS_IT_LIES, board->code, sizeof board->code, NULL, NULL));
        board->length = strlen(board->code);
    }
}

static int same(const posname_chess_position *one, const posname_chess_position *other) {
    char first[POSNAME_CHESS_NAME_SIZE], second[POSNAME_CHESS_NAME_SIZE];
    REQUIRE(!posname_chess_fen(one, first, sizeof first, NULL));
    REQUIRE(!posname_chess_fen(other, second, sizeof second, NULL));
    return strcmp(first, second) == 0;
}

COUNTED counted_legal_moves(void) {
    posname_chess_move moves[POSNAME_CHESS_MAX_MOVES];
    EACH_PLY {
        posname_chess_legal_moves(&ply->position, moves, POSNAME_CHESS_MAX_MOVES, &ply->move_count, NULL);
    }
}
COUNTED counted_move_index(void) {
    EACH_PLY posname_chess_move_index(&ply->position, ply->move, &ply->index);
}
COUNTED counted_play(void) { EACH_PLY posname_chess_play(&ply->position, ply->move, NULL); }
COUNTED counted_play_san(void) {
    EACH_PLY posname_chess_play_algebraic(&ply->position, ply->san, ply->san_length, NULL, NULL);
}
COUNTED counted_from_mailbox(void) {
    EACH_PLY posname_chess_from_mailbox(ply->squares, LETTERS, &ply->info.state, &ply->position, NULL);
}
COUNTED counted_polyglot_key(void) { EACH_PLY posname_chess_polyglot_key(&ply->position, &ply->key); }
COUNTED counted_polyglot_play(void) {
    EACH_PLY posname_chess_polyglot_play(&ply->position, ply->move, &ply->key);
}
COUNTED counted_pack(void) { EACH_PLY posname_chess_pack(&ply->position, &ply->packed, NULL); }
COUNTED counted_go_decode(void) {
    for (struct board *board = boards; board < boards + BOARDS; board++) {
        posname_go_decode(board->code, board->length, &LAYOUT, board->decoded, POINTS, NULL);
    }
}

static size_t run(const char *row) {
    if (strcmp(row, "go_decode") == 0) {
        make_boards();
        counted_go_decode();
        for (size_t n = 0; n < BOARDS; n++) REQUIRE(!memcmp(boards[n].given, boards[n].decoded, POINTS));
        return BOARDS;
    }
    read_games();
    if (strcmp(row, "legal_moves") == 0) {
        counted_legal_moves();
        EACH_PLY REQUIRE(ply->move_count == ply->info.move_count);
    } else if (strcmp(row, "move_index") == 0) {
        EACH_PLY ply->index = UINT16_MAX;
        counted_move_index();
        EACH_PLY {
            posname_chess_move move;
            REQUIRE(!posname_chess_move_at(&ply->before, ply->index, &move));
            REQUIRE(!memcmp(&move, &ply->move, sizeof move));
        }
    } else if (strcmp(row, "play") == 0) {
        counted_play();
        EACH_PLY REQUIRE(same(&ply->position, &ply->after));
    } else if (strcmp(row, "play_san") == 0) {
        counted_play_san();
        EACH_PLY REQUIRE(same(&ply->position, &ply->after));
    } else if (strcmp(row, "from_mailbox") == 0) {
        EACH_PLY ply->position = ply->after;
        counted_from_mailbox();
        EACH_PLY REQUIRE(same(&ply->position, &ply->before));
    } else if (strcmp(row, "polyglot_key") == 0) {
        counted_polyglot_key();
        EACH_PLY {
            REQUIRE(!posname_chess_polyglot_play(&ply->position, ply->move, &ply->key));
            REQUIRE(ply->key == polyglot_key(&ply->after));
        }
    } else if (strcmp(row, "polyglot_play") == 0) {
        EACH_PLY ply->key = polyglot_key(&ply->before);
        counted_polyglot_play();
        EACH_PLY REQUIRE(ply->key == polyglot_key(&ply->after));
    } else {
        REQUIRE(strcmp(row, "pack") == 0);
        counted_pack();
        EACH_PLY {
            uint64_t unpacked, given;
            REQUIRE(!posname_chess_unpack(&ply->packed, &ply->position, NULL));
            REQUIRE(!posname_chess_key64(&ply->position, &unpacked));
            REQUIRE(!posname_chess_key64(&ply->before, &given) && unpacked == given);
        }
    }
    return ply_count;
}

int main(int count, char **arguments) {
    REQUIRE(count == 2);
    printf("%zu\n", run(arguments[1]));
}
