/* Prints the rival's time over ours, with both times in nanoseconds. Run by `make bench-gardens`. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "races.h"

/* Too many plans for the branch predictor to learn. The two sides take turns, and their best counts. */
enum { PLANS = 4000 };
static int rounds = 200;
static uint8_t plans[PLANS * MOST_PLOTS];
static uint16_t members[81 * 4 * 3];

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

static void race(runner *theirs, runner *ours) {
    double best[2] = {1, 1};
    size_t sums[2] = {0};
    for (int round = 0; round < 2 * rounds; round++) {
        const double start = seconds();
        size_t sum = 0;
        for (size_t turn = 0; turn < PLANS; turn++) sum += (round % 2 ? ours : theirs)(plans + turn * area, turn);
        const double time = seconds() - start;
        if (time < best[round % 2]) best[round % 2] = time;
        sums[round % 2] = sum;
    }
    if (sums[0] != sums[1]) fputs("the library and its rival disagree\n", stderr), exit(1);
    printf(" %.1f (%.0f / %.0f) |", best[0] / best[1], best[0] * 1e9 / PLANS, best[1] * 1e9 / PLANS);
}

static void each_plan(void change(uint8_t *)) {
    for (size_t turn = 0; turn < PLANS; turn++) change(plans + turn * area);
}

static void race_in_garden(const char *name, size_t side, size_t height) {
    printf("\n| %s |", name);
    choose_garden(side, height);
    each_plan(plant);
    race(their_verdict, our_verdict);
    race(their_candidates, our_candidates);
    race(their_all_candidates, our_all_candidates);
    each_plan(overwrite_two_plots);
    race(their_conflicts, our_conflicts);
}

static void empty_repeats(uint8_t *plots) {
    valid_plan_groups_conflicts(&groups, plots, area, flags);
    for (size_t at = 0; at < area; at++) plots[at] *= !flags[at];
}

static void race_on_list(const char *name, size_t count) {
    printf("\n| %s |", name);
    choose_garden(9, 3);
    groups = (valid_plan_groups){9, members, count};
    each_plan(plant);
    each_plan(empty_repeats);
    race(their_list_verdict, our_list_verdict);
    race(their_list_candidates, our_list_candidates);
    each_plan(overwrite_two_plots);
    race(their_list_conflicts, our_list_conflicts);
}

static size_t list_windows(void) {
    size_t count = 0;
    for (int window = 0; window < 4; window++) {
        const int corner = (1 + window / 2 * 4) * 9 + 1 + window % 2 * 4;
        for (int i = 0; i < 9; i++) members[count++] = corner + i / 3 * 9 + i % 3;
        members[count++] = VALID_PLAN_END_OF_GROUP;
    }
    return count;
}

static size_t list_knights_moves(void) {
    size_t count = 0;
    for (int a = 0; a < 81; a++)
        for (int b = a; b < 81; b++)
            if (abs((a / 9 - b / 9) * (a % 9 - b % 9)) == 2)
                members[count++] = a, members[count++] = b, members[count++] = VALID_PLAN_END_OF_GROUP;
    return count;
}

int main(int argc, char **argv) {
    if (argc > 1) rounds = atoi(argv[1]);
    printf("| Garden | verdict | one plot's candidates | all candidates | conflicts |\n|---|---|---|---|---|");
    race_in_garden("6x6", 6, 2);
    race_in_garden("9x9, mapped beds", 9, 0);
    race_in_garden("16x16", 16, 4);
    printf("\n\n| List | verdict | all candidates | conflicts |\n|---|---|---|---|");
    race_on_list("four windows", list_windows());
    race_on_list("a knight's move: 224 pairs", list_knights_moves());
    puts("");
}
