/*
 * posname: short, canonical, reversible names for Go problems, chess positions and games, and
 * six-piece burrs. MIT OR Apache-2.0. The manual is docs/c.md.
 *
 * This header has errors, and addresses of any game. It includes posname_go.h, posname_chess.h,
 * posname_burr.h and posname_deck.h, each of which has its functions first and then their types.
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
 * Made by cbindgen from ffi-c/src: edit that, and run scripts/headers.
 */
#ifndef POSNAME_H
#define POSNAME_H

#include <stddef.h>
#include <stdint.h>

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
 * A puzzle has no move to give as a hint or to take back, a burr has no further step, or a pixel
 * is off the board.
 */
#define POSNAME_ERROR_NO_MOVE 10

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A short sentence for any status. The text is static and never NULL.
 */
const char *posname_status_message(posname_status status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/**
 * The usual size of a workspace, in bytes: 512 states of a burr's search, at any alignment.
 */
#define POSNAME_WORKSPACE_SIZE 6148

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

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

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
                                            posname_error *error);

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
                                       posname_error *error);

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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

/**
 * The version of this header: major * 1000000 + minor * 1000 + patch.
 */
#define POSNAME_VERSION 1000

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The version of the library that is linked, in the form of `POSNAME_VERSION`.
 */
uint32_t posname_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#include "posname_go.h"
#include "posname_chess.h"
#include "posname_burr.h"
#include "posname_deck.h"

#endif
