/* Checks the layout calls on a seeded plan, against the rule said for a pair of plots. */

/* Room for a plan, its map and its answers. `masks` may be null. */
struct room {
    uint8_t *plots, *map, *flags;
    uint64_t *masks;
};

static uint8_t shared_in(const valid_plan_layout *layout, const uint8_t *map, unsigned a, unsigned b) {
    const unsigned side = layout->side, last = side - 1;
    const bool falling = a / side == a % side && b / side == b % side;
    const bool rising = a / side + a % side == last && b / side + b % side == last;
    if (a == b) return 0;
    return (a / side == b / side ? VALID_PLAN_ROW : 0) | (a % side == b % side ? VALID_PLAN_COLUMN : 0) |
           (map[a] == map[b] ? VALID_PLAN_BED : 0) | (falling || rising ? layout->rules : 0);
}

/* A `height` of 0 stands for a random map. */
static void check_garden(unsigned side, unsigned height, struct room room) {
    const unsigned area = side * side, width = height ? side / height : 0;
    const valid_plan_layout layout = {side, height, width, height ? NULL : room.map, below(2) * VALID_PLAN_DIAGONAL};
    for (unsigned at = 0; at < area; at++) {
        room.plots[at] = 0;
        room.map[at] = height ? at / side / height * height + at % side / width : at % side;
        const unsigned other = height ? at : below(at + 1), bed = room.map[at];
        room.map[at] = room.map[other], room.map[other] = bed;
    }
    /* Few kinds of plant, so that some repeat: the first, the last two, and now and then any byte. */
    for (unsigned count = below(2 * side + 2); count > 0; count--)
        room.plots[below(area)] = below(16) ? (below(3) ? side - below(2) : 1) : below(256);

    const uint32_t all = valid_plan_layout_conflicts(&layout, room.plots, area, room.flags);
    CHECK(valid_plan_layout_conflicts(&layout, room.plots, area, NULL) == all);
    CHECK(valid_plan_layout_batch(&layout, room.plots, area, NULL) == !all);
    CHECK(!room.masks || valid_plan_layout_all_candidates(&layout, room.plots, area, room.masks));
    uint32_t expected_all = 0;
    for (unsigned a = 0; a < area; a++) {
        uint8_t expected = room.plots[a] > side ? VALID_PLAN_UNKNOWN_PLANT : 0;
        uint64_t fit = ((uint64_t)2 << side) - 2;
        for (unsigned b = 0; b < area; b++) {
            if (room.plots[b] == 0 || room.plots[b] > side) continue;
            const uint8_t shared = shared_in(&layout, room.map, a, b);
            if (shared) fit &= ~((uint64_t)1 << room.plots[b]);
            if (room.plots[a] == room.plots[b]) expected |= shared;
        }
        CHECK(room.flags[a] == expected && (!room.masks || room.masks[a] == fit));
        CHECK(valid_plan_layout_candidates(&layout, room.plots, area, a / side, a % side) == fit);
        expected_all |= expected;
    }
    CHECK(all == expected_all);
}

static void check_every_shape(unsigned side, struct room room) {
    for (unsigned height = 0; height <= side; height++)
        if (height == 0 || side % height == 0) check_garden(side, height, room);
}
