/* Calls each function on the plans that cost it most, for footprint.py to trace.
 *
 * A plot's cost depends only on whether it is empty, a plant, a repeat or an unknown plant. So the
 * worst plan is one of these, which each have plots of one kind throughout. */
#include <valid_plan.h>

#ifndef BATCH
#define BATCH 1
#endif

bool baseline(const uint8_t *plots);

enum kind { EMPTY, FULL, LAST_REPEATS, ALL_REPEAT, UNKNOWN, KINDS };

static uint8_t plots[BATCH * 81], map[81], flags[81];
static char text[81];
static uint16_t masks[81];
static uint64_t wide_masks[81];
static bool verdicts[BATCH];

/* Mapped beds with diagonals are the slowest layout of this size. */
static const valid_plan_layout layout = {.side = 9, .beds = map, .rules = VALID_PLAN_DIAGONAL};

/* The four windows of a 9x9 garden. */
#define STRIP(first) first, first + 1, first + 2
#define WINDOW(corner) STRIP(corner), STRIP(corner + 9), STRIP(corner + 18), VALID_PLAN_END_OF_GROUP
static const uint16_t members[] = {WINDOW(10), WINDOW(14), WINDOW(46), WINDOW(50)};
static const valid_plan_groups windows = {9, members, sizeof members / sizeof *members};

static void plant(enum kind kind) {
    static const uint8_t shifts[9] = {0, 3, 6, 1, 4, 7, 2, 5, 8};
    for (int row = 0, at = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++, at++) {
            const int full = shifts[row] + column < 9 ? shifts[row] + column + 1 : shifts[row] + column - 8;
            const uint8_t bytes[KINDS] = {0, full, at == 80 ? 1 : full, 9, 200};
            plots[at] = bytes[kind];
            text[at] = kind == EMPTY ? '.' : '0' + plots[at];
            map[at] = column;
        }
    }
}

/* Every call is made from here: footprint.py knows one by its return to `main`. */
int main(void) {
    int wrong = 0;
    for (enum kind kind = EMPTY; kind < KINDS; kind++) {
        const bool valid = kind <= FULL;
        plant(kind);
        wrong |= baseline(plots) != valid;
        wrong |= valid_plan(plots) != valid;
        wrong |= valid_plan_batch(plots, BATCH, verdicts) != (valid ? BATCH : BATCH - 1u);
        wrong |= valid_plan_parse(text, 81, flags) != (kind != UNKNOWN);
        wrong |= !valid_plan_conflicts(plots, flags) != valid;
        wrong |= !valid_plan_conflicts(plots, NULL) != valid;
        wrong |= !valid_plan_all_candidates(plots, masks);
        for (size_t row = 0; row < 9; row++)
            for (size_t column = 0; column < 9; column++)
                wrong |= valid_plan_candidates(plots, row, column) != masks[9 * row + column];
        wrong |= valid_plan_layout_batch(&layout, plots, 81, verdicts) !=
                 !valid_plan_layout_conflicts(&layout, plots, 81, flags);
        wrong |= !valid_plan_layout_all_candidates(&layout, plots, 81, wide_masks);
        wrong |= valid_plan_layout_candidates(&layout, plots, 81, 4, 4) != wide_masks[40];
        wrong |= valid_plan_groups_conflicts(&windows, plots, 81, flags) == VALID_PLAN_BAD_ARGUMENT;
        wrong |= !valid_plan_groups_all_candidates(&windows, plots, 81, wide_masks);
        wrong |= valid_plan_version() != VALID_PLAN_VERSION;
    }
    return wrong;
}
