/* Checks every C function on the shared vectors, a seeded sweep and bad arguments.
 * It needs no C library, so the same file runs on hosts and on every microcontroller. */
#include "check.h"
#include "gardens.h"
#include "groups.h"

#ifdef __AVR__
#define ROM __flash
enum { ROUNDS = 10, BATCH = 2, MOST_MASKS = 16, MOST_SIDE = 9, LARGE_SIDE = 10 }; /* All in 2 KB of RAM. */
#else
#define ROM
enum { ROUNDS = 12, BATCH = 35, MOST_MASKS = 17 * 17, MOST_SIDE = 17, LARGE_SIDE = 32 };
#endif

static const ROM uint8_t vectors[] = {
#include "vectors.inc"
};

static uint8_t plots[144], flags[145], expected[144];

static const valid_plan_layout standard = {9, 3, 3, NULL, 0};

/* Kept out of line, so that a small chip never has both kinds of mask on its stack. */
__attribute__((noinline)) static void check_masks(void) {
    uint16_t masks[81];
    CHECK(valid_plan_all_candidates(plots, masks));
    for (size_t i = 0; i < 81; i++) CHECK(masks[i] == valid_plan_candidates(plots, i / 9, i % 9));
}

__attribute__((noinline)) static void check_layout_masks(const valid_plan_layout *layout) {
    uint64_t masks[MOST_MASKS];
    size_t side = layout->side, length = side * side;
    if (length > MOST_MASKS) return;
    CHECK(valid_plan_layout_all_candidates(layout, plots, length, masks));
    for (size_t i = 0; i < length; i++)
        CHECK(masks[i] == valid_plan_layout_candidates(layout, plots, length, i / side, i % side));
}

/* Compares the answers for `plots` with `expected` and `fit`. Returns the expected verdict. */
static bool check_plan(const valid_plan_layout *layout, size_t row, size_t column, uint64_t fit) {
    size_t length = layout->side * layout->side;
    uint32_t all = 0;
    for (size_t i = 0; i < length; i++) all |= expected[i];

    for (int nine = 0; nine <= (layout == &standard); nine++) {
        for (size_t i = 0; i <= length; i++) flags[i] = 0xee;
        if (nine) {
            CHECK(valid_plan(plots) == !all && valid_plan_batch(plots, 1, NULL) == !all);
            CHECK(valid_plan_conflicts(plots, NULL) == all);
            CHECK(valid_plan_conflicts(plots, flags) == all);
            CHECK(valid_plan_candidates(plots, row, column) == fit);
            check_masks();
        } else {
            bool verdict = all;
            CHECK(valid_plan_layout_batch(layout, plots, length, &verdict) == !all && verdict == !all);
            check_layout_masks(layout);
            CHECK(valid_plan_layout_conflicts(layout, plots, length, NULL) == all);
            CHECK(valid_plan_layout_conflicts(layout, plots, length, flags) == all);
            CHECK(valid_plan_layout_candidates(layout, plots, length, row, column) == fit);
        }
        for (size_t i = 0; i < length; i++) CHECK(flags[i] == expected[i]);
        CHECK(flags[length] == 0xee);
    }
    return !all;
}

static void check_vectors(void) {
    for (const ROM uint8_t *at = vectors; at < vectors + sizeof vectors;) {
        const ROM uint8_t *shape = at, *planted = shape + 1 + *shape, *probe = planted + 1 + *planted;
        at = probe + 1 + *probe;

        uint8_t map[16];
        valid_plan_layout own = {shape[1], shape[2], shape[3], *shape > 4 ? map : NULL, shape[4]};
        const valid_plan_layout *layout = *shape ? &own : &standard;
        for (int i = 4; i < *shape; i++) map[i - 4] = shape[i + 1];

        for (size_t i = 0; i < sizeof plots; i++) plots[i] = expected[i] = 0;
        for (const ROM uint8_t *plot = planted + 1; plot < probe; plot += 4) {
            plots[plot[0] * layout->side + plot[1]] = plot[2];
            expected[plot[0] * layout->side + plot[1]] = plot[3];
        }
        uint64_t fit = 0;
        for (const ROM uint8_t *plant = probe + 3; plant < at; plant++) fit |= 1u << *plant;
        check_plan(layout, probe[1], probe[2], fit);
    }
}

/* Makes a plan with up to two disturbed plots, and checks it against the pairwise rule. */
static bool check_random_plan(void) {
    unsigned shift = below(9), density = 20 + below(100), probe = below(81), fit = 0x3fe;
    for (int i = 0; i < 81; i++)
        plots[i] = below(100) < density ? full_plan(i, shift) : 0;
    for (unsigned n = below(3); n > 0; n--) plots[below(81)] = below(below(8) ? 10 : 256);

    for (int a = 0; a < 81; a++) {
        expected[a] = plots[a] > 9 ? VALID_PLAN_UNKNOWN_PLANT : 0;
        if (plots[a] == 0 || plots[a] > 9) continue;
        for (int b = 0; b < 81; b++)
            if (plots[a] == plots[b]) expected[a] |= shared_groups(a, b);
        if (shared_groups(a, probe)) fit &= ~(1u << plots[a]);
    }
    return check_plan(&standard, probe / 9, probe % 9, fit);
}

__attribute__((noinline)) static void check_sweep(void) {
    int all_valid = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t plans[BATCH * 81];
        bool valid[BATCH], verdicts[BATCH];
        size_t count = 0;
        for (int plan = 0; plan < BATCH; plan++) {
            count += valid[plan] = check_random_plan();
            verdicts[plan] = !valid[plan];
            for (int i = 0; i < 81; i++) plans[plan * 81 + i] = plots[i];
        }
        CHECK(valid_plan_batch(plans, BATCH, NULL) == count);
        CHECK(valid_plan_batch(plans, BATCH, verdicts) == count);
        for (int plan = 0; plan < BATCH; plan++) CHECK(verdicts[plan] == valid[plan]);
        for (int plan = 0; plan < BATCH; plan++) verdicts[plan] = !valid[plan];
        CHECK(valid_plan_layout_batch(&standard, plans, sizeof plans, verdicts) == count);
        for (int plan = 0; plan < BATCH; plan++) CHECK(verdicts[plan] == valid[plan]);
        all_valid += count;
    }
    CHECK(all_valid > 0 && all_valid < ROUNDS * BATCH);
}

/* Every side up to one past the widest vector, and one that needs the widest word. */
__attribute__((noinline)) static void check_gardens(void) {
    uint8_t plan[LARGE_SIDE * LARGE_SIDE], map[sizeof plan], found[sizeof plan];
    uint64_t masks[MOST_MASKS];
    for (unsigned side = 1; side <= MOST_SIDE; side++)
        check_every_shape(side, (struct room){plan, map, found, side * side <= MOST_MASKS ? masks : NULL});
    check_garden(LARGE_SIDE, 2, (struct room){plan, map, found, NULL});
    check_garden(LARGE_SIDE, 0, (struct room){plan, map, found, NULL});
}

__attribute__((noinline)) static void check_lists(void) {
    uint16_t members[24];
    uint64_t masks[16];
    for (int round = 0; round < 100; round++) check_groups(plots, 1 + below(16), members, below(25), flags, masks);
}

static void check_list_refused(const valid_plan_groups *groups, const uint8_t *bytes, size_t length) {
    uint64_t mask = 7;
    CHECK(valid_plan_groups_conflicts(groups, bytes, length, flags) == VALID_PLAN_BAD_ARGUMENT);
    CHECK(!valid_plan_groups_all_candidates(groups, bytes, length, &mask) && mask == 7);
}

static void check_bad_lists(void) {
    static const ROM uint16_t malformed[][3] = {
        {0, 4, 0xffff}, {1, 1, 0xffff}, {2, 1, 0xffff}, {0, 0xffff, 1}, {0, 0xfffe, 0xffff}};
    const uint16_t good[] = {0, 3, VALID_PLAN_END_OF_GROUP};
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        const uint16_t members[] = {malformed[i][0], malformed[i][1], malformed[i][2]};
        check_list_refused(&(valid_plan_groups){9, members, 3}, plots, 4);
    }
    valid_plan_groups groups = {9, good, 3};
    check_list_refused(NULL, plots, 4);
    check_list_refused(&groups, NULL, 4);
    check_list_refused(&groups, plots, 3);
    check_list_refused(&groups, plots, SIZE_MAX > 65535 ? (size_t)65540 : 0);
    CHECK(!valid_plan_groups_all_candidates(&groups, plots, 4, NULL));
    groups.count = SIZE_MAX, check_list_refused(&groups, plots, 4);
    groups.count = 3, groups.plants = 0, check_list_refused(&groups, plots, 4);
    groups.plants = 64, check_list_refused(&groups, plots, 4);
    groups.plants = 0x10009, check_list_refused(&groups, plots, 4);
    groups.plants = 9, groups.members = NULL, check_list_refused(&groups, plots, 4);
    groups.count = 0, check_list_refused(&groups, plots, 0);
    CHECK(valid_plan_groups_conflicts(&groups, plots, 4, NULL) == 0);
}

static void check_refused(const valid_plan_layout *layout, const uint8_t *bytes, size_t length) {
    CHECK(valid_plan_layout_conflicts(layout, bytes, length, flags) == VALID_PLAN_BAD_ARGUMENT);
    CHECK(valid_plan_layout_candidates(layout, bytes, length, 0, 0) == 0);
    uint64_t mask = 7;
    bool verdict = false;
    CHECK(!valid_plan_layout_all_candidates(layout, bytes, length, &mask) && mask == 7);
    CHECK(valid_plan_layout_batch(layout, bytes, length, &verdict) == 0 && !verdict);
}

static void check_parse(void) {
    char *text = (char *)expected;
    for (int i = 0; i < 82; i++) text[i] = i % 11 == 10 ? '.' : '0' + i % 11;
    plots[81] = 0xee;
    CHECK(valid_plan_parse(text, 81, plots) && plots[81] == 0xee);
    for (int i = 0; i < 81; i++) CHECK(plots[i] == i % 11 % 10);
    CHECK(!valid_plan_parse(text, 81, NULL));

    /* Whatever the cause, a refusal leaves no valid plan behind. */
    for (int cause = 0; cause < 4 + 81; cause++) {
        for (int i = 0; i < 82; i++) plots[i] = 0, text[i] = i == cause - 4 ? "/:-\xb0"[i % 4] : '.';
        size_t length = cause == 0 ? 80 : cause == 1 ? 82 : cause == 2 ? SIZE_MAX : 81;
        CHECK(!valid_plan_parse(cause == 3 ? NULL : text, length, plots) && !valid_plan(plots));
    }
}

static void check_bad_arguments(void) {
    static const uint8_t good[] = {0, 0, 1, 1}, uneven[] = {0, 0, 0, 1}, high[] = {0, 0, 2, 2};
    static const ROM valid_plan_layout malformed[] = {
        {2, 0, 0, NULL, 0}, {2, 2, 2, NULL, 0},   {2, 1, 1, NULL, 0},     {2, 257, 2, NULL, 0},
        {2, 1, 2, good, 0}, {2, 0, 2, good, 0},   {2, 0, 0, uneven, 0},   {2, 0, 0, high, 0},
        {2, 1, 2, NULL, 1}, {258, 1, 2, NULL, 0}, {2, 1, 2, NULL, 0x108}, {0x10002, 1, 2, NULL, 0},
        {2, 1, 2, NULL, 16}, {2, 1, 2, NULL, 24},
    };
    for (size_t i = 0; i < sizeof plots; i++) plots[i] = 0, flags[i] = 0xee;
    for (size_t i = 0; i < sizeof malformed / sizeof *malformed; i++) {
        valid_plan_layout layout = malformed[i];
        check_refused(&layout, plots, 4);
    }
    check_refused(&(valid_plan_layout){0, 0, 0, NULL, 0}, plots, 0);
    check_refused(&(valid_plan_layout){64, 8, 8, NULL, 0}, plots, 4096);
    check_refused(NULL, plots, 81);
    check_refused(&standard, NULL, 81);
    check_refused(&standard, plots, 80);
    check_refused(&standard, plots, 82);
    check_refused(&standard, plots, SIZE_MAX);
    CHECK(valid_plan_layout_candidates(&standard, plots, 81, 9, 0) == 0);
    CHECK(valid_plan_layout_candidates(&standard, plots, 81, 0, SIZE_MAX) == 0);

    check_bad_lists();

    bool verdict = false;
    CHECK(!valid_plan(NULL));
    CHECK(valid_plan_batch(NULL, 1, &verdict) == 0 && valid_plan_batch(plots, 0, &verdict) == 0);
    CHECK(valid_plan_batch(plots, PTRDIFF_MAX / 81 + 1, &verdict) == 0);
    CHECK(valid_plan_batch(plots, SIZE_MAX / 81 + 1, &verdict) == 0 && !verdict);
    CHECK(valid_plan_conflicts(NULL, flags) == VALID_PLAN_BAD_ARGUMENT);
    uint16_t mask = 7;
    CHECK(!valid_plan_all_candidates(NULL, &mask) && mask == 7 && !valid_plan_all_candidates(plots, NULL));
    CHECK(!valid_plan_layout_all_candidates(&standard, plots, 81, NULL));
    CHECK(valid_plan_layout_batch(&standard, plots, 0, &verdict) == 0);
    CHECK(valid_plan_layout_batch(&standard, plots, SIZE_MAX / 81 * 81, &verdict) == 0 && !verdict);
    CHECK(valid_plan_candidates(NULL, 0, 0) == 0 && valid_plan_candidates(plots, 9, 0) == 0);
    CHECK(valid_plan_candidates(plots, 0, 9) == 0 && valid_plan_candidates(plots, 256, 0) == 0);
    for (size_t i = 0; i < sizeof plots; i++) CHECK(flags[i] == 0xee);
}

int main(void) {
    CHECK(valid_plan_version() == VALID_PLAN_VERSION);
    check_vectors();
    check_sweep();
    check_gardens();
    check_lists();
    check_parse();
    check_bad_arguments();
    return conclude("check.c");
}
