/* usage: samurai < BOARD
 * Checks a samurai board: five 9x9 gardens in a square of 21, of which the middle one shares its
 * corner beds with the others. BOARD has 21 lines, with digits for plants and dots for empty plots. */
#include <stdio.h>
#include <string.h>
#include <valid_plan.h>

enum { SIDE = 21, PLOTS = SIDE * SIDE, GARDENS = 5 };

static uint16_t members[GARDENS * 27 * (9 + 1)];
static size_t count;

/* Lists a rectangle of plots as a group. In reading order, their numbers rise. */
static void add_group(int top, int left, int height, int width) {
    for (int row = top; row < top + height; row++)
        for (int column = left; column < left + width; column++) members[count++] = row * SIDE + column;
    members[count++] = VALID_PLAN_END_OF_GROUP;
}

int main(void) {
    static const int corners[GARDENS][2] = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};
    for (int garden = 0; garden < GARDENS; garden++) {
        const int top = corners[garden][0], left = corners[garden][1];
        for (int i = 0; i < 9; i++) {
            add_group(top + i, left, 1, 9);
            add_group(top, left + i, 9, 1);
            add_group(top + i / 3 * 3, left + i % 3 * 3, 3, 3);
        }
    }

    uint8_t plots[PLOTS] = {0}, flags[PLOTS];
    char line[64];
    for (int row = 0; row < SIDE; row++) {
        const size_t width = fgets(line, sizeof line, stdin) ? strcspn(line, "\r\n") : 0;
        if (width == 0 || width > SIDE || strspn(line, "0123456789. ") != width) {
            fprintf(stderr, "line %d is not up to 21 digits, dots and spaces\n", row + 1);
            return 2;
        }
        for (size_t at = 0; at < width; at++) plots[row * SIDE + at] = line[at] > '0' ? line[at] - '0' : 0;
    }

    const valid_plan_groups groups = {.plants = 9, .members = members, .count = count};
    const uint32_t all = valid_plan_groups_conflicts(&groups, plots, PLOTS, flags);
    for (int at = 0; all == VALID_PLAN_EXTRA && at < PLOTS; at++)
        if (flags[at]) printf("(%d, %d): plant %d repeats\n", at / SIDE, at % SIDE, plots[at]);
    puts(all ? "invalid" : "valid");
    return all != 0;
}
