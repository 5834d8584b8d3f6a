/* Calls each function once on a full valid plan, in the order that footprint.py lists them. */
#include <valid_plan.h>

#ifndef BATCH
#define BATCH 1
#endif

bool baseline(const uint8_t *plots);

#define ROW(n) \
    n % 9 + 1, (n + 1) % 9 + 1, (n + 2) % 9 + 1, (n + 3) % 9 + 1, (n + 4) % 9 + 1, \
    (n + 5) % 9 + 1, (n + 6) % 9 + 1, (n + 7) % 9 + 1, (n + 8) % 9 + 1
static const uint8_t plots[BATCH * 81] = {ROW(0), ROW(3), ROW(6), ROW(1), ROW(4),
                                          ROW(7), ROW(2), ROW(5), ROW(8)};
static const valid_plan_layout layout = {.side = 9, .bed_rows = 3, .bed_columns = 3};
static uint8_t flags[81];
static bool verdicts[BATCH];

int main(void) {
    return !(baseline(plots) &&
             valid_plan(plots) &&
             valid_plan_batch(plots, BATCH, verdicts) == BATCH &&
             valid_plan_conflicts(plots, flags) == 0 &&
             valid_plan_candidates(plots, 0, 0) == 2 &&
             valid_plan_layout_conflicts(&layout, plots, 81, flags) == 0 &&
             valid_plan_layout_candidates(&layout, plots, 81, 0, 0) == 2 &&
             valid_plan_version() == VALID_PLAN_VERSION);
}
