/* The exhaustive and dead-page tests, on whichever kernel the delivered library chooses.
 * It needs no C library, so it also runs on the emulator that has AVX-512. */
#include "check.h"
#include "gardens.h"
#include "groups.h"

/* Two trays and a rest, and odd, so that like plans fall in different lanes. */
enum { BATCH = 67, MOST_PLANS = 130 };

struct plan {
    uint8_t plots[81];
};

static struct plan queue[BATCH];
static bool expected[BATCH];
static size_t queued, valid_plans;

static bool oracle(const uint8_t *plots) {
    static uint8_t planted[81];
    for (int a = 0, count = 0; a < 81; a++) {
        if (plots[a] == 0) continue;
        if (plots[a] > 9) return false;
        for (int i = 0; i < count; i++)
            if (plots[planted[i]] == plots[a] && shared_groups(a, planted[i])) return false;
        planted[count++] = a;
    }
    return true;
}

static void check_queue(void) {
    bool verdicts[BATCH];
    size_t count = valid_plan_batch(queue->plots, queued, verdicts);
    for (size_t i = 0; i < queued; i++) {
        CHECK(verdicts[i] == expected[i]);
        count -= expected[i];
    }
    CHECK(count == 0);
    queued = 0;
}

static void check(const struct plan *plan) {
    valid_plans += expected[queued] = oracle(plan->plots);
    CHECK(valid_plan(plan->plots) == expected[queued]);
    queue[queued++] = *plan;
    if (queued == BATCH) check_queue();
}

/* How many plans were valid since the last time. */
static size_t tally(void) {
    size_t count = valid_plans;
    valid_plans = 0;
    return count;
}

static void every_plan_with_two_plants(void) {
    for (int a = 0; a < 81; a++)
        for (int b = 0; b < a; b++) {
            struct plan plan = {{0}};
            for (plan.plots[a] = 1; plan.plots[a] <= 9; plan.plots[a]++)
                for (plan.plots[b] = 1; plan.plots[b] <= 9; plan.plots[b]++) check(&plan);
        }
    CHECK(tally() == 262440 - 810 * 9);
}

static void every_byte_in_every_plot(bool full) {
    for (int at = 0; at < 81; at++) {
        struct plan plan;
        for (int i = 0; i < 81; i++) plan.plots[i] = full ? full_plan(i, at) : 0;
        for (int byte = 0; byte < 256; byte++) plan.plots[at] = byte, check(&plan);
    }
    CHECK(tally() == 81 * (full ? 2 : 10));
}

/* Puts every multiset that starts with `set[0..length]` in a row, a column and a bed. */
static void every_multiset(uint8_t *set, int length) {
    if (length < 9) {
        for (set[length] = length ? set[length - 1] : 0; set[length] <= 9; set[length]++)
            every_multiset(set, length + 1);
        return;
    }
    struct plan row = {{0}}, column = {{0}}, bed = {{0}};
    const int group = below(9), first = below(9), step = 1 << below(6); /* No multiple of 3. */
    for (int i = 0; i < 9; i++) {
        const int at = (first + i * step) % 9;
        row.plots[group * 9 + at] = column.plots[at * 9 + group] = set[i];
        bed.plots[group / 3 * 27 + group % 3 * 3 + at / 3 * 9 + at % 3] = set[i];
    }
    check(&row), check(&column), check(&bed);
}

/* `size` bytes, `gap` bytes from a dead page that lies before or after them. */
static void *fenced(int slot, size_t size, size_t gap, bool before) {
    return board_island(slot) + (before ? gap : ISLAND - gap - size);
}

static void batches_against_dead_pages(bool before) {
    const valid_plan_layout latin = {.side = 9, .bed_rows = 1, .bed_columns = 9};
    for (size_t count = 0; count <= MOST_PLANS; count++) {
        uint8_t *plans = fenced(0, count * 81, 0, before);
        bool *verdicts = fenced(1, count, 0, before);
        for (size_t i = 0; i < count * 81; i++) plans[i] = full_plan(i % 81, i / 81);
        CHECK(valid_plan_batch(plans, count, verdicts) == count);
        CHECK(valid_plan_layout_batch(&latin, plans, count * 81, verdicts) == count);
        for (size_t lane = 0; lane < count; lane++) {
            uint8_t *plot = &plans[lane * 81 + below(81)], plant = *plot;
            *plot = plant % 9 + 1;
            CHECK(valid_plan_batch(plans, count, verdicts) == count - 1 && !verdicts[lane]);
            *plot = plant;
        }
    }
}

static void plans_against_dead_pages(size_t gap, bool before) {
    uint8_t *plots = fenced(0, 81, gap, before), *flags = fenced(1, 81, gap, before);
    uint16_t *masks = fenced(1, 81 * 2, gap * 2, before);
    uint64_t *wide_masks = fenced(1, 81 * 8, gap * 8, before);
    uint8_t *map = fenced(2, 81, gap, before);
    for (int i = 0; i < 81; i++) map[i] = i % 80 ? '.' : '9';
    CHECK(valid_plan_parse((const char *)map, 81, plots));
    CHECK(valid_plan(plots) && valid_plan_conflicts(plots, flags) == 0);
    CHECK(valid_plan_candidates(plots, 8, 8) == 0x3fe);
    CHECK(valid_plan_all_candidates(plots, masks) && masks[79] == 0x1fe);

    for (int i = 0; i < 81; i++) map[i] = i % 9;
    const valid_plan_layout layout = {.side = 9, .beds = map, .rules = VALID_PLAN_DIAGONAL};
    CHECK(valid_plan_layout_conflicts(&layout, plots, 81, flags) == VALID_PLAN_DIAGONAL);
    CHECK(valid_plan_layout_candidates(&layout, plots, 81, 8, 8) == 0x1fe);
    CHECK(valid_plan_layout_all_candidates(&layout, plots, 81, wide_masks) && wide_masks[80] == 0x1fe);

    plots[72] = 9;
    CHECK(valid_plan_conflicts(plots, flags) == (VALID_PLAN_ROW | VALID_PLAN_COLUMN));
}

static void gardens_against_dead_pages(bool before) {
    for (size_t side = 1; side <= 33; side += side == 17 ? 14 : 1) {
        const size_t area = side * side;
        check_every_shape(side, (struct room){fenced(0, area, 0, before), fenced(1, area, 0, before),
                                              fenced(2, area, 0, before), fenced(3, 8 * area, 0, before)});
    }
}

static void lists_against_dead_pages(bool before) {
    for (size_t length = 1; length <= 100; length++) {
        const size_t count = below(100);
        check_groups(fenced(0, length, 0, before), length, fenced(1, 2 * count, 0, before), count,
                     fenced(2, length, 0, before), fenced(3, 8 * length, 0, before));
    }
}

int main(void) {
    uint8_t set[9];
    every_plan_with_two_plants();
    every_byte_in_every_plot(false);
    every_byte_in_every_plot(true);
    every_multiset(set, 0);
    CHECK(tally() == 3 << 9);
    check_queue();
    for (int before = 0; before < 2; before++) {
        batches_against_dead_pages(before);
        gardens_against_dead_pages(before);
        lists_against_dead_pages(before);
        for (size_t gap = 0; gap < 64; gap++) plans_against_dead_pages(gap, before);
    }
    return conclude("exhaustive.c");
}
