/* A program written against release 1.2.0, whose headers are beside it. None may ever change. */
#include <assert.h>
#include <valid_plan.h>

int main(void) {
    static const uint16_t members[] = {0, 2, VALID_PLAN_END_OF_GROUP, 1, 2, 3, VALID_PLAN_END_OF_GROUP};
    const valid_plan_groups groups = {3, members, 7}, unended = {3, members, 6};
    const uint8_t valid[5] = {1, 1, 2, 0, 2}, repeat[5] = {2, 1, 2, 0, 4};
    uint8_t flags[5];
    uint64_t masks[5];

    assert(valid_plan_version() >= VALID_PLAN_VERSION && valid_plan_version() >> 16 == 1);

    assert(valid_plan_groups_conflicts(&groups, valid, 5, NULL) == 0);
    assert(valid_plan_groups_conflicts(&groups, repeat, 5, flags) == (VALID_PLAN_EXTRA | VALID_PLAN_UNKNOWN_PLANT));
    assert(flags[0] == VALID_PLAN_EXTRA && flags[1] == 0 && flags[4] == VALID_PLAN_UNKNOWN_PLANT);
    assert(valid_plan_groups_conflicts(&unended, valid, 5, NULL) == VALID_PLAN_BAD_ARGUMENT);

    assert(valid_plan_groups_all_candidates(&groups, valid, 5, masks));
    assert(masks[0] == 0xa && masks[3] == 0x8 && masks[4] == 0xe);
    assert(!valid_plan_groups_all_candidates(&groups, valid, 3, masks));
    return 0;
}
