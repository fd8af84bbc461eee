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
