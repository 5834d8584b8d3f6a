/* valid-plan: checks that no plant appears twice in a row, a column or a bed of a garden.
 *
 * This is the Sudoku rule on a partly filled grid (plot = cell, plant = digit, bed = box).
 *
 * A plan is 81 bytes, row by row, at any alignment. 0 is an empty plot, and 1 to 9 are plants:
 * numbers, not the characters '1' to '9'. A group is a row, a column or a 3x3 bed. A plan is
 * valid when every byte is at most 9 and no plant appears twice in a group, whether or not it
 * can be completed. Rows and columns count from 0.
 *
 * Never pass a board of int, or of any type wider than a byte. C only warns, and the call then
 * reads the board's first 81 bytes, so it may call an invalid board valid. Copy such a board to
 * uint8_t, and check that each value is 0 to 9: "Your own board" in docs/linking.md shows how.
 *
 * Every call is thread-safe: there is no set-up, heap, lock or kept pointer. A call reads and
 * writes exactly the bytes named. Outputs may be uninitialised, and must not overlap inputs.
 * For the stack that a call needs, see "Footprint" in docs/firmware.md, and "Time and memory" in
 * docs/rule.md.
 *
 * On a microcontroller, every call is usable in an interrupt handler. On ESP chips, though, this
 * code lies in flash: a handler that runs while flash is switched off may call it only after you
 * have placed the library in IRAM, and its constants in DRAM.
 *
 * The archives for operating systems use vector registers, which a kernel or its interrupt
 * handlers may not have saved. There, link a soft-float archive: x86_64-unknown-none or
 * aarch64-unknown-none-softfloat. A Linux kernel module cannot take any of the archives.
 *
 * Link with libvalid_plan.a or -lvalid_plan.
 *
 * SPDX-License-Identifier: MIT
 */

#ifndef VALID_PLAN_H
#define VALID_PLAN_H

/* Generated from crates/ffi/src/lib.rs by `make header`. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Not part of the interface: CMake, Meson and pkg-config name the core that the archive is for. */
#if defined(__ARM_ARCH) && ( \
    (defined(VALID_PLAN_INTERNAL_armv7) && __ARM_ARCH < 7) || \
    (defined(VALID_PLAN_INTERNAL_thumbv7m) && __ARM_ARCH_ISA_THUMB < 2) || \
    (defined(VALID_PLAN_INTERNAL_thumbv7em) && (__ARM_ARCH_ISA_THUMB < 2 || !defined(__ARM_FEATURE_DSP))) || \
    (defined(VALID_PLAN_INTERNAL_thumbv8m_base) && __ARM_ARCH < 8) || \
    (defined(VALID_PLAN_INTERNAL_thumbv8m_main) && (__ARM_ARCH_ISA_THUMB < 2 || __ARM_ARCH < 8)))
#error "This file is compiled for a smaller Arm core than the valid_plan archive, which would fault there. Choose the archive for your smallest core, as with -Dvalid_plan_TARGET=thumbv6m-none-eabi in CMake or -Dvalid_plan:target=thumbv6m-none-eabi in Meson."
#endif

/**
 * This header's version: `major << 16 | minor << 8 | patch`.
 */
#define VALID_PLAN_VERSION 66560

/**
 * The number of plots, and so of bytes, in a plan.
 */
#define VALID_PLAN_PLOTS 81

/**
 * Flag: the plot's plant repeats in its row.
 */
#define VALID_PLAN_ROW 1

/**
 * Flag: the plot's plant repeats in its column.
 */
#define VALID_PLAN_COLUMN 2

/**
 * Flag: the plot's plant repeats in its bed.
 */
#define VALID_PLAN_BED 4

/**
 * Flag: the plot's plant repeats on a main diagonal. Also the layout rule that forbids this.
 */
#define VALID_PLAN_DIAGONAL 8

/**
 * Flag: the plot's plant repeats in one of a list's groups. Since 1.2.0.
 */
#define VALID_PLAN_EXTRA 16

/**
 * Flag: the plot's byte is above the last plant. It never also counts as a repeat.
 */
#define VALID_PLAN_UNKNOWN_PLANT 64

/**
 * Result: an argument was refused, and nothing was written.
 */
#define VALID_PLAN_BAD_ARGUMENT 128

/**
 * Follows the last plot of each group in a list. Since 1.2.0.
 */
#define VALID_PLAN_END_OF_GROUP 65535

/**
 * A garden's shape. Give either `bed_rows` and `bed_columns`, or `beds`, and leave the rest 0:
 *
 * `valid_plan_layout six = { .side = 6, .bed_rows = 2, .bed_columns = 3 };`
 *
 * `valid_plan_layout jigsaw = { .side = 9, .beds = map, .rules = VALID_PLAN_DIAGONAL };`
 */
typedef struct valid_plan_layout {
  /**
   * From 1 to 63. A plan is `side * side` bytes, row by row, with plants 1 to `side`.
   */
  uint32_t side;
  /**
   * The height of rectangular beds. Beds of 1 by `side` give a Latin square.
   */
  uint32_t bed_rows;
  /**
   * The width of rectangular beds. Height times width is `side`.
   */
  uint32_t bed_columns;
  /**
   * Each plot's bed, from 0 to `side - 1`: `side * side` bytes. Each bed has `side` plots.
   */
  const uint8_t *beds;
  /**
   * 0, or `VALID_PLAN_DIAGONAL`. Any other bit is refused.
   */
  uint32_t rules;
} valid_plan_layout;

/**
 * Any no-repeat rule, on a plan of 1 to 65,535 plots: windows, cages, or a board of any shape.
 *
 * Each group names its plots by their numbers, in rising order, and then has
 * `VALID_PLAN_END_OF_GROUP`. A plot may be in any number of groups, or in none. The list or a
 * group may be empty. Since 1.2.0.
 *
 * `static const uint16_t corners[] = {0, 8, 72, 80, VALID_PLAN_END_OF_GROUP};`
 *
 * `valid_plan_groups groups = { .plants = 9, .members = corners, .count = 5 };`
 */
typedef struct valid_plan_groups {
  /**
   * The last plant, from 1 to 63.
   */
  uint32_t plants;
  /**
   * The groups, one after another. It may be null if `count` is 0.
   */
  const uint16_t *members;
  /**
   * How many numbers `members` has, with the ends.
   */
  size_t count;
} valid_plan_groups;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Whether the 81 bytes at `plots` are a valid plan. False if `plots` is null.
 *
 * To ask for a complete plan too: `valid_plan(p) && !memchr(p, 0, VALID_PLAN_PLOTS)`.
 *
 * Since 1.0.0.
 */
bool valid_plan(const uint8_t *plots);

/**
 * How many of the `count` plans at `plans`, 81 bytes each with no gap, are valid.
 *
 * Also writes `count` verdicts, unless `verdicts` is null.
 * Returns 0 and writes nothing if `plans` is null or `count * 81` is past `PTRDIFF_MAX`.
 *
 * Since 1.0.0.
 */
size_t valid_plan_batch(const uint8_t *plans, size_t count, bool *verdicts);

/**
 * Reads a plan from the `length` characters at `text`, into the 81 bytes at `plots`.
 *
 * Returns whether `text` is exactly 81 characters, each a digit or `.` for an empty plot. It
 * needs no NUL, and says nothing about repeats. False if either pointer is null.
 * After false, `plots` holds no plan: it is filled with unknown plants, and so is never valid.
 *
 * Since 1.1.0.
 */
bool valid_plan_parse(const char *text, size_t length, uint8_t *plots);

/**
 * What is wrong with the plan at `plots`: the OR of all its plots' flags, so 0 means valid.
 *
 * Also writes each plot's flags to the 81 bytes at `flags`, unless that is null. Every plot
 * that takes part in a repeat is flagged, the first one too.
 * Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `plots` is null.
 *
 * Since 1.0.0.
 */
uint32_t valid_plan_conflicts(const uint8_t *plots, uint8_t *flags);

/**
 * The plants that fit a plot: bit p is set when no other plot in its groups holds plant p.
 *
 * Bit 0 is never set. The plot's own value, bytes above 9 and repeats elsewhere don't matter.
 * To check a move: `valid_plan_candidates(plots, row, column) >> plant & 1`.
 * Returns 0 if `plots` is null, or `row` or `column` is above 8.
 *
 * Since 1.0.0.
 */
uint16_t valid_plan_candidates(const uint8_t *plots, size_t row, size_t column);

/**
 * Writes `valid_plan_candidates` of each plot to the 81 masks at `masks`: a game's pencil marks.
 *
 * A solver should ask this once for each step, and not `valid_plan_candidates` for each plot.
 * Returns true, or false and writes nothing if either pointer is null.
 *
 * Since 1.1.0.
 */
bool valid_plan_all_candidates(const uint8_t *plots, uint16_t *masks);

/**
 * The linked library's version, in the form of `VALID_PLAN_VERSION`.
 *
 * Since 1.0.0.
 */
uint32_t valid_plan_version(void);

/**
 * Like `valid_plan_conflicts`, for the `length` bytes at `plots` and at `flags`.
 *
 * Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `layout` is null or malformed,
 * `plots` is null, or `length` is not `side * side`.
 *
 * Since 1.0.0.
 */
uint32_t valid_plan_layout_conflicts(const struct valid_plan_layout *layout,
                                     const uint8_t *plots,
                                     size_t length,
                                     uint8_t *flags);

/**
 * Like `valid_plan_candidates`, for the `length` bytes at `plots`.
 *
 * Returns 0 for whatever `valid_plan_layout_conflicts` refuses, and if `row` or `column` is not
 * below `side`.
 *
 * Since 1.0.0.
 */
uint64_t valid_plan_layout_candidates(const struct valid_plan_layout *layout,
                                      const uint8_t *plots,
                                      size_t length,
                                      size_t row,
                                      size_t column);

/**
 * Like `valid_plan_batch`, for the plans that are packed in the `length` bytes at `plans`.
 *
 * The layout is checked once. Returns 0 and writes nothing if it is null or malformed, `plans`
 * is null, or `length` is no multiple of `side * side` or is past `PTRDIFF_MAX`.
 *
 * Since 1.1.0.
 */
size_t valid_plan_layout_batch(const struct valid_plan_layout *layout,
                               const uint8_t *plans,
                               size_t length,
                               bool *verdicts);

/**
 * Like `valid_plan_all_candidates`, for the `length` bytes at `plots` and `length` masks.
 *
 * Returns false and writes nothing for whatever `valid_plan_layout_conflicts` refuses, and if
 * `masks` is null.
 *
 * Since 1.1.0.
 */
bool valid_plan_layout_all_candidates(const struct valid_plan_layout *layout,
                                      const uint8_t *plots,
                                      size_t length,
                                      uint64_t *masks);

/**
 * Like `valid_plan_layout_conflicts`, for the listed groups only: it knows no rows, columns or
 * beds. The flags are `VALID_PLAN_EXTRA` and `VALID_PLAN_UNKNOWN_PLANT`.
 *
 * Returns `VALID_PLAN_BAD_ARGUMENT` and writes nothing if `groups` or `plots` is null, `plants`
 * or `length` is out of range, or the list is malformed: a number is not below `length` or does
 * not rise, or the last group has no end.
 *
 * Since 1.2.0.
 */
uint32_t valid_plan_groups_conflicts(const struct valid_plan_groups *groups,
                                     const uint8_t *plots,
                                     size_t length,
                                     uint8_t *flags);

/**
 * Like `valid_plan_layout_all_candidates`, for the listed groups only.
 *
 * Returns false and writes nothing for whatever `valid_plan_groups_conflicts` refuses, and if
 * `masks` is null.
 *
 * Since 1.2.0.
 */
bool valid_plan_groups_all_candidates(const struct valid_plan_groups *groups,
                                      const uint8_t *plots,
                                      size_t length,
                                      uint64_t *masks);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* VALID_PLAN_H */
