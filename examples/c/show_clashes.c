/* usage: show_clashes FILE...
 * Checks the plan on the first line of each file, and shows the plots that clash. */
#include <stdio.h>
#include <string.h>
#include <valid_plan.h>

static void show_clashes(const uint8_t plots[81]) {
    uint8_t flags[81];
    valid_plan_conflicts(plots, flags);
    for (int i = 0; i < 81; i++) {
        printf(flags[i] ? "[%c]" : " %c ", plots[i] ? '0' + plots[i] : '.');
        if (i % 9 == 8) putchar('\n');
    }
    for (int i = 0; i < 81; i++) {
        const char *format = "(%d, %d): plant %d repeats in its %s\n";
        if (flags[i] & VALID_PLAN_ROW) printf(format, i / 9, i % 9, plots[i], "row");
        if (flags[i] & VALID_PLAN_COLUMN) printf(format, i / 9, i % 9, plots[i], "column");
        if (flags[i] & VALID_PLAN_BED) printf(format, i / 9, i % 9, plots[i], "bed");
    }
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        char line[128];
        uint8_t plots[VALID_PLAN_PLOTS];
        FILE *file = fopen(argv[i], "r");
        if (!file) {
            perror(argv[i]);
            return 2;
        }
        if (!fgets(line, sizeof line, file) || !valid_plan_parse(line, strcspn(line, "\r\n"), plots)) {
            fprintf(stderr, "%s: line 1: expected 81 digits or dots\n", argv[i]);
            return 2;
        }
        fclose(file);

        bool valid = valid_plan(plots);
        printf("%s: %s\n", argv[i], valid ? "valid" : "invalid");
        if (!valid) show_clashes(plots);
    }
    return 0;
}
