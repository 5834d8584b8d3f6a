/* The tests' assertion, their closing line, and the rule said for a pair of plots. */
#include <valid_plan.h>

#include "board.h"

static int failed_line;

#define CHECK(condition) ((condition) || failed_line ? (void)0 : (void)(failed_line = __LINE__))

static int conclude(const char *file) {
    char line[] = {'0' + failed_line / 100, '0' + failed_line / 10 % 10, '0' + failed_line % 10, 0};
    board_print(file);
    board_print(failed_line ? ": failed at line " : ": passed");
    board_print(failed_line ? line : "");
    board_print("\n");
    return failed_line != 0;
}

/* A seeded random number. */
static inline unsigned below(unsigned limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (uint16_t)(state >> 16) % limit;
}

static inline uint8_t shared_groups(int a, int b) {
    if (a == b) return 0;
    return (a / 9 == b / 9 ? VALID_PLAN_ROW : 0) | (a % 9 == b % 9 ? VALID_PLAN_COLUMN : 0) |
           (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3 ? VALID_PLAN_BED : 0);
}

/* Plot `at` of a full valid plan. */
static uint8_t full_plan(int at, unsigned shift) { return 1 + (at + at / 9 * 3 + at / 27 + shift) % 9; }
