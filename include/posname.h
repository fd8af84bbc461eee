/*
 * posname: short, canonical, reversible names for Go problems, chess positions and games, and
 * six-piece burrs. MIT OR Apache-2.0. The manual is docs/c.md.
 *
 * Every function follows these rules.
 *
 * - A function that can fail returns a posname_status, which is 0 on success. Its outputs change
 *   only on success. A last argument `error` may be NULL, and is written only on failure.
 * - Any other pointer must not be NULL, unless its description says so. It must point to as much
 *   memory as its type or the size after it says. An output must not overlap another argument.
 * - Text comes in as a pointer and a length, and needs no NUL. Text goes out with a NUL, into a
 *   buffer followed by its size. If that is too small, error->needed is the size that would do;
 *   pass NULL and 0 to ask. The macros that end in _SIZE are always enough, NUL included.
 * - A workspace is scratch memory with any contents and alignment, followed by its size in bytes.
 * - The caller owns all memory. Nothing is allocated and no state is kept, so any thread or
 *   interrupt handler may call. Structs may be copied; the members named `opaque` are private, and
 *   their contents may differ between versions, so store names and not structs.
 *
 * Made by cbindgen from ffi-c/src: edit that, and run `scripts/test-c header --write`.
 */

#ifndef POSNAME_H
#define POSNAME_H

#include <stddef.h>
#include <stdint.h>

/**
 * The version of this header: major * 1000000 + minor * 1000 + patch.
 */
#define POSNAME_VERSION 1000

/**
 * The usual size of a workspace, in bytes: 512 states of a burr's search, at any alignment.
 */
#define POSNAME_WORKSPACE_SIZE 6148

/**
 * The most rows or columns that a Go board can have.
 */
#define POSNAME_GO_MAX_LINES 36

/**
 * Room for any Go code or address.
 */
#define POSNAME_GO_CODE_SIZE 512

/**
 * Room for any Go picture. One of 19 by 19 needs 1024 bytes.
 */
#define POSNAME_GO_PICTURE_SIZE 3072

/**
 * No side is a board edge: a shape in the open.
 */
#define POSNAME_GO_EDGES_NONE 0

/**
 * The side of row 0 is an edge. Sides are joined with `|`.
 */
#define POSNAME_GO_EDGES_TOP 1

/**
 * The side of the last column is an edge.
 */
#define POSNAME_GO_EDGES_RIGHT 2

/**
 * The side of the last row is an edge.
 */
#define POSNAME_GO_EDGES_BOTTOM 4

/**
 * The side of column 0 is an edge.
 */
#define POSNAME_GO_EDGES_LEFT 8

/**
 * The whole board, which is what an engine's key needs.
 */
#define POSNAME_GO_EDGES_ALL 15

/**
 * Of the sides given, keeps only those with a stone on their fourth line or nearer.
 */
#define POSNAME_GO_EDGES_IF_NEAR 16

/**
 * A problem on a full board, so that its name does not depend on the board's size.
 */
#define POSNAME_GO_EDGES_PROBLEM (POSNAME_GO_EDGES_ALL | POSNAME_GO_EDGES_IF_NEAR)

/**
 * The canonical code: stripped, and turned to be the smallest.
 */
#define POSNAME_GO_FORM_CANONICAL 0

/**
 * The canonical code, shared with the twin whose colours are swapped.
 */
#define POSNAME_GO_FORM_ANY_COLOUR 1

/**
 * Neither stripped nor turned. Fails if no code can hold the grid that way round.
 */
#define POSNAME_GO_FORM_AS_IT_LIES 2

/**
 * Black is to move.
 */
#define POSNAME_GO_BLACK 1

/**
 * White is to move.
 */
#define POSNAME_GO_WHITE 2

/**
 * The goal `live`.
 */
#define POSNAME_GO_GOAL_LIVE 1

/**
 * The goal `kill`.
 */
#define POSNAME_GO_GOAL_KILL 2

/**
 * The goal `ko`.
 */
#define POSNAME_GO_GOAL_KO 3

/**
 * The goal `seki`.
 */
#define POSNAME_GO_GOAL_SEKI 4

/**
 * The goal `capture`.
 */
#define POSNAME_GO_GOAL_CAPTURE 5

/**
 * The goal `escape`.
 */
#define POSNAME_GO_GOAL_ESCAPE 6

/**
 * The goal `connect`.
 */
#define POSNAME_GO_GOAL_CONNECT 7

/**
 * The goal `cut`.
 */
#define POSNAME_GO_GOAL_CUT 8

/**
 * The goal `endgame`.
 */
#define POSNAME_GO_GOAL_ENDGAME 9

/**
 * The goal `best`.
 */
#define POSNAME_GO_GOAL_BEST 10

/**
 * The rules `japanese`.
 */
#define POSNAME_GO_RULES_JAPANESE 1

/**
 * The rules `chinese`.
 */
#define POSNAME_GO_RULES_CHINESE 2

/**
 * The rules `korean`.
 */
#define POSNAME_GO_RULES_KOREAN 3

/**
 * The rules `aga`.
 */
#define POSNAME_GO_RULES_AGA 4

/**
 * The rules `nz`.
 */
#define POSNAME_GO_RULES_NZ 5

/**
 * The rules `ing`.
 */
#define POSNAME_GO_RULES_ING 6

/**
 * The rules `tromp-taylor`.
 */
#define POSNAME_GO_RULES_TROMP_TAYLOR 7

/**
 * As the row of a move, a pass.
 */
#define POSNAME_GO_PASS -1000

/**
 * Room for the name, address or FEN of any chess position.
 */
#define POSNAME_CHESS_NAME_SIZE 112

/**
 * Room for the picture of any chess position.
 */
#define POSNAME_CHESS_PICTURE_SIZE 256

/**
 * White may castle on the king's side. Rights are joined with `|`.
 */
#define POSNAME_CHESS_WHITE_KING_SIDE 1

/**
 * White may castle on the queen's side.
 */
#define POSNAME_CHESS_WHITE_QUEEN_SIDE 2

/**
 * Black may castle on the king's side.
 */
#define POSNAME_CHESS_BLACK_KING_SIDE 4

/**
 * Black may castle on the queen's side.
 */
#define POSNAME_CHESS_BLACK_QUEEN_SIDE 8

/**
 * Room for the moves of any position that can arise in a game. Composed ones may have more.
 */
#define POSNAME_CHESS_MAX_MOVES 256

/**
 * Promotion to a knight.
 */
#define POSNAME_CHESS_KNIGHT 1

/**
 * Promotion to a bishop.
 */
#define POSNAME_CHESS_BISHOP 2

/**
 * Promotion to a rook.
 */
#define POSNAME_CHESS_ROOK 3

/**
 * Promotion to a queen.
 */
#define POSNAME_CHESS_QUEEN 4

/**
 * Room for the name of any move, in any notation.
 */
#define POSNAME_CHESS_MOVE_SIZE 32

/**
 * Each square is empty or holds one piece: one role and one colour, or one of the codes.
 */
#define POSNAME_CHESS_RULE_ONE_PIECE 1

/**
 * Each side has one king. The offset is of one of several, or 0 if there is none.
 */
#define POSNAME_CHESS_RULE_ONE_KING 2

/**
 * No pawn is on the first or last rank.
 */
#define POSNAME_CHESS_RULE_PAWN_RANK 3

/**
 * The side that is not to move is not in check. The offset is of its king.
 */
#define POSNAME_CHESS_RULE_CHECK 4

/**
 * Each castling right has its king and rook. The offset is where the rook should be.
 */
#define POSNAME_CHESS_RULE_CASTLING 5

/**
 * A pawn can just have passed over the en passant square.
 */
#define POSNAME_CHESS_RULE_EN_PASSANT 6

/**
 * A position that is to be packed has at most 32 men.
 */
#define POSNAME_CHESS_RULE_MEN 7

/**
 * Room for any LL string, name of a set of pieces, or burr address.
 */
#define POSNAME_BURR_NAME_SIZE 48

/**
 * Room for any Apart-Code.
 */
#define POSNAME_BURR_CODE_SIZE 192

/**
 * Room for any AF line.
 */
#define POSNAME_BURR_AF_LINE_SIZE 320

/**
 * Room for the picture of any assembly or set of pieces.
 */
#define POSNAME_BURR_PICTURE_SIZE 1024

/**
 * The most steps that a disassembly can have.
 */
#define POSNAME_BURR_MAX_STEPS 64

/**
 * Room for any disassembly in words.
 */
#define POSNAME_BURR_STEPS_SIZE 4096

/**
 * The assembly does not separate.
 */
#define POSNAME_BURR_LOCKED 0

/**
 * The assembly separates, but some pieces stay together.
 */
#define POSNAME_BURR_PARTIAL 1

/**
 * The assembly comes apart into six pieces.
 */
#define POSNAME_BURR_SOLUTION 2

/**
 * A Go problem, for `posname_go_puzzle_open`.
 */
#define POSNAME_DECK_GO 0

/**
 * A chess puzzle, for `posname_chess_puzzle_open`.
 */
#define POSNAME_DECK_CHESS 1

/**
 * A burr, for `posname_burr_puzzle_open`.
 */
#define POSNAME_DECK_BURR 2

/**
 * The rules forbid the move, or the line is over. Every other move is played.
 */
#define POSNAME_VERDICT_ILLEGAL 0

/**
 * The move is wrong. In chess, so is any move that is not in the tree and does not mate.
 */
#define POSNAME_VERDICT_WRONG 1

/**
 * The deck does not say: the Go move is not in the tree, or its lines are unmarked.
 */
#define POSNAME_VERDICT_UNKNOWN 2

/**
 * The move is right, and there is more to find.
 */
#define POSNAME_VERDICT_RIGHT 3

/**
 * The puzzle is solved.
 */
#define POSNAME_VERDICT_SOLVED 4

/**
 * A byte is 8 pixels of a column, with the top one in bit 0, as on an SSD1306 or SH1106 OLED.
 */
#define POSNAME_SCREEN_PAGES 0

/**
 * A byte is 8 pixels of a row, with the leftmost in bit 7, as on most e-paper.
 */
#define POSNAME_SCREEN_ROWS 1

/**
 * A byte is 8 pixels of a row, with the leftmost in bit 0, as in XBM and on a Sharp memory LCD.
 */
#define POSNAME_SCREEN_ROWS_LOW_BIT_FIRST 2

/**
 * In place of a square to mark, none.
 */
#define POSNAME_SCREEN_NO_SQUARE 64

/**
 * `POSNAME_OK` or one of the `POSNAME_ERROR_` codes. Later versions may add codes.
 */
typedef int32_t posname_status;

/**
 * The details of a failure. Members that do not apply are 0.
 */
typedef struct posname_error {
    /**
     * The code that the function returned.
     */
    posname_status status;
    /**
     * The byte of the input at which the fault lies, from 0.
     */
    uint32_t offset;
    /**
     * The size that the buffer or array needs, with the NUL if it is for text.
     */
    uint32_t needed;
    /**
     * The ply of a bad move in a chess game, from 1.
     */
    uint32_t ply;
    /**
     * The rule that a chess board breaks: one of the `POSNAME_CHESS_RULE_` codes.
     */
    uint32_t rule;
    /**
     * For later versions.
     */
    uint32_t reserved[1];
} posname_error;

/**
 * A 128-bit key. In hexadecimal, `high` comes first.
 */
typedef struct posname_key128 {
    /**
     * The low 64 bits.
     */
    uint64_t low;
    /**
     * The high 64 bits.
     */
    uint64_t high;
} posname_key128;

/**
 * How a Go board lies in an array of bytes.
 */
typedef struct posname_go_layout {
    /**
     * 1 to 36.
     */
    uint32_t rows;
    /**
     * 1 to 36.
     */
    uint32_t columns;
    /**
     * The bytes from the start of one row to the start of the next; at least `columns`.
     */
    uint32_t stride;
    /**
     * The value of an empty point.
     */
    uint8_t empty;
    /**
     * The value of a black stone.
     */
    uint8_t black;
    /**
     * The value of a white stone.
     */
    uint8_t white;
} posname_go_layout;

/**
 * A point, counted from 0 at the top left.
 */
typedef struct posname_go_point {
    /**
     * Grows downwards.
     */
    int32_t row;
    /**
     * Grows to the right.
     */
    int32_t column;
} posname_go_point;

/**
 * The fields that may follow a Go code. 0 leaves one out. A goal or a ko needs `to_move`.
 */
typedef struct posname_go_fields {
    /**
     * `POSNAME_GO_BLACK` or `POSNAME_GO_WHITE`.
     */
    uint8_t to_move;
    /**
     * A `POSNAME_GO_GOAL_` value.
     */
    uint8_t goal;
    /**
     * A `POSNAME_GO_RULES_` value.
     */
    uint8_t rules;
    /**
     * 1 if a ko forbids the point `ko`.
     */
    uint8_t has_ko;
    /**
     * The empty point that the side to move may not play.
     */
    struct posname_go_point ko;
} posname_go_fields;

/**
 * How a board was stripped and turned to get its code.
 *
 * It carries a move from one copy of a problem to another: go to the code through the first
 * copy's map, and come back through the second's.
 */
typedef struct posname_go_map {
    /**
     * The board's point at the top left of the code.
     */
    struct posname_go_point origin;
    /**
     * 0 to 7: 1 mirrors left and right, 2 top and bottom, and 4 then exchanges rows and columns.
     */
    uint8_t symmetry;
    /**
     * 1 if the board's black stones are the code's white ones, and otherwise 0.
     */
    uint8_t swaps_colours;
} posname_go_map;

/**
 * What a Go code holds besides its stones.
 */
typedef struct posname_go_info {
    /**
     * The rows of the stored grid.
     */
    uint32_t rows;
    /**
     * The columns of the stored grid.
     */
    uint32_t columns;
    /**
     * The `POSNAME_GO_EDGES_` bits of the sides that are board edges.
     */
    uint32_t edges;
    /**
     * The fields.
     */
    struct posname_go_fields fields;
} posname_go_info;

/**
 * How a Go board lies in an array of `char`, `short`, `int` or an enum. Sizes that go with it
 * are in bytes, as `sizeof` gives them.
 */
typedef struct posname_go_cells {
    /**
     * 1 to 36.
     */
    uint32_t rows;
    /**
     * 1 to 36.
     */
    uint32_t columns;
    /**
     * The cells from the start of one row to the start of the next; at least `columns`.
     */
    uint32_t stride;
    /**
     * The bytes in a cell: 1, 2 or 4.
     */
    uint32_t cell_size;
    /**
     * The value of an empty point. Of each value, only as many low bytes count as a cell has.
     */
    int32_t empty;
    /**
     * The value of a black stone.
     */
    int32_t black;
    /**
     * The value of a white stone.
     */
    int32_t white;
} posname_go_cells;

/**
 * A checked chess position, with its move counters. A copy is a way to take moves back.
 *
 * To compare positions, compare their names or keys, and not these bytes.
 */
typedef struct posname_chess_position {
    /**
     * Private.
     */
    uint64_t opaque[24];
} posname_chess_position;

/**
 * A move. Square 0 is a1, 1 is b1 and 63 is h8. Castling is the king's two-square move,
 * but see `posname_chess960_from_fen`.
 */
typedef struct posname_chess_move {
    /**
     * The square that the piece leaves.
     */
    uint8_t from;
    /**
     * The square that it reaches.
     */
    uint8_t to;
    /**
     * `POSNAME_CHESS_KNIGHT` to `POSNAME_CHESS_QUEEN`, or 0.
     */
    uint8_t promotion;
} posname_chess_move;

/**
 * The pieces as sets of squares. Bit 0 is a1, bit 1 is b1 and bit 63 is h8.
 */
typedef struct posname_chess_bitboards {
    /**
     * Pawns, knights, bishops, rooks, queens and kings, of both colours.
     */
    uint64_t roles[6];
    /**
     * White's pieces, and then Black's.
     */
    uint64_t colours[2];
} posname_chess_bitboards;

/**
 * The rest of a position. All zeros mean White to move, with no rights, at move 1.
 */
typedef struct posname_chess_state {
    /**
     * 0 if White is to move, and 1 if Black is.
     */
    uint8_t black_to_move;
    /**
     * The castling rights.
     */
    uint8_t castling;
    /**
     * The square that a pawn has just passed over, or 0. It is kept only if a capture is legal.
     */
    uint8_t en_passant;
    /**
     * The plies since the last capture or pawn's move. It is no part of a name.
     */
    uint32_t halfmove_clock;
    /**
     * The number of the move, from 1. It is no part of a name.
     */
    uint32_t fullmove_number;
} posname_chess_state;

/**
 * All that a position holds.
 */
typedef struct posname_chess_info {
    /**
     * The pieces.
     */
    struct posname_chess_bitboards bitboards;
    /**
     * The side to move, rights and counters.
     */
    struct posname_chess_state state;
    /**
     * The number of legal moves. With none, the game has ended in mate or stalemate.
     */
    uint16_t move_count;
    /**
     * 1 if the side to move is in check, and otherwise 0.
     */
    uint8_t in_check;
} posname_chess_info;

/**
 * A position in 24 bytes that never change, for tables and files. It has no move counters.
 *
 * Two positions have the same bytes exactly when they have the same name.
 */
typedef struct posname_chess_packed {
    /**
     * The occupied squares, and then four bits for each man. See docs/chess.md.
     */
    uint8_t bytes[24];
} posname_chess_packed;

/**
 * Where the squares lie in an engine's array. Each rank runs from a to h in eight cells together.
 *
 * | Array  | With a1 first | With a8 first |
 * |--------|---------------|---------------|
 * | 64     | 0, 8          | 56, -8        |
 * | 0x88   | 0, 16         | 112, -16      |
 * | 10x12  | 21, 10        | 91, -10       |
 */
typedef struct posname_chess_layout {
    /**
     * The cell that holds a1.
     */
    uint32_t a1;
    /**
     * The number of cells from a1 to a2.
     */
    int32_t rank_step;
    /**
     * The bytes in a cell: 1, 2 or 4.
     */
    uint32_t cell_size;
} posname_chess_layout;

/**
 * What an LL string says with no search.
 */
typedef struct posname_burr_info {
    /**
     * The numbers of pieces 1 to 6.
     */
    uint16_t pieces[6];
    /**
     * The length of the pieces: 6, 8, 10 or 12.
     */
    uint8_t length;
    /**
     * How many internal cubes are empty.
     */
    uint8_t holes;
} posname_burr_info;

/**
 * How an assembly was turned to get its standard orientation.
 */
typedef struct posname_burr_turn {
    /**
     * 0 is the identity, 1 to 11 are the other rotations, and 12 to 23 mirror.
     */
    uint8_t symmetry;
    /**
     * 1 if the standard assembly is the mirror image of the given one, and otherwise 0.
     */
    uint8_t mirrored;
    /**
     * The standard numbers of the given assembly's pieces 1 to 6.
     */
    uint8_t renumbering[6];
} posname_burr_turn;

/**
 * What a set of pieces can make. Rotations of an assembly count as one, and mirror images as two.
 */
typedef struct posname_burr_counts {
    /**
     * The ways that the pieces fit together.
     */
    uint32_t assemblies;
    /**
     * How many of those come apart into six pieces.
     */
    uint32_t solutions;
    /**
     * The highest level of a solution, or 0 if there is none.
     */
    uint32_t highest_level;
    /**
     * The index of the first solution of that level, for `posname_burr_pieces_assemble`.
     */
    uint32_t hardest;
} posname_burr_counts;

/**
 * One step of a disassembly. In a set of pieces, bit 0 stands for piece 1.
 */
typedef struct posname_burr_step {
    /**
     * The pieces that move.
     */
    uint8_t pieces;
    /**
     * The pieces that are together before the step, those that move included.
     */
    uint8_t part;
    /**
     * Cutler's direction: 1 is +x, 2 is +z and 3 is +y.
     */
    uint8_t direction;
    /**
     * 1 if the pieces go in the direction, and 0 if against it.
     */
    uint8_t forward;
    /**
     * How many cubes they go, or 0 if they slide away for good.
     */
    uint8_t distance;
} posname_burr_step;

/**
 * Every step that takes an assembly as far apart as it goes.
 */
typedef struct posname_burr_disassembly {
    /**
     * `POSNAME_BURR_LOCKED`, `POSNAME_BURR_PARTIAL` or `POSNAME_BURR_SOLUTION`.
     */
    uint8_t outcome;
    /**
     * The number of steps up to and including the first separation, or 0 if there is none.
     */
    uint8_t level;
    /**
     * The number of steps.
     */
    uint8_t count;
    /**
     * The steps, in order, and then zeros.
     */
    struct posname_burr_step steps[POSNAME_BURR_MAX_STEPS];
} posname_burr_disassembly;

/**
 * What a deck says about a puzzle without opening it.
 */
typedef struct posname_deck_label {
    /**
     * Points into the deck, at UTF-8 with no NUL after it.
     */
    const char *title;
    /**
     * The bytes of the title, or 0 if there is none.
     */
    uint8_t title_length;
    /**
     * A `POSNAME_DECK_` value.
     */
    uint8_t game;
    /**
     * 1 if the puzzle has a rating.
     */
    uint8_t has_rating;
    /**
     * The rating, or 0.
     */
    uint16_t rating;
} posname_deck_label;

/**
 * A Go problem being played. It points into its deck, which must stay where it is, unchanged.
 *
 * Open or zero it before any other use. If a damaged deck makes a call fail as malformed, its
 * position is meaningless from then on.
 */
typedef struct posname_go_puzzle {
    /**
     * Private.
     */
    uint64_t opaque[104];
} posname_go_puzzle;

/**
 * What came of a move.
 */
typedef struct posname_go_answer {
    /**
     * A `POSNAME_VERDICT_` value.
     */
    uint8_t verdict;
    /**
     * 1 if the opponent has replied. The reply to a wrong move is its refutation.
     */
    uint8_t has_reply;
    /**
     * The reply, or zeros.
     */
    struct posname_go_point reply;
} posname_go_answer;

/**
 * How a Go problem stands.
 */
typedef struct posname_go_puzzle_info {
    /**
     * The board, which has room on its open sides for every line. A goal lasts until a move.
     */
    struct posname_go_info board;
    /**
     * `POSNAME_GO_BLACK` or `POSNAME_GO_WHITE`.
     */
    uint8_t solver;
    /**
     * 1 if the line has ended, well or badly, so that no move can be played.
     */
    uint8_t is_over;
    /**
     * 1 if a move has been played.
     */
    uint8_t has_last_move;
    /**
     * The last move by either side, or zeros.
     */
    struct posname_go_point last_move;
} posname_go_puzzle_info;

/**
 * A 1-bit display, and the part of it that a board fills. Other pixels are left alone.
 *
 * A function that paints takes a buffer for the display's rows from `first_row` on, as many as it
 * holds: the whole frame, or one band at a time. It must hold whole rows, or whole pages of 8.
 */
typedef struct posname_screen {
    /**
     * The pixels in a row of the display.
     */
    uint16_t width;
    /**
     * A `POSNAME_SCREEN_` value.
     */
    uint8_t order;
    /**
     * 1 if black is a 1. On an OLED and on most e-paper it is a 0.
     */
    uint8_t black_is_one;
    /**
     * The first column of the board's area.
     */
    uint16_t area_left;
    /**
     * Its first row.
     */
    uint16_t area_top;
    /**
     * Its columns. Go needs at least 3 pixels each way, and chess 64.
     */
    uint16_t area_width;
    /**
     * Its rows.
     */
    uint16_t area_height;
} posname_screen;

/**
 * A chess puzzle being played. It points into its deck, which must stay where it is, unchanged.
 *
 * Open or zero it before any other use. If a damaged deck makes a call fail as malformed, its
 * position is meaningless from then on.
 */
typedef struct posname_chess_puzzle {
    /**
     * Private.
     */
    uint64_t opaque[40];
} posname_chess_puzzle;

/**
 * What came of a move.
 */
typedef struct posname_chess_answer {
    /**
     * A `POSNAME_VERDICT_` value.
     */
    uint8_t verdict;
    /**
     * 1 if the opponent has replied. The reply to a wrong move is its refutation.
     */
    uint8_t has_reply;
    /**
     * The reply, or zeros.
     */
    struct posname_chess_move reply;
} posname_chess_answer;

/**
 * How a chess puzzle stands.
 */
typedef struct posname_chess_puzzle_info {
    /**
     * 1 if the solver has Black, and 0 for White.
     */
    uint8_t black_solves;
    /**
     * 1 if the line has ended, well or badly, so that no move can be played.
     */
    uint8_t is_over;
    /**
     * 1 if a move has been played, as a lead-in has.
     */
    uint8_t has_last_move;
    /**
     * The last move by either side, or zeros.
     */
    struct posname_chess_move last_move;
} posname_chess_puzzle_info;

/**
 * What to mark on a chess board, for `posname_chess_paint`.
 */
typedef struct posname_chess_marks {
    /**
     * 1 to put Black at the bottom.
     */
    uint8_t black_at_bottom;
    /**
     * The square that gets a frame, or `POSNAME_SCREEN_NO_SQUARE`.
     */
    uint8_t cursor;
    /**
     * The square of the man that has been picked up, or `POSNAME_SCREEN_NO_SQUARE`.
     */
    uint8_t selected;
    /**
     * 1 to mark `last_move`.
     */
    uint8_t has_last_move;
    /**
     * The move whose squares get black corners.
     */
    struct posname_chess_move last_move;
} posname_chess_marks;

/**
 * A burr being taken apart. It points into its deck, which must stay where it is, unchanged.
 *
 * Open or zero it before any other use.
 */
typedef struct posname_burr_puzzle {
    /**
     * Private.
     */
    uint64_t opaque[16];
} posname_burr_puzzle;

/**
 * Success.
 */
#define POSNAME_OK 0

/**
 * A pointer that is required is NULL.
 */
#define POSNAME_ERROR_NULL 1

/**
 * An argument is out of range, or a struct was not filled by this library.
 */
#define POSNAME_ERROR_ARGUMENT 2

/**
 * A buffer or array is too small. `posname_error.needed` says what would do.
 */
#define POSNAME_ERROR_BUFFER 3

/**
 * The text or deck does not follow the format. `posname_error.offset` says where.
 */
#define POSNAME_ERROR_MALFORMED 4

/**
 * The move is well formed, but the position does not allow it.
 */
#define POSNAME_ERROR_ILLEGAL 5

/**
 * Several legal moves fit the name.
 */
#define POSNAME_ERROR_AMBIGUOUS 6

/**
 * The position or assembly is well formed, but breaks a rule of the game.
 */
#define POSNAME_ERROR_IMPOSSIBLE 7

/**
 * A search outgrew its workspace or another fixed capacity.
 */
#define POSNAME_ERROR_CAPACITY 8

/**
 * A later release wrote the input, in a form that this one cannot read.
 */
#define POSNAME_ERROR_UNSUPPORTED 9

/**
 * A puzzle has no move to give as a hint or to take back, or a burr has no further step.
 */
#define POSNAME_ERROR_NO_MOVE 10

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of the library that is linked, in the form of `POSNAME_VERSION`.
 */
uint32_t posname_version(void);

/**
 * A short sentence for any status. The text is static and never NULL.
 */
const char *posname_status_message(posname_status status);

/**
 * Writes the canonical spelling of any address: `chess/e4/e5` gives `chess/8/13`.
 *
 * Only a burr assembly uses the workspace; for the rest it may be NULL with size 0. A chess game
 * has no longest address. Fails if the text is no address, or the workspace is too small.
 */
posname_status posname_address_canonicalise(const char *address,
                                            size_t length,
                                            void *workspace,
                                            size_t workspace_size,
                                            char *buffer,
                                            size_t size,
                                            struct posname_error *error);

/**
 * Writes in words why `posname_address_canonicalise` refuses an address, or "" if it does not.
 *
 * To explain a bare Go code, chess position name or LL string, put `go/`, `chess/` or `burr/`
 * before it. This is apart from the other functions so that firmware need not hold the messages.
 */
posname_status posname_address_explain(const char *address,
                                       size_t length,
                                       void *workspace,
                                       size_t workspace_size,
                                       char *buffer,
                                       size_t size,
                                       struct posname_error *error);

/**
 * The 64-bit key of a canonical address: its XXH3 hash with seed 0.
 *
 * The text is hashed exactly as given, so canonicalise it first.
 */
posname_status posname_address_key64(const char *address, size_t length, uint64_t *key);

/**
 * Like `posname_address_key64`, with 128 bits.
 */
posname_status posname_address_key128(const char *address,
                                      size_t length,
                                      struct posname_key128 *key);

/**
 * Writes the code of a board held as one byte for each point.
 *
 * `points` is the top left point, and `points_size` counts the bytes from there on. `edges` says
 * which sides are board edges: an engine's key needs `POSNAME_GO_EDGES_ALL`, and a problem on a
 * full board `POSNAME_GO_EDGES_PROBLEM`. `form` is a `POSNAME_GO_FORM_` value. `fields` and `map`
 * may be NULL. Fails if a byte is none of the layout's three values (`error->offset` is its
 * index), or if the ko point is not an empty point.
 */
posname_status posname_go_encode(const void *points,
                                 size_t points_size,
                                 const struct posname_go_layout *layout,
                                 uint32_t edges,
                                 const struct posname_go_fields *fields,
                                 uint32_t form,
                                 char *buffer,
                                 size_t size,
                                 struct posname_go_map *map,
                                 struct posname_error *error);

/**
 * The 64-bit key of a board: that of `go/` and the code that `posname_go_encode` would write.
 */
posname_status posname_go_key64(const void *points,
                                size_t points_size,
                                const struct posname_go_layout *layout,
                                uint32_t edges,
                                const struct posname_go_fields *fields,
                                uint32_t form,
                                uint64_t *key,
                                struct posname_go_map *map,
                                struct posname_error *error);

/**
 * Reads a code, and writes it again in a `POSNAME_GO_FORM_`. `map` may be NULL.
 */
posname_status posname_go_recode(const char *code,
                                 size_t length,
                                 uint32_t form,
                                 char *buffer,
                                 size_t size,
                                 struct posname_go_map *map,
                                 struct posname_error *error);

/**
 * Checks a code, and gives its size, edges and fields.
 */
posname_status posname_go_inspect(const char *code,
                                  size_t length,
                                  struct posname_go_info *info,
                                  struct posname_error *error);

/**
 * Writes a code's grid into the top left of a board held as bytes, and leaves other bytes alone.
 *
 * Fails if the text is no code, or the layout has fewer rows or columns than the grid.
 */
posname_status posname_go_decode(const char *code,
                                 size_t length,
                                 const struct posname_go_layout *layout,
                                 void *points,
                                 size_t points_size,
                                 struct posname_error *error);

/**
 * Draws a code as lines of plain text: `X` is black, `O` is white, and the fields are in words.
 */
posname_status posname_go_draw(const char *code,
                               size_t length,
                               char *buffer,
                               size_t size,
                               struct posname_error *error);

/**
 * Like `posname_go_encode`, for cells of any size. `error->offset` is the index of a bad cell.
 */
posname_status posname_go_encode_cells(const void *cells,
                                       size_t cells_size,
                                       const struct posname_go_cells *layout,
                                       uint32_t edges,
                                       const struct posname_go_fields *fields,
                                       uint32_t form,
                                       char *buffer,
                                       size_t size,
                                       struct posname_go_map *map,
                                       struct posname_error *error);

/**
 * Like `posname_go_key64`, for cells of any size.
 */
posname_status posname_go_key64_cells(const void *cells,
                                      size_t cells_size,
                                      const struct posname_go_cells *layout,
                                      uint32_t edges,
                                      const struct posname_go_fields *fields,
                                      uint32_t form,
                                      uint64_t *key,
                                      struct posname_go_map *map,
                                      struct posname_error *error);

/**
 * Like `posname_go_decode`, for cells of any size.
 */
posname_status posname_go_decode_cells(const char *code,
                                       size_t length,
                                       const struct posname_go_cells *layout,
                                       void *cells,
                                       size_t cells_size,
                                       struct posname_error *error);

/**
 * The code's point for a point of the board. Points outside the stripped grid map too.
 */
posname_status posname_go_map_to_code(const struct posname_go_map *map,
                                      struct posname_go_point point,
                                      struct posname_go_point *mapped);

/**
 * The board's point for a point of the code.
 */
posname_status posname_go_map_to_board(const struct posname_go_map *map,
                                       struct posname_go_point point,
                                       struct posname_go_point *mapped);

/**
 * Lays a code on a whole board where it keeps its name: against its edges, and clear of the rest.
 *
 * Every point of the board is written. `fields` gets the code's, with any ko on the board's
 * point. `fields` and `map` may be NULL. Fails as impossible if the board is too small, or if the
 * code has two opposite edges and the board has another size.
 */
posname_status posname_go_lay(const char *code,
                              size_t length,
                              const struct posname_go_cells *layout,
                              void *cells,
                              size_t cells_size,
                              struct posname_go_fields *fields,
                              struct posname_go_map *map,
                              struct posname_error *error);

/**
 * Plays a move for `fields->to_move`, and takes off what it captures.
 *
 * The turn passes in `fields`, which gets any ko point and loses its goal. Past a side that is
 * not in `edges`, the board goes on, empty. `captured` may be NULL. Fails as illegal if the point
 * is off the board or not empty, a ko forbids it, or the move is suicide. The rules `nz`, `ing`
 * and `tromp-taylor` allow the suicide of several stones. Superko is not checked.
 */
posname_status posname_go_play(void *cells,
                               size_t cells_size,
                               const struct posname_go_cells *layout,
                               uint32_t edges,
                               struct posname_go_fields *fields,
                               struct posname_go_point move,
                               uint32_t *captured,
                               struct posname_error *error);

/**
 * Gives the usual starting position.
 */
posname_status posname_chess_start(struct posname_chess_position *position);

/**
 * Reads a position's name, such as `4k51R3K3D-b`. Fails if it is malformed or impossible.
 */
posname_status posname_chess_from_name(const char *name,
                                       size_t length,
                                       struct posname_chess_position *position,
                                       struct posname_error *error);

/**
 * Reads a FEN, with or without its counters, or a line of EPD.
 *
 * Fails if it is malformed or impossible, as with a castling right that the pieces rule out.
 */
posname_status posname_chess_from_fen(const char *fen,
                                      size_t length,
                                      struct posname_chess_position *position,
                                      struct posname_error *error);

/**
 * Writes in words why `posname_chess_from_fen` refuses a FEN, or "" if it does not.
 */
posname_status posname_chess_explain_fen(const char *fen,
                                         size_t length,
                                         char *buffer,
                                         size_t size,
                                         struct posname_error *error);

/**
 * Writes a position's name. `posname_chess_address` writes its address.
 */
posname_status posname_chess_name(const struct posname_chess_position *position,
                                  char *buffer,
                                  size_t size,
                                  struct posname_error *error);

/**
 * Writes a position's address: its name after `chess/`, or after `chess960/` if standard chess
 * does not have its castling rights.
 */
posname_status posname_chess_address(const struct posname_chess_position *position,
                                     char *buffer,
                                     size_t size,
                                     struct posname_error *error);

/**
 * Writes a position's FEN. It has an en passant square only if a capture there is legal.
 */
posname_status posname_chess_fen(const struct posname_chess_position *position,
                                 char *buffer,
                                 size_t size,
                                 struct posname_error *error);

/**
 * The 64-bit key of a position's address. Positions that count as repeated have one key.
 */
posname_status posname_chess_key64(const struct posname_chess_position *position, uint64_t *key);

/**
 * Draws a position as plain text, from White's side, and says who is to move.
 */
posname_status posname_chess_draw(const struct posname_chess_position *position,
                                  char *buffer,
                                  size_t size,
                                  struct posname_error *error);

/**
 * Writes in words a proof that no game from the usual start reaches a position.
 *
 * It writes "" if it finds none, which means unknown and not reachable.
 */
posname_status posname_chess_unreachable(const struct posname_chess_position *position,
                                         char *buffer,
                                         size_t size,
                                         struct posname_error *error);

/**
 * Gives the position at the end of a chess address, such as `chess/e4/13` or `chess/4k51R3K3D`.
 *
 * For a bad move, `error` has its ply and offset.
 */
posname_status posname_chess_from_address(const char *address,
                                          size_t length,
                                          struct posname_chess_position *position,
                                          struct posname_error *error);

/**
 * Reads a chess address as a starting position, which may be NULL, and its moves.
 *
 * `capacity`, `count` and `error->needed` are in moves.
 */
posname_status posname_chess_read_game(const char *address,
                                       size_t length,
                                       struct posname_chess_position *start,
                                       struct posname_chess_move *moves,
                                       size_t capacity,
                                       size_t *count,
                                       struct posname_error *error);

/**
 * Writes the canonical address of the game that plays `count` moves from `start`.
 *
 * `POSNAME_CHESS_NAME_SIZE + 4 * count` bytes are enough. `moves` may be NULL if there are none.
 * For a bad move, `error` has its ply.
 */
posname_status posname_chess_game_address(const struct posname_chess_position *start,
                                          const struct posname_chess_move *moves,
                                          size_t count,
                                          char *buffer,
                                          size_t size,
                                          struct posname_error *error);

/**
 * Makes a position from an engine's bitboards.
 *
 * If the board breaks a rule, `error->rule` says which, and `error->offset` is the square.
 */
posname_status posname_chess_from_bitboards(const struct posname_chess_bitboards *bitboards,
                                            const struct posname_chess_state *state,
                                            struct posname_chess_position *position,
                                            struct posname_error *error);

/**
 * Gives a position's bitboards and state, and whether it is check, mate or stalemate.
 */
posname_status posname_chess_inspect(const struct posname_chess_position *position,
                                     struct posname_chess_info *info);

/**
 * Reads a FEN of Chess960 or of standard chess. Rights are `KQkq` for the outermost rooks, or
 * the rooks' files.
 *
 * Only the `posname_chess960_` functions make positions that standard chess does not have, and
 * every `posname_chess_` function takes those. In them, castling is the king's move to his
 * rook's square, unless he is on the e-file and the rook is in a corner. Then it is given as his
 * two-square move, and taken in either form.
 */
posname_status posname_chess960_from_fen(const char *fen,
                                         size_t length,
                                         struct posname_chess_position *position,
                                         struct posname_error *error);

/**
 * Writes in words why `posname_chess960_from_fen` refuses a FEN, or "" if it does not.
 */
posname_status posname_chess960_explain_fen(const char *fen,
                                            size_t length,
                                            char *buffer,
                                            size_t size,
                                            struct posname_error *error);

/**
 * Like `posname_chess_from_name`, for either game.
 */
posname_status posname_chess960_from_name(const char *name,
                                          size_t length,
                                          struct posname_chess_position *position,
                                          struct posname_error *error);

/**
 * Like `posname_chess_from_address`, for an address that begins with `chess960` or `chess`.
 */
posname_status posname_chess960_from_address(const char *address,
                                             size_t length,
                                             struct posname_chess_position *position,
                                             struct posname_error *error);

/**
 * Like `posname_chess_read_game`, for an address that begins with `chess960` or `chess`.
 */
posname_status posname_chess960_read_game(const char *address,
                                          size_t length,
                                          struct posname_chess_position *start,
                                          struct posname_chess_move *moves,
                                          size_t capacity,
                                          size_t *count,
                                          struct posname_error *error);

/**
 * Like `posname_chess_unpack`, for either game.
 */
posname_status posname_chess960_unpack(const struct posname_chess_packed *packed,
                                       struct posname_chess_position *position,
                                       struct posname_error *error);

/**
 * Gives castling rights to the rooks of a bitboard, in place of those that a position has.
 *
 * So make the position from your board with no rights, and then call this. Each rook must be on
 * its first rank with its king, and at most one on each side of him. If not, `error->offset` is
 * its square.
 */
posname_status posname_chess960_set_castling(struct posname_chess_position *position,
                                             uint64_t rooks,
                                             struct posname_error *error);

/**
 * The rooks that have the right to castle, as a bitboard.
 */
posname_status posname_chess960_castling(const struct posname_chess_position *position,
                                         uint64_t *rooks);

/**
 * Lists the legal moves in index order. `capacity`, `count` and `error->needed` are in moves.
 */
posname_status posname_chess_legal_moves(const struct posname_chess_position *position,
                                         struct posname_chess_move *moves,
                                         size_t capacity,
                                         size_t *count,
                                         struct posname_error *error);

/**
 * Makes a position from an engine's array of 64 bytes, in which a1 is 0, b1 is 1 and h8 is 63.
 *
 * `codes` is 13 bytes: the engine's values for an empty square and then for `PNBRQKpnbrqk`. If
 * the board breaks a rule, `error->rule` says which, and `error->offset` is the square.
 */
posname_status posname_chess_from_mailbox(const void *squares,
                                          const void *codes,
                                          const struct posname_chess_state *state,
                                          struct posname_chess_position *position,
                                          struct posname_error *error);

/**
 * Like `posname_chess_from_mailbox`, for an array of `size` bytes with any layout.
 *
 * `codes` is 13 values of the cells' type. Cells that are off the board are not read. In an
 * error, the offset counts cells of this array. `state->en_passant` still counts from a1 = 0.
 */
posname_status posname_chess_from_cells(const void *cells,
                                        size_t size,
                                        const struct posname_chess_layout *layout,
                                        const void *codes,
                                        const struct posname_chess_state *state,
                                        struct posname_chess_position *position,
                                        struct posname_error *error);

/**
 * The index of a move: its place among the legal moves, from 0. Fails if it is illegal.
 */
posname_status posname_chess_move_index(const struct posname_chess_position *position,
                                        struct posname_chess_move move,
                                        uint16_t *index);

/**
 * The move with an index. Fails as illegal unless the index is below the number of legal moves.
 */
posname_status posname_chess_move_at(const struct posname_chess_position *position,
                                     uint32_t index,
                                     struct posname_chess_move *move);

/**
 * Plays a move, and gives the index that it had. Fails if it is illegal.
 *
 * `index` may be NULL, which is much quicker.
 */
posname_status posname_chess_play(struct posname_chess_position *position,
                                  struct posname_chess_move move,
                                  uint16_t *index);

/**
 * Reads a move in any notation: `Nf3`, `g1f3`, `Ng1-f3` or `Kt-KB3`.
 *
 * Fails if the name is malformed, fits no legal move, or fits several.
 */
posname_status posname_chess_read_move(const struct posname_chess_position *position,
                                       const char *name,
                                       size_t length,
                                       struct posname_chess_move *move,
                                       struct posname_error *error);

/**
 * Like `posname_chess_read_move` without descriptive notation, and so takes less flash.
 */
posname_status posname_chess_read_algebraic(const struct posname_chess_position *position,
                                            const char *name,
                                            size_t length,
                                            struct posname_chess_move *move,
                                            struct posname_error *error);

/**
 * Plays a move named as for `posname_chess_read_algebraic`, and gives it. `move` may be NULL.
 *
 * This is quicker than to read the move and then play it.
 */
posname_status posname_chess_play_algebraic(struct posname_chess_position *position,
                                            const char *name,
                                            size_t length,
                                            struct posname_chess_move *move,
                                            struct posname_error *error);

/**
 * Writes a move in standard algebraic notation, such as `Nf3+`. Fails if it is illegal.
 */
posname_status posname_chess_san(const struct posname_chess_position *position,
                                 struct posname_chess_move move,
                                 char *buffer,
                                 size_t size,
                                 struct posname_error *error);

/**
 * Writes a move in descriptive notation, such as `N-KB3`. Fails if it is illegal.
 */
posname_status posname_chess_descriptive(const struct posname_chess_position *position,
                                         struct posname_chess_move move,
                                         char *buffer,
                                         size_t size,
                                         struct posname_error *error);

/**
 * Writes a move in UCI notation, such as `a7a8q`. It need not be legal anywhere.
 */
posname_status posname_chess_uci(struct posname_chess_move move,
                                 char *buffer,
                                 size_t size,
                                 struct posname_error *error);

/**
 * Packs a position. With over 32 men, it fails for capacity, with `POSNAME_CHESS_RULE_MEN`.
 */
posname_status posname_chess_pack(const struct posname_chess_position *position,
                                  struct posname_chess_packed *packed,
                                  struct posname_error *error);

/**
 * Unpacks a position of standard chess. Fails unless the bytes are exactly those of one.
 */
posname_status posname_chess_unpack(const struct posname_chess_packed *packed,
                                    struct posname_chess_position *position,
                                    struct posname_error *error);

/**
 * A position's key in a Polyglot opening book.
 *
 * Polyglot counts an en passant file whenever a pawn stands ready to capture, even illegally. A
 * position remembers that from a FEN, a board or a move, but not from a name or packed bytes.
 */
posname_status posname_chess_polyglot_key(const struct posname_chess_position *position,
                                          uint64_t *key);

/**
 * Plays a move, and turns `*key`, the Polyglot key before it, into the one after it.
 *
 * Fails if the move is illegal.
 */
posname_status posname_chess_polyglot_play(struct posname_chess_position *position,
                                           struct posname_chess_move move,
                                           uint64_t *key);

/**
 * The 16 bits that stand for a move in a Polyglot book. Fails if it is illegal.
 */
posname_status posname_chess_polyglot_write_move(const struct posname_chess_position *position,
                                                 struct posname_chess_move move,
                                                 uint16_t *bits);

/**
 * The move that 16 bits of a Polyglot book stand for. Fails if they are no legal move.
 */
posname_status posname_chess_polyglot_read_move(const struct posname_chess_position *position,
                                                uint16_t bits,
                                                struct posname_chess_move *move);

/**
 * A short sentence for `error->rule`. The text is static and never NULL.
 */
const char *posname_chess_rule_message(uint32_t rule);

/**
 * Checks an LL string, such as `55551133140220226630440060666606.8`, and gives its pieces.
 */
posname_status posname_burr_inspect(const char *assembly,
                                    size_t length,
                                    struct posname_burr_info *info,
                                    struct posname_error *error);

/**
 * The fewest moves that separate an assembly, the last included, or 0 if none do.
 *
 * Like every search, it fails if the text is no assembly or the workspace is too small.
 */
posname_status posname_burr_level(const char *assembly,
                                  size_t length,
                                  void *workspace,
                                  size_t workspace_size,
                                  uint32_t *level,
                                  struct posname_error *error);

/**
 * Writes an assembly's name: its LL string in the standard orientation. `turn` may be NULL.
 */
posname_status posname_burr_standardise(const char *assembly,
                                        size_t length,
                                        void *workspace,
                                        size_t workspace_size,
                                        char *buffer,
                                        size_t size,
                                        struct posname_burr_turn *turn,
                                        struct posname_error *error);

/**
 * Writes the standard Apart-Code of an assembly as it lies. It is empty at levels 0 and 1.
 */
posname_status posname_burr_apart_code(const char *assembly,
                                       size_t length,
                                       void *workspace,
                                       size_t workspace_size,
                                       char *buffer,
                                       size_t size,
                                       struct posname_error *error);

/**
 * Writes an assembly's AF line, with no line end. It solves every assembly of the same pieces.
 */
posname_status posname_burr_af_line(const char *assembly,
                                    size_t length,
                                    void *workspace,
                                    size_t workspace_size,
                                    char *buffer,
                                    size_t size,
                                    struct posname_error *error);

/**
 * Draws an assembly as plain text, layer by layer.
 */
posname_status posname_burr_draw(const char *assembly,
                                 size_t length,
                                 char *buffer,
                                 size_t size,
                                 struct posname_error *error);

/**
 * Writes the name of a set of six pieces, from an array of their six numbers in any order.
 *
 * Fails if a number is no piece, or `piece_length` is not 6, 8, 10 or 12.
 */
posname_status posname_burr_pieces_name(const uint16_t *numbers,
                                        uint32_t piece_length,
                                        char *buffer,
                                        size_t size,
                                        struct posname_error *error);

/**
 * Counts the assemblies and solutions of a set of pieces, such as `256-551-928-960-992-992`.
 */
posname_status posname_burr_pieces_solve(const char *pieces,
                                         size_t length,
                                         void *workspace,
                                         size_t workspace_size,
                                         struct posname_burr_counts *counts,
                                         struct posname_error *error);

/**
 * Writes the LL string of one assembly of a set of pieces. It is never mirrored.
 *
 * Fails unless `index`, from 0, is below the number of assemblies. Their order may differ between
 * versions.
 */
posname_status posname_burr_pieces_assemble(const char *pieces,
                                            size_t length,
                                            uint32_t index,
                                            char *buffer,
                                            size_t size,
                                            struct posname_error *error);

/**
 * Draws each piece of a set as plain text: its number, its top layer and its bottom layer.
 */
posname_status posname_burr_pieces_draw(const char *pieces,
                                        size_t length,
                                        char *buffer,
                                        size_t size,
                                        struct posname_error *error);

/**
 * Finds how an assembly comes apart, as it lies and with its own piece numbers.
 */
posname_status posname_burr_disassemble(const char *assembly,
                                        size_t length,
                                        void *workspace,
                                        size_t workspace_size,
                                        struct posname_burr_disassembly *disassembly,
                                        struct posname_error *error);

/**
 * Writes the steps of `posname_burr_disassemble` in words, one to a numbered line.
 */
posname_status posname_burr_draw_steps(const char *assembly,
                                       size_t length,
                                       void *workspace,
                                       size_t workspace_size,
                                       char *buffer,
                                       size_t size,
                                       struct posname_error *error);

/**
 * The number of puzzles in a deck. They are numbered from 0.
 *
 * A deck needs no alignment, and `deck_size` may count bytes past its end. Every function that
 * takes one fails as malformed if it is no deck or is cut short, and as unsupported if it needs
 * a later release.
 */
posname_status posname_deck_count(const void *deck,
                                  size_t deck_size,
                                  uint32_t *count,
                                  struct posname_error *error);

/**
 * Checks a whole deck against its checksum and its index. Fails as malformed if it is damaged.
 *
 * No damage makes any function crash or hang, but unchecked, a puzzle may open as another.
 */
posname_status posname_deck_check(const void *deck, size_t deck_size, struct posname_error *error);

/**
 * The game, title and rating of a puzzle.
 */
posname_status posname_deck_inspect(const void *deck,
                                    size_t deck_size,
                                    uint32_t number,
                                    struct posname_deck_label *label,
                                    struct posname_error *error);

/**
 * Opens a Go problem of a deck, and plays its lead-in if it has one. Fails with a bad argument if
 * there is no such Go problem.
 */
posname_status posname_go_puzzle_open(const void *deck,
                                      size_t deck_size,
                                      uint32_t number,
                                      struct posname_go_puzzle *puzzle,
                                      struct posname_error *error);

/**
 * Tries the solver's move, and plays the reply if the tree has one. An illegal move is no failure.
 */
posname_status posname_go_puzzle_play(struct posname_go_puzzle *puzzle,
                                      struct posname_go_point move,
                                      struct posname_go_answer *answer);

/**
 * The first right move. Fails with no move if the line is over or has gone wrong.
 */
posname_status posname_go_puzzle_hint(const struct posname_go_puzzle *puzzle,
                                      struct posname_go_point *move);

/**
 * Takes back the solver's last move, with its reply. Fails with no move if there is none.
 */
posname_status posname_go_puzzle_take_back(struct posname_go_puzzle *puzzle);

/**
 * Takes back every move of the solver's.
 */
posname_status posname_go_puzzle_restart(struct posname_go_puzzle *puzzle);

/**
 * Says how a Go problem stands.
 */
posname_status posname_go_puzzle_inspect(const struct posname_go_puzzle *puzzle,
                                         struct posname_go_puzzle_info *info);

/**
 * Writes the stones as they stand into the top left of an array, and leaves other cells alone.
 */
posname_status posname_go_puzzle_board(const struct posname_go_puzzle *puzzle,
                                       const struct posname_go_cells *layout,
                                       void *cells,
                                       size_t cells_size,
                                       struct posname_error *error);

/**
 * Writes the code of the problem as it was packed, with its fields, in a `POSNAME_GO_FORM_`.
 * `map` may be NULL.
 */
posname_status posname_go_puzzle_code(const struct posname_go_puzzle *puzzle,
                                      uint32_t form,
                                      char *buffer,
                                      size_t size,
                                      struct posname_go_map *map,
                                      struct posname_error *error);

/**
 * Paints a Go problem as it stands, with its last move. `cursor` may be NULL.
 *
 * If the board does not fit at 3 pixels a point, the part around the cursor is painted.
 */
posname_status posname_go_puzzle_paint(const struct posname_go_puzzle *puzzle,
                                       const struct posname_go_point *cursor,
                                       const struct posname_screen *screen,
                                       uint16_t first_row,
                                       void *pixels,
                                       size_t pixels_size);

/**
 * Paints a code, as `posname_go_puzzle_paint` does a puzzle. `cursor` and `last_move` may be NULL.
 */
posname_status posname_go_paint(const char *code,
                                size_t length,
                                const struct posname_go_point *cursor,
                                const struct posname_go_point *last_move,
                                const struct posname_screen *screen,
                                uint16_t first_row,
                                void *pixels,
                                size_t pixels_size,
                                struct posname_error *error);

/**
 * Opens a chess puzzle of a deck, and plays its lead-in if it has one. Fails with a bad argument if
 * there is no such chess puzzle.
 */
posname_status posname_chess_puzzle_open(const void *deck,
                                         size_t deck_size,
                                         uint32_t number,
                                         struct posname_chess_puzzle *puzzle,
                                         struct posname_error *error);

/**
 * Tries the solver's move, and plays the reply if the tree has one. An illegal move is no failure.
 */
posname_status posname_chess_puzzle_play(struct posname_chess_puzzle *puzzle,
                                         struct posname_chess_move move,
                                         struct posname_chess_answer *answer);

/**
 * The first right move. Fails with no move if the line is over or has gone wrong.
 */
posname_status posname_chess_puzzle_hint(const struct posname_chess_puzzle *puzzle,
                                         struct posname_chess_move *move);

/**
 * Takes back the solver's last move, with its reply. Fails with no move if there is none.
 */
posname_status posname_chess_puzzle_take_back(struct posname_chess_puzzle *puzzle);

/**
 * Takes back every move of the solver's.
 */
posname_status posname_chess_puzzle_restart(struct posname_chess_puzzle *puzzle);

/**
 * Says how a chess puzzle stands.
 */
posname_status posname_chess_puzzle_inspect(const struct posname_chess_puzzle *puzzle,
                                            struct posname_chess_puzzle_info *info);

/**
 * The position as it stands. A deck keeps no move counters, so they are those of a new game.
 */
posname_status posname_chess_puzzle_position(const struct posname_chess_puzzle *puzzle,
                                             struct posname_chess_position *position);

/**
 * The position that has the puzzle's name: as it was packed, before any lead-in.
 */
posname_status posname_chess_puzzle_problem(const struct posname_chess_puzzle *puzzle,
                                            struct posname_chess_position *position);

/**
 * Paints a chess puzzle as it stands, from the solver's side and with its last move.
 *
 * `cursor` and `selected` are squares, or `POSNAME_SCREEN_NO_SQUARE`.
 */
posname_status posname_chess_puzzle_paint(const struct posname_chess_puzzle *puzzle,
                                          uint8_t cursor,
                                          uint8_t selected,
                                          const struct posname_screen *screen,
                                          uint16_t first_row,
                                          void *pixels,
                                          size_t pixels_size);

/**
 * Paints a position of standard chess. With `marks` NULL, it is unmarked and White is below.
 */
posname_status posname_chess_paint(const struct posname_chess_position *position,
                                   const struct posname_chess_marks *marks,
                                   const struct posname_screen *screen,
                                   uint16_t first_row,
                                   void *pixels,
                                   size_t pixels_size);

/**
 * Opens a burr of a deck. Fails with a bad argument if there is no such burr.
 */
posname_status posname_burr_puzzle_open(const void *deck,
                                        size_t deck_size,
                                        uint32_t number,
                                        struct posname_burr_puzzle *puzzle,
                                        struct posname_error *error);

/**
 * Writes the burr's LL string, as it lies for its steps.
 */
posname_status posname_burr_puzzle_assembly(const struct posname_burr_puzzle *puzzle,
                                            char *buffer,
                                            size_t size,
                                            struct posname_error *error);

/**
 * Takes the next step, and gives it. Fails with no move once the burr is as far apart as it goes.
 */
posname_status posname_burr_puzzle_step(struct posname_burr_puzzle *puzzle,
                                        struct posname_burr_step *step);

/**
 * Takes back the last step. Fails with no move if there is none.
 */
posname_status posname_burr_puzzle_take_back(struct posname_burr_puzzle *puzzle);

/**
 * Takes back every step.
 */
posname_status posname_burr_puzzle_restart(struct posname_burr_puzzle *puzzle);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* POSNAME_H */
