/* Checks every C function on the shared vectors, a seeded sweep and bad arguments.
 * It needs no C library, so the same file runs on hosts and on every microcontroller. */
#include <valid_plan.h>

#ifdef __AVR__
#define ROM __flash
enum { ROUNDS = 10, BATCH = 2 };
#else
#define ROM
enum { ROUNDS = 12, BATCH = 35 };
#endif

void board_print(const char *text);

static const ROM uint8_t vectors[] = {
#include "vectors.inc"
};

static uint8_t plots[144], flags[145], expected[144];
static int failed_line;

#define CHECK(condition) ((condition) || failed_line ? (void)0 : (void)(failed_line = __LINE__))

static const valid_plan_layout standard = {9, 3, 3, NULL, 0};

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
        } else {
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

static unsigned below(unsigned limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (uint16_t)(state >> 16) % limit;
}

static uint8_t shared_groups(int a, int b) {
    if (a == b) return 0;
    return (a / 9 == b / 9 ? VALID_PLAN_ROW : 0) | (a % 9 == b % 9 ? VALID_PLAN_COLUMN : 0) |
           (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3 ? VALID_PLAN_BED : 0);
}

/* Makes a plan with up to two disturbed plots, and checks it against the pairwise rule. */
static bool check_random_plan(void) {
    unsigned shift = below(9), density = 20 + below(100), probe = below(81), fit = 0x3fe;
    for (int i = 0; i < 81; i++)
        plots[i] = below(100) < density ? 1 + (i + i / 9 * 3 + i / 27 + shift) % 9 : 0;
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

static void check_sweep(void) {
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
        all_valid += count;
    }
    CHECK(all_valid > 0 && all_valid < ROUNDS * BATCH);
}

static void check_refused(const valid_plan_layout *layout, const uint8_t *bytes, size_t length) {
    CHECK(valid_plan_layout_conflicts(layout, bytes, length, flags) == VALID_PLAN_BAD_ARGUMENT);
    CHECK(valid_plan_layout_candidates(layout, bytes, length, 0, 0) == 0);
}

static void check_bad_arguments(void) {
    static const uint8_t good[] = {0, 0, 1, 1}, uneven[] = {0, 0, 0, 1}, high[] = {0, 0, 2, 2};
    static const ROM valid_plan_layout malformed[] = {
        {2, 0, 0, NULL, 0}, {2, 2, 2, NULL, 0},   {2, 1, 1, NULL, 0},     {2, 257, 2, NULL, 0},
        {2, 1, 2, good, 0}, {2, 0, 2, good, 0},   {2, 0, 0, uneven, 0},   {2, 0, 0, high, 0},
        {2, 1, 2, NULL, 1}, {258, 1, 2, NULL, 0}, {2, 1, 2, NULL, 0x108}, {0x10002, 1, 2, NULL, 0},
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

    bool verdict = false;
    CHECK(!valid_plan(NULL));
    CHECK(valid_plan_batch(NULL, 1, &verdict) == 0 && valid_plan_batch(plots, 0, &verdict) == 0);
    CHECK(valid_plan_batch(plots, PTRDIFF_MAX / 81 + 1, &verdict) == 0);
    CHECK(valid_plan_batch(plots, SIZE_MAX / 81 + 1, &verdict) == 0 && !verdict);
    CHECK(valid_plan_conflicts(NULL, flags) == VALID_PLAN_BAD_ARGUMENT);
    CHECK(valid_plan_candidates(NULL, 0, 0) == 0 && valid_plan_candidates(plots, 9, 0) == 0);
    CHECK(valid_plan_candidates(plots, 0, 9) == 0 && valid_plan_candidates(plots, 256, 0) == 0);
    for (size_t i = 0; i < sizeof plots; i++) CHECK(flags[i] == 0xee);
}

int main(void) {
    CHECK(valid_plan_version() == VALID_PLAN_VERSION);
    check_vectors();
    check_sweep();
    check_bad_arguments();

    char line[] = {'0' + failed_line / 100, '0' + failed_line / 10 % 10, '0' + failed_line % 10, 0};
    board_print(failed_line ? "check.c: failed at line " : "check.c: passed");
    board_print(failed_line ? line : "");
    board_print("\n");
    return failed_line != 0;
}
