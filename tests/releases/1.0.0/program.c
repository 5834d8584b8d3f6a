/* A program written against release 1.0.0, whose header is beside it. Neither may ever change. */
#include <assert.h>
#include <valid_plan.h>

int main(void) {
    bool (*const valid)(const uint8_t *) = valid_plan;
    static const uint8_t plans[2][81] = {{1, 2}, {1, 1, [9] = 1, [80] = 10}};
    static const uint8_t beds[4] = {0, 0, 1, 1}, crossed[4] = {1, 0, 0, 1};
    const valid_plan_layout mapped = {2, 0, 0, beds, VALID_PLAN_DIAGONAL};
    const valid_plan_layout rectangles = {2, 1, 2, NULL, 0};
    uint8_t flags[81];
    bool verdicts[2];

    assert(VALID_PLAN_ROW == 1 && VALID_PLAN_COLUMN == 2 && VALID_PLAN_BED == 4);
    assert(VALID_PLAN_DIAGONAL == 8 && VALID_PLAN_UNKNOWN_PLANT == 64);
    assert(valid_plan_version() >= VALID_PLAN_VERSION && valid_plan_version() >> 16 == 1);

    assert(valid(plans[0]) && !valid(plans[1]) && !valid(NULL));
    assert(valid_plan_batch((const uint8_t *)plans, 2, verdicts) == 1 && verdicts[0] && !verdicts[1]);
    assert(valid_plan_conflicts(plans[1], flags) == 71 && flags[1] == 5 && flags[80] == 64);
    assert(valid_plan_conflicts(NULL, flags) == VALID_PLAN_BAD_ARGUMENT);
    assert(valid_plan_candidates(plans[0], 0, 2) == 0x3f8);

    assert(valid_plan_layout_conflicts(&mapped, crossed, 4, flags) == 8 && flags[3] == 8);
    assert(valid_plan_layout_conflicts(&rectangles, crossed, 4, NULL) == 0);
    assert(valid_plan_layout_conflicts(&rectangles, crossed, 3, NULL) == 128);
    assert(valid_plan_layout_candidates(&rectangles, crossed, 4, 0, 1) == 1 << 2);
    return 0;
}
