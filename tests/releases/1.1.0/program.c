/* A program written against release 1.1.0, whose headers are beside it. None may ever change. */
#include <assert.h>
#include <string.h>
#include <valid_plan.h>

int main(void) {
    static const uint8_t beds[4] = {0, 0, 1, 1}, plans[2][4] = {{1, 2, 2, 0}, {1, 0, 0, 0}};
    const valid_plan_layout mapped = {2, 0, 0, beds, VALID_PLAN_DIAGONAL};
    const valid_plan_layout unknown_rule = {2, 1, 2, NULL, 16};
    char text[VALID_PLAN_PLOTS];
    uint8_t plots[VALID_PLAN_PLOTS];
    uint16_t masks[VALID_PLAN_PLOTS];
    uint64_t wide_masks[4];
    bool verdicts[2];

    assert(valid_plan_version() >= VALID_PLAN_VERSION && valid_plan_version() >> 16 == 1);

    memset(text, '.', sizeof text);
    text[0] = '7';
    assert(valid_plan_parse(text, sizeof text, plots) && plots[0] == 7 && plots[80] == 0);
    assert(valid_plan_all_candidates(plots, masks) && masks[0] == 0x3fe && masks[1] == 0x37e);
    assert(!valid_plan_parse(text, 80, plots) && !valid_plan(plots));

    assert(valid_plan_layout_batch(&mapped, (const uint8_t *)plans, 8, verdicts) == 1);
    assert(!verdicts[0] && verdicts[1]);
    assert(valid_plan_layout_all_candidates(&mapped, plans[1], 4, wide_masks));
    assert(wide_masks[0] == 6 && wide_masks[3] == 4);
    assert(valid_plan_layout_conflicts(&unknown_rule, plans[1], 4, NULL) == VALID_PLAN_BAD_ARGUMENT);
    return 0;
}
