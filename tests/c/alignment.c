/* Calls every function with its arguments at each address that C allows. The answers must not
 * depend on the address. It is meant for a core that traps on an unaligned access. */
#include "check.h"

enum { MOST_SIDE = 16, MOST_PLOTS = MOST_SIDE * MOST_SIDE, PLANS = 2, WIDEST_ACCESS = 16 };

static uint8_t plot_room[PLANS * MOST_PLOTS + WIDEST_ACCESS], map_room[MOST_PLOTS + WIDEST_ACCESS];
static uint8_t flag_room[MOST_PLOTS + WIDEST_ACCESS];
static uint16_t half_room[81 + WIDEST_ACCESS];
static uint64_t mask_room[MOST_PLOTS + 1];
static uint32_t digest;

static void note(uint64_t answer) { digest = digest * 31 + (uint32_t)answer + (uint32_t)(answer >> 32); }

static void note_bytes(const void *answer, size_t length) {
    for (size_t i = 0; i < length; i++) note(((const uint8_t *)answer)[i]);
}

static void ask_standard(uint8_t *plots, uint8_t *flags, uint16_t *masks) {
    for (int repeat = 0; repeat < 2; repeat++) {
        for (int i = 0; i < PLANS * 81; i++) plots[i] = i % 4 ? 0 : full_plan(i % 81, 0);
        plots[1] = repeat;
        CHECK(valid_plan(plots) == !repeat);
        note(valid_plan_batch(plots, PLANS, (bool *)flags)), note_bytes(flags, PLANS);
        note(valid_plan_conflicts(plots, flags)), note_bytes(flags, 81);
        note(valid_plan_all_candidates(plots, masks)), note_bytes(masks, 81 * sizeof *masks);
        for (int i = 0; i < 81; i++) note(valid_plan_candidates(plots, i / 9, i % 9));
    }
    for (int i = 0; i < 81; i++) plots[i] += '0';
    CHECK(valid_plan_parse((char *)plots, 81, flags)), note_bytes(flags, 81);
    CHECK(!valid_plan_parse((char *)plots, 80, flags)), note_bytes(flags, 81);
}

static void ask_layout(valid_plan_layout layout, uint8_t *plots, uint8_t *flags, uint64_t *masks) {
    size_t length = layout.side * layout.side;
    for (size_t i = 0; i < PLANS * length; i++) plots[i] = i % 3 ? 0 : i % (layout.side + 1);
    note(valid_plan_layout_batch(&layout, plots, PLANS * length, (bool *)flags)), note_bytes(flags, PLANS);
    note(valid_plan_layout_conflicts(&layout, plots, length, flags)), note_bytes(flags, length);
    note(valid_plan_layout_candidates(&layout, plots, length, 1, 1));
    CHECK(valid_plan_layout_all_candidates(&layout, plots, length, masks));
    note_bytes(masks, length * sizeof *masks);
}

static void ask_groups(uint16_t *members, const uint8_t *plots, uint8_t *flags, uint64_t *masks) {
    for (int i = 0; i < 20; i++) members[i] = i % 10 == 9 ? VALID_PLAN_END_OF_GROUP : 3 * i;
    const valid_plan_groups groups = {MOST_SIDE, members, 20};
    note(valid_plan_groups_conflicts(&groups, plots, 81, flags)), note_bytes(flags, 81);
    CHECK(valid_plan_groups_all_candidates(&groups, plots, 81, masks));
    note_bytes(masks, 81 * sizeof *masks);
}

static uint32_t ask_all(int input_offset, int output_offset) {
    uint8_t *plots = plot_room + input_offset, *map = map_room + input_offset, *flags = flag_room + output_offset;
    uint64_t *masks = mask_room + output_offset % 2;
    digest = valid_plan_version();
    ask_standard(plots, flags, half_room + output_offset);
    for (int i = 0; i < 81; i++) map[i] = i % 9;
    ask_layout((valid_plan_layout){6, 2, 3, NULL, 0}, plots, flags, masks);
    ask_layout((valid_plan_layout){9, 0, 0, map, VALID_PLAN_DIAGONAL}, plots, flags, masks);
    ask_layout((valid_plan_layout){MOST_SIDE, 4, 4, NULL, 0}, plots, flags, masks);
    ask_groups(half_room + input_offset, plots, flags, masks);
    return digest;
}

int main(void) {
    const uint32_t first = ask_all(0, 0);
    for (int input = 0; input < WIDEST_ACCESS; input++)
        for (int output = 0; output < WIDEST_ACCESS; output++) CHECK(ask_all(input, output) == first);
    return conclude("alignment.c");
}
