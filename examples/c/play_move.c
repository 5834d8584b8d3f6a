/* usage: play_move PUZZLE ROW COLUMN PLANT
 * One step of a game: sets a plant, brackets the clashes and pencils in what still fits. */
#include <stdio.h>
#include <string.h>
#include <valid_plan.h>

static bool is_digit(const char *word, char last) { return *word >= '0' && *word <= last && !word[1]; }

int main(int argc, char **argv) {
    uint8_t plots[VALID_PLAN_PLOTS], flags[VALID_PLAN_PLOTS];
    uint16_t marks[VALID_PLAN_PLOTS];
    if (argc != 5 || !is_digit(argv[2], '8') || !is_digit(argv[3], '8') || !is_digit(argv[4], '9')) {
        fputs("usage: play_move PUZZLE ROW COLUMN PLANT (rows and columns are 0 to 8)\n", stderr);
        return 2;
    }
    if (!valid_plan_parse(argv[1], strlen(argv[1]), plots)) {
        fputs("the puzzle is not 81 digits or dots\n", stderr);
        return 2;
    }
    plots[(*argv[2] - '0') * 9 + *argv[3] - '0'] = *argv[4] - '0';
    const bool clashes = valid_plan_conflicts(plots, flags);
    valid_plan_all_candidates(plots, marks);

    for (int at = 0; at < VALID_PLAN_PLOTS; at++) {
        int width = 0;
        if (plots[at]) width = printf(flags[at] ? "[%d]" : "(%d)", plots[at]);
        for (int plant = 1; plant <= 9 && !plots[at]; plant++)
            if (marks[at] >> plant & 1) width += printf("%d", plant);
        if (at % 9 == 8) putchar('\n');
        else printf("%*s", 10 - width, "");
    }
    puts(clashes ? "Some plants clash." : memchr(plots, 0, sizeof plots) ? "No clash." : "Complete.");
    return clashes;
}
