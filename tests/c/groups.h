/* Checks the calls for groups on a seeded list and plan, against the rule said for a pair of plots. */

static void check_groups(uint8_t *plots, size_t length, uint16_t *members, size_t count, uint8_t *flags,
                         uint64_t *masks) {
    const valid_plan_groups groups = {1 + below(63), members, count};
    for (size_t at = 0; at < length; at++)
        plots[at] = below(2) ? 0 : below(20) ? groups.plants - below(2) : below(256);
    for (size_t at = 0, next = 0; at < count; at++) {
        next += below(length / 2 + 1);
        const bool ends = next >= length || at == count - 1;
        members[at] = ends ? VALID_PLAN_END_OF_GROUP : next;
        next = ends ? 0 : next + 1;
    }

    const uint32_t all = valid_plan_groups_conflicts(&groups, plots, length, flags);
    CHECK(valid_plan_groups_conflicts(&groups, plots, length, NULL) == all);
    CHECK(valid_plan_groups_all_candidates(&groups, plots, length, masks));
    uint32_t expected_all = 0;
    for (size_t own = 0; own < length; own++) {
        uint8_t expected = plots[own] > groups.plants ? VALID_PLAN_UNKNOWN_PLANT : 0;
        uint64_t fit = ((uint64_t)2 << groups.plants) - 2;
        for (size_t a = 0, start = 0; a < count; a++) {
            if (members[a] == VALID_PLAN_END_OF_GROUP) start = a + 1;
            for (size_t b = start; members[a] == own && members[b] != VALID_PLAN_END_OF_GROUP; b++) {
                const uint8_t other = plots[members[b]];
                if (a == b || other == 0 || other > groups.plants) continue;
                fit &= ~((uint64_t)1 << other);
                if (other == plots[own]) expected |= VALID_PLAN_EXTRA;
            }
        }
        CHECK(flags[own] == expected && masks[own] == fit);
        expected_all |= expected;
    }
    CHECK(all == expected_all);
}
