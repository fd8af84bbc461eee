/* posname: six-piece burrs. MIT OR Apache-2.0. Made by cbindgen.
 * posname.h includes this, and has the rules that every function follows. */
#include "posname.h"

#ifndef POSNAME_BURR_H
#define POSNAME_BURR_H

struct posname_burr_info;
struct posname_burr_turn;
struct posname_burr_counts;
struct posname_burr_step;
struct posname_burr_disassembly;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Checks an LL string, such as `55551133140220226630440060666606.8`, and gives its pieces.
 */
posname_status posname_burr_inspect(const char *assembly,
                                    size_t length,
                                    struct posname_burr_info *info,
                                    posname_error *error);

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
                                  posname_error *error);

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
                                        posname_error *error);

/**
 * Writes the standard Apart-Code of an assembly as it lies. It is empty at levels 0 and 1.
 */
posname_status posname_burr_apart_code(const char *assembly,
                                       size_t length,
                                       void *workspace,
                                       size_t workspace_size,
                                       char *buffer,
                                       size_t size,
                                       posname_error *error);

/**
 * Writes an assembly's AF line, with no line end. It solves every assembly of the same pieces.
 */
posname_status posname_burr_af_line(const char *assembly,
                                    size_t length,
                                    void *workspace,
                                    size_t workspace_size,
                                    char *buffer,
                                    size_t size,
                                    posname_error *error);

/**
 * Draws an assembly as plain text, layer by layer.
 */
posname_status posname_burr_draw(const char *assembly,
                                 size_t length,
                                 char *buffer,
                                 size_t size,
                                 posname_error *error);

/**
 * Writes the name of a set of six pieces, from an array of their six numbers in any order.
 *
 * Fails if a number is no piece, or `piece_length` is not 6, 8, 10 or 12.
 */
posname_status posname_burr_pieces_name(const uint16_t *numbers,
                                        uint32_t piece_length,
                                        char *buffer,
                                        size_t size,
                                        posname_error *error);

/**
 * Counts the assemblies and solutions of a set of pieces, such as `256-551-928-960-992-992`.
 */
posname_status posname_burr_pieces_solve(const char *pieces,
                                         size_t length,
                                         void *workspace,
                                         size_t workspace_size,
                                         struct posname_burr_counts *counts,
                                         posname_error *error);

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
                                            posname_error *error);

/**
 * Draws each piece of a set as plain text: its number, its top layer and its bottom layer.
 */
posname_status posname_burr_pieces_draw(const char *pieces,
                                        size_t length,
                                        char *buffer,
                                        size_t size,
                                        posname_error *error);

/**
 * Finds how an assembly comes apart, as it lies and with its own piece numbers.
 */
posname_status posname_burr_disassemble(const char *assembly,
                                        size_t length,
                                        void *workspace,
                                        size_t workspace_size,
                                        struct posname_burr_disassembly *disassembly,
                                        posname_error *error);

/**
 * Writes the steps of `posname_burr_disassemble` in words, one to a numbered line.
 */
posname_status posname_burr_draw_steps(const char *assembly,
                                       size_t length,
                                       void *workspace,
                                       size_t workspace_size,
                                       char *buffer,
                                       size_t size,
                                       posname_error *error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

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

#endif
