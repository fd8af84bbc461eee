/* posname: decks of puzzles, and 1-bit screens. MIT OR Apache-2.0. Made by cbindgen.
 * posname.h includes this, and has the rules that every function follows. */
#include "posname.h"

#ifndef POSNAME_DECK_H
#define POSNAME_DECK_H

struct posname_deck_label;
struct posname_go_puzzle;
struct posname_go_answer;
struct posname_progress;
struct posname_go_puzzle_info;
struct posname_screen;
struct posname_chess_puzzle;
struct posname_chess_answer;
struct posname_chess_puzzle_info;
struct posname_chess_marks;
struct posname_burr_puzzle;
struct posname_progress_info;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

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
                                  posname_error *error);

/**
 * Checks a whole deck against its checksum and its index. Fails as malformed if it is damaged.
 *
 * No damage makes any function crash or hang, but unchecked, a puzzle may open as another.
 */
posname_status posname_deck_check(const void *deck, size_t deck_size, posname_error *error);

/**
 * The game, title and rating of a puzzle.
 */
posname_status posname_deck_inspect(const void *deck,
                                    size_t deck_size,
                                    uint32_t number,
                                    struct posname_deck_label *label,
                                    posname_error *error);

/**
 * The number of the first puzzle with this rating or a higher one. With none, it is the number
 * of rated puzzles.
 *
 * It searches by halves, so the ratings must rise through the deck, with any unrated puzzles
 * last. `posname pack --sort` puts them so.
 */
posname_status posname_deck_find_rating(const void *deck,
                                        size_t deck_size,
                                        uint16_t rating,
                                        uint32_t *number,
                                        posname_error *error);

/**
 * A number that tells this deck from others, as for a record of which puzzles are solved.
 */
posname_status posname_deck_identity(const void *deck,
                                     size_t deck_size,
                                     uint32_t *identity,
                                     posname_error *error);

/**
 * Opens a Go problem of a deck, and plays its lead-in if it has one. Fails with a bad argument if
 * there is no such Go problem.
 */
posname_status posname_go_puzzle_open(const void *deck,
                                      size_t deck_size,
                                      uint32_t number,
                                      struct posname_go_puzzle *puzzle,
                                      posname_error *error);

/**
 * Tries the solver's move, and plays the reply if the tree has one. An illegal move is no failure.
 */
posname_status posname_go_puzzle_play(struct posname_go_puzzle *puzzle,
                                      posname_go_point move,
                                      struct posname_go_answer *answer);

/**
 * The first right move. Fails with no move if the line is over or has gone wrong.
 */
posname_status posname_go_puzzle_hint(const struct posname_go_puzzle *puzzle,
                                      posname_go_point *move);

/**
 * Takes back the solver's last move, with its reply. Fails with no move if there is none.
 */
posname_status posname_go_puzzle_take_back(struct posname_go_puzzle *puzzle);

/**
 * Takes back every move of the solver's.
 */
posname_status posname_go_puzzle_restart(struct posname_go_puzzle *puzzle);

/**
 * Restarts, with the defence that the seed chooses. A puzzle opens with seed 0.
 *
 * The seed counts round the defences, so it may be random or a count of tries. One round of them
 * lets the solver reach every right ending.
 */
posname_status posname_go_puzzle_vary(struct posname_go_puzzle *puzzle, uint32_t seed);

/**
 * How many ways the opponent has to defend. It is 1 if right moves never leave a choice.
 */
posname_status posname_go_puzzle_defences(const struct posname_go_puzzle *puzzle, uint32_t *count);

/**
 * Saves the puzzle as it stands.
 */
posname_status posname_go_puzzle_save(const struct posname_go_puzzle *puzzle,
                                      struct posname_progress *progress);

/**
 * Opens the puzzle that was saved, with its defence and its moves, which can be taken back.
 *
 * `verdict` may be NULL. It gets that of the last move, or `POSNAME_VERDICT_RIGHT` before any.
 * Fails as `posname_progress_inspect` does, or with a bad argument for another game's puzzle.
 */
posname_status posname_go_puzzle_resume(const void *deck,
                                        size_t deck_size,
                                        const struct posname_progress *progress,
                                        struct posname_go_puzzle *puzzle,
                                        uint8_t *verdict,
                                        posname_error *error);

/**
 * Says how a Go problem stands.
 */
posname_status posname_go_puzzle_inspect(const struct posname_go_puzzle *puzzle,
                                         struct posname_go_puzzle_info *info);

/**
 * Writes the stones as they stand into the top left of an array, and leaves other cells alone.
 */
posname_status posname_go_puzzle_board(const struct posname_go_puzzle *puzzle,
                                       const posname_go_cells *layout,
                                       void *cells,
                                       size_t cells_size,
                                       posname_error *error);

/**
 * Writes the code of the problem as it was packed, with its fields, in a `POSNAME_GO_FORM_`.
 * `map` may be NULL.
 */
posname_status posname_go_puzzle_code(const struct posname_go_puzzle *puzzle,
                                      uint32_t form,
                                      char *buffer,
                                      size_t size,
                                      posname_go_map *map,
                                      posname_error *error);

/**
 * Paints a Go problem as it stands, with its last move. `cursor` may be NULL.
 *
 * If the board does not fit at 7 pixels a point, the part around the cursor is painted, and a
 * dashed line marks each side where there is more. With no cursor, 5 pixels will do.
 */
posname_status posname_go_puzzle_paint(const struct posname_go_puzzle *puzzle,
                                       const posname_go_point *cursor,
                                       const struct posname_screen *screen,
                                       uint16_t first_row,
                                       void *pixels,
                                       size_t pixels_size);

/**
 * The point that `posname_go_puzzle_paint` puts at a pixel of the display, with the same `cursor`.
 * Fails with no move if the pixel is off the board.
 */
posname_status posname_go_puzzle_point_at(const struct posname_go_puzzle *puzzle,
                                          const posname_go_point *cursor,
                                          const struct posname_screen *screen,
                                          uint16_t x,
                                          uint16_t y,
                                          posname_go_point *point);

/**
 * Paints a code, as `posname_go_puzzle_paint` does a puzzle. `cursor` and `last_move` may be NULL.
 */
posname_status posname_go_paint(const char *code,
                                size_t length,
                                const posname_go_point *cursor,
                                const posname_go_point *last_move,
                                const struct posname_screen *screen,
                                uint16_t first_row,
                                void *pixels,
                                size_t pixels_size,
                                posname_error *error);

/**
 * Like `posname_go_puzzle_point_at`, for a code that `posname_go_paint` paints.
 */
posname_status posname_go_point_at(const char *code,
                                   size_t length,
                                   const posname_go_point *cursor,
                                   const struct posname_screen *screen,
                                   uint16_t x,
                                   uint16_t y,
                                   posname_go_point *point,
                                   posname_error *error);

/**
 * Opens a chess puzzle of a deck, and plays its lead-in if it has one. Fails with a bad argument if
 * there is no such chess puzzle.
 */
posname_status posname_chess_puzzle_open(const void *deck,
                                         size_t deck_size,
                                         uint32_t number,
                                         struct posname_chess_puzzle *puzzle,
                                         posname_error *error);

/**
 * Tries the solver's move, and plays the reply if the tree has one. An illegal move is no failure.
 */
posname_status posname_chess_puzzle_play(struct posname_chess_puzzle *puzzle,
                                         posname_chess_move move,
                                         struct posname_chess_answer *answer);

/**
 * The first right move. Fails with no move if the line is over or has gone wrong.
 */
posname_status posname_chess_puzzle_hint(const struct posname_chess_puzzle *puzzle,
                                         posname_chess_move *move);

/**
 * Takes back the solver's last move, with its reply. Fails with no move if there is none.
 */
posname_status posname_chess_puzzle_take_back(struct posname_chess_puzzle *puzzle);

/**
 * Takes back every move of the solver's.
 */
posname_status posname_chess_puzzle_restart(struct posname_chess_puzzle *puzzle);

/**
 * Restarts, with the defence that the seed chooses. A puzzle opens with seed 0.
 *
 * The seed counts round the defences, so it may be random or a count of tries. One round of them
 * lets the solver reach every right ending.
 */
posname_status posname_chess_puzzle_vary(struct posname_chess_puzzle *puzzle, uint32_t seed);

/**
 * How many ways the opponent has to defend. It is 1 if right moves never leave a choice.
 */
posname_status posname_chess_puzzle_defences(const struct posname_chess_puzzle *puzzle,
                                             uint32_t *count);

/**
 * Saves the puzzle as it stands.
 */
posname_status posname_chess_puzzle_save(const struct posname_chess_puzzle *puzzle,
                                         struct posname_progress *progress);

/**
 * Opens the puzzle that was saved, with its defence and its moves, which can be taken back.
 *
 * `verdict` may be NULL. It gets that of the last move, or `POSNAME_VERDICT_RIGHT` before any.
 * Fails as `posname_progress_inspect` does, or with a bad argument for another game's puzzle.
 */
posname_status posname_chess_puzzle_resume(const void *deck,
                                           size_t deck_size,
                                           const struct posname_progress *progress,
                                           struct posname_chess_puzzle *puzzle,
                                           uint8_t *verdict,
                                           posname_error *error);

/**
 * Says how a chess puzzle stands.
 */
posname_status posname_chess_puzzle_inspect(const struct posname_chess_puzzle *puzzle,
                                            struct posname_chess_puzzle_info *info);

/**
 * The position as it stands. A deck keeps no move counters, so they are those of a new game.
 */
posname_status posname_chess_puzzle_position(const struct posname_chess_puzzle *puzzle,
                                             posname_chess_position *position);

/**
 * The position that has the puzzle's name: as it was packed, before any lead-in.
 */
posname_status posname_chess_puzzle_problem(const struct posname_chess_puzzle *puzzle,
                                            posname_chess_position *position);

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
 * The square that `posname_chess_puzzle_paint` puts at a pixel of the display. Fails with no move
 * if the pixel is off the board.
 */
posname_status posname_chess_puzzle_square_at(const struct posname_chess_puzzle *puzzle,
                                              const struct posname_screen *screen,
                                              uint16_t x,
                                              uint16_t y,
                                              uint8_t *square);

/**
 * Paints a position of standard chess. With `marks` NULL, it is unmarked and White is below.
 */
posname_status posname_chess_paint(const posname_chess_position *position,
                                   const struct posname_chess_marks *marks,
                                   const struct posname_screen *screen,
                                   uint16_t first_row,
                                   void *pixels,
                                   size_t pixels_size);

/**
 * Like `posname_chess_puzzle_square_at`, for a board that `posname_chess_paint` paints. `marks`
 * may be NULL.
 */
posname_status posname_chess_square_at(const struct posname_chess_marks *marks,
                                       const struct posname_screen *screen,
                                       uint16_t x,
                                       uint16_t y,
                                       uint8_t *square);

/**
 * Opens a burr of a deck. Fails with a bad argument if there is no such burr.
 */
posname_status posname_burr_puzzle_open(const void *deck,
                                        size_t deck_size,
                                        uint32_t number,
                                        struct posname_burr_puzzle *puzzle,
                                        posname_error *error);

/**
 * Writes the burr's LL string, as it lies for its steps.
 */
posname_status posname_burr_puzzle_assembly(const struct posname_burr_puzzle *puzzle,
                                            char *buffer,
                                            size_t size,
                                            posname_error *error);

/**
 * Takes the next step, and gives it. Fails with no move once the burr is as far apart as it goes.
 */
posname_status posname_burr_puzzle_step(struct posname_burr_puzzle *puzzle,
                                        posname_burr_step *step);

/**
 * Takes back the last step. Fails with no move if there is none.
 */
posname_status posname_burr_puzzle_take_back(struct posname_burr_puzzle *puzzle);

/**
 * Takes back every step.
 */
posname_status posname_burr_puzzle_restart(struct posname_burr_puzzle *puzzle);

/**
 * Saves the burr as it stands.
 */
posname_status posname_burr_puzzle_save(const struct posname_burr_puzzle *puzzle,
                                        struct posname_progress *progress);

/**
 * Opens the burr that was saved, with its steps taken. Fails as `posname_progress_inspect` does,
 * or with a bad argument for another game's puzzle.
 */
posname_status posname_burr_puzzle_resume(const void *deck,
                                          size_t deck_size,
                                          const struct posname_progress *progress,
                                          struct posname_burr_puzzle *puzzle,
                                          posname_error *error);

/**
 * Checks saved progress against a deck, and says which puzzle it is of.
 *
 * Fails as malformed if the bytes are erased, half written or no progress at all, with a bad
 * argument if they are another deck's, and as unsupported if they need a later release.
 */
posname_status posname_progress_inspect(const void *deck,
                                        size_t deck_size,
                                        const struct posname_progress *progress,
                                        struct posname_progress_info *info,
                                        posname_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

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
 * In place of a square to mark, none.
 */
#define POSNAME_SCREEN_NO_SQUARE 64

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
 * Joined to an order with `|`, turns the picture a quarter clockwise within its area. Rows, bands,
 * the area and the pixel under a finger stay the display's own.
 */
#define POSNAME_SCREEN_TURN_RIGHT 16

/**
 * The same, for a half turn.
 */
#define POSNAME_SCREEN_TURN_HALF 32

/**
 * The same, for a quarter turn anticlockwise.
 */
#define POSNAME_SCREEN_TURN_LEFT 48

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
    posname_go_point reply;
} posname_go_answer;

/**
 * A puzzle's place, defence and moves, in bytes that may be stored. Every later release reads them.
 */
typedef struct posname_progress {
    /**
     * See docs/deck-format.md.
     */
    uint8_t bytes[24];
} posname_progress;

/**
 * How a Go problem stands.
 */
typedef struct posname_go_puzzle_info {
    /**
     * The board, which has room on its open sides for every line. A goal lasts until a move.
     */
    posname_go_info board;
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
    posname_go_point last_move;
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
     * A `POSNAME_SCREEN_` order, and perhaps a turn.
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
     * Its columns. Go needs at least 7 pixels each way, and chess 64.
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
    posname_chess_move reply;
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
    posname_chess_move last_move;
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
    posname_chess_move last_move;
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
 * Which puzzle some progress is of.
 */
typedef struct posname_progress_info {
    /**
     * The puzzle's number. `posname_deck_inspect` gives its game, and so what resumes it.
     */
    uint32_t number;
    /**
     * The seed that it was last varied with, or 0.
     */
    uint32_t seed;
} posname_progress_info;

#endif
