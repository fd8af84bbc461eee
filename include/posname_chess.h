/* posname: chess positions, moves and games. MIT OR Apache-2.0. Made by cbindgen.
 * posname.h includes this, and has the rules that every function follows. */
#include "posname.h"

#ifndef POSNAME_CHESS_H
#define POSNAME_CHESS_H

struct posname_chess_position;
struct posname_chess_move;
struct posname_chess_bitboards;
struct posname_chess_state;
struct posname_chess_info;
struct posname_chess_layout;
struct posname_chess_packed;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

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
                                       posname_error *error);

/**
 * Reads a FEN, with or without its counters, or a line of EPD.
 *
 * Fails if it is malformed or impossible, as with a castling right that the pieces rule out.
 */
posname_status posname_chess_from_fen(const char *fen,
                                      size_t length,
                                      struct posname_chess_position *position,
                                      posname_error *error);

/**
 * Writes in words why `posname_chess_from_fen` refuses a FEN, or "" if it does not.
 */
posname_status posname_chess_explain_fen(const char *fen,
                                         size_t length,
                                         char *buffer,
                                         size_t size,
                                         posname_error *error);

/**
 * Writes a position's name. `posname_chess_address` writes its address.
 */
posname_status posname_chess_name(const struct posname_chess_position *position,
                                  char *buffer,
                                  size_t size,
                                  posname_error *error);

/**
 * Writes a position's address: its name after `chess/`, or after `chess960/` if standard chess
 * does not have its castling rights.
 */
posname_status posname_chess_address(const struct posname_chess_position *position,
                                     char *buffer,
                                     size_t size,
                                     posname_error *error);

/**
 * Writes a position's FEN. It has an en passant square only if a capture there is legal.
 */
posname_status posname_chess_fen(const struct posname_chess_position *position,
                                 char *buffer,
                                 size_t size,
                                 posname_error *error);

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
                                  posname_error *error);

/**
 * Writes in words a proof that no game from the usual start reaches a position.
 *
 * It writes "" if it finds none, which means unknown and not reachable.
 */
posname_status posname_chess_unreachable(const struct posname_chess_position *position,
                                         char *buffer,
                                         size_t size,
                                         posname_error *error);

/**
 * Lists the legal moves in index order. `capacity`, `count` and `error->needed` are in moves.
 */
posname_status posname_chess_legal_moves(const struct posname_chess_position *position,
                                         struct posname_chess_move *moves,
                                         size_t capacity,
                                         size_t *count,
                                         posname_error *error);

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
                                       posname_error *error);

/**
 * Like `posname_chess_read_move` without descriptive notation, and so takes less flash.
 */
posname_status posname_chess_read_algebraic(const struct posname_chess_position *position,
                                            const char *name,
                                            size_t length,
                                            struct posname_chess_move *move,
                                            posname_error *error);

/**
 * Plays a move named as for `posname_chess_read_algebraic`, and gives it. `move` may be NULL.
 *
 * This is quicker than to read the move and then play it.
 */
posname_status posname_chess_play_algebraic(struct posname_chess_position *position,
                                            const char *name,
                                            size_t length,
                                            struct posname_chess_move *move,
                                            posname_error *error);

/**
 * Writes a move in standard algebraic notation, such as `Nf3+`. Fails if it is illegal.
 */
posname_status posname_chess_san(const struct posname_chess_position *position,
                                 struct posname_chess_move move,
                                 char *buffer,
                                 size_t size,
                                 posname_error *error);

/**
 * Writes a move in descriptive notation, such as `N-KB3`. Fails if it is illegal.
 */
posname_status posname_chess_descriptive(const struct posname_chess_position *position,
                                         struct posname_chess_move move,
                                         char *buffer,
                                         size_t size,
                                         posname_error *error);

/**
 * Writes a move in UCI notation, such as `a7a8q`. It need not be legal anywhere.
 */
posname_status posname_chess_uci(struct posname_chess_move move,
                                 char *buffer,
                                 size_t size,
                                 posname_error *error);

/**
 * Gives the position at the end of a chess address, such as `chess/e4/13` or `chess/4k51R3K3D`.
 *
 * For a bad move, `error` has its ply and offset.
 */
posname_status posname_chess_from_address(const char *address,
                                          size_t length,
                                          struct posname_chess_position *position,
                                          posname_error *error);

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
                                       posname_error *error);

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
                                          posname_error *error);

/**
 * Makes a position from an engine's bitboards.
 *
 * If the board breaks a rule, `error->rule` says which, and `error->offset` is the square.
 */
posname_status posname_chess_from_bitboards(const struct posname_chess_bitboards *bitboards,
                                            const struct posname_chess_state *state,
                                            struct posname_chess_position *position,
                                            posname_error *error);

/**
 * Gives a position's bitboards and state, and whether it is check, mate or stalemate.
 */
posname_status posname_chess_inspect(const struct posname_chess_position *position,
                                     struct posname_chess_info *info);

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
                                          posname_error *error);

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
                                        posname_error *error);

/**
 * Packs a position. With over 32 men, it fails for capacity, with `POSNAME_CHESS_RULE_MEN`.
 */
posname_status posname_chess_pack(const struct posname_chess_position *position,
                                  struct posname_chess_packed *packed,
                                  posname_error *error);

/**
 * Unpacks a position of standard chess. Fails unless the bytes are exactly those of one.
 */
posname_status posname_chess_unpack(const struct posname_chess_packed *packed,
                                    struct posname_chess_position *position,
                                    posname_error *error);

/**
 * A short sentence for `error->rule`. The text is static and never NULL.
 */
const char *posname_chess_rule_message(uint32_t rule);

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
                                         posname_error *error);

/**
 * Writes in words why `posname_chess960_from_fen` refuses a FEN, or "" if it does not.
 */
posname_status posname_chess960_explain_fen(const char *fen,
                                            size_t length,
                                            char *buffer,
                                            size_t size,
                                            posname_error *error);

/**
 * Like `posname_chess_from_name`, for either game.
 */
posname_status posname_chess960_from_name(const char *name,
                                          size_t length,
                                          struct posname_chess_position *position,
                                          posname_error *error);

/**
 * Like `posname_chess_from_address`, for an address that begins with `chess960` or `chess`.
 */
posname_status posname_chess960_from_address(const char *address,
                                             size_t length,
                                             struct posname_chess_position *position,
                                             posname_error *error);

/**
 * Like `posname_chess_read_game`, for an address that begins with `chess960` or `chess`.
 */
posname_status posname_chess960_read_game(const char *address,
                                          size_t length,
                                          struct posname_chess_position *start,
                                          struct posname_chess_move *moves,
                                          size_t capacity,
                                          size_t *count,
                                          posname_error *error);

/**
 * Like `posname_chess_unpack`, for either game.
 */
posname_status posname_chess960_unpack(const struct posname_chess_packed *packed,
                                       struct posname_chess_position *position,
                                       posname_error *error);

/**
 * Gives castling rights to the rooks of a bitboard, in place of those that a position has.
 *
 * So make the position from your board with no rights, and then call this. Each rook must be on
 * its first rank with its king, and at most one on each side of him. If not, `error->offset` is
 * its square.
 */
posname_status posname_chess960_set_castling(struct posname_chess_position *position,
                                             uint64_t rooks,
                                             posname_error *error);

/**
 * The rooks that have the right to castle, as a bitboard.
 */
posname_status posname_chess960_castling(const struct posname_chess_position *position,
                                         uint64_t *rooks);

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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/**
 * Room for the name, address or FEN of any chess position.
 */
#define POSNAME_CHESS_NAME_SIZE 112

/**
 * Room for the picture of any chess position.
 */
#define POSNAME_CHESS_PICTURE_SIZE 256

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

#endif
