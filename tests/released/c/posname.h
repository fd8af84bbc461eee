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
     * For later versions.
     */
    uint32_t reserved[2];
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
 * A move. Square 0 is a1, 1 is b1 and 63 is h8. Castling is the king's two-square move.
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
 * The text does not follow the format. `posname_error.offset` says where.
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
 * Writes a position's name. Its address is `chess/` and the name.
 */
posname_status posname_chess_name(const struct posname_chess_position *position,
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
 * Fails unless each occupied square has one role and one colour, and the position is possible.
 */
posname_status posname_chess_from_bitboards(const struct posname_chess_bitboards *bitboards,
                                            const struct posname_chess_state *state,
                                            struct posname_chess_position *position,
                                            struct posname_error *error);

/**
 * Makes a position from an engine's array of 64 bytes, in which a1 is 0, b1 is 1 and h8 is 63.
 *
 * `codes` is 13 bytes: the engine's values for an empty square and then for `PNBRQKpnbrqk`. Fails
 * if a square holds none of them (`error->offset` is the square), or the position is impossible.
 */
posname_status posname_chess_from_mailbox(const void *squares,
                                          const void *codes,
                                          const struct posname_chess_state *state,
                                          struct posname_chess_position *position,
                                          struct posname_error *error);

/**
 * Gives a position's bitboards and state, and whether it is check, mate or stalemate.
 */
posname_status posname_chess_inspect(const struct posname_chess_position *position,
                                     struct posname_chess_info *info);

/**
 * Lists the legal moves in index order. `capacity`, `count` and `error->needed` are in moves.
 */
posname_status posname_chess_legal_moves(const struct posname_chess_position *position,
                                         struct posname_chess_move *moves,
                                         size_t capacity,
                                         size_t *count,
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
 * Plays a move, and gives the index that it had. `index` may be NULL. Fails if it is illegal.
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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* POSNAME_H */
