/* posname: Go codes, keys and moves. MIT OR Apache-2.0. Made by cbindgen.
 * posname.h includes this, and has the rules that every function follows. */
#include "posname.h"

#ifndef POSNAME_GO_H
#define POSNAME_GO_H

struct posname_go_layout;
struct posname_go_point;
struct posname_go_fields;
struct posname_go_map;
struct posname_go_info;
struct posname_go_cells;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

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
                                 posname_error *error);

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
                                posname_error *error);

/**
 * Reads a code, and writes it again in a `POSNAME_GO_FORM_`. `map` may be NULL.
 */
posname_status posname_go_recode(const char *code,
                                 size_t length,
                                 uint32_t form,
                                 char *buffer,
                                 size_t size,
                                 struct posname_go_map *map,
                                 posname_error *error);

/**
 * Checks a code, and gives its size, edges and fields.
 */
posname_status posname_go_inspect(const char *code,
                                  size_t length,
                                  struct posname_go_info *info,
                                  posname_error *error);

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
                                 posname_error *error);

/**
 * Draws a code as lines of plain text: `X` is black, `O` is white, and the fields are in words.
 */
posname_status posname_go_draw(const char *code,
                               size_t length,
                               char *buffer,
                               size_t size,
                               posname_error *error);

/**
 * The code's point for a point of the board. Points outside the stripped grid map too, and a pass
 * stays a pass.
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
                              posname_error *error);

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
                               posname_error *error);

/**
 * The point of a board's code under which an opening book should keep a move.
 *
 * It is what `posname_go_map_to_code` gives, except on a symmetric board, where several points are
 * the same move: all of them then give the first in the code's reading order. A pass stays a pass.
 * The other arguments are those of `posname_go_key64_cells`.
 */
posname_status posname_go_canonical_point(const void *cells,
                                          size_t cells_size,
                                          const struct posname_go_cells *layout,
                                          uint32_t edges,
                                          const struct posname_go_fields *fields,
                                          uint32_t form,
                                          struct posname_go_point move,
                                          struct posname_go_point *point,
                                          posname_error *error);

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
                                       posname_error *error);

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
                                      posname_error *error);

/**
 * Like `posname_go_decode`, for cells of any size.
 */
posname_status posname_go_decode_cells(const char *code,
                                       size_t length,
                                       const struct posname_go_cells *layout,
                                       void *cells,
                                       size_t cells_size,
                                       posname_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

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

#endif
