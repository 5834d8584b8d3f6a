/* usage: check_lines FILE
 * Checks a file with one plan on each line. Exits 1 if some are invalid, and 2 on bad input. */
#include <stdio.h>
#include <string.h>
#include <valid_plan.h>

enum { BATCH = 1024, LONGEST_NOTE = 20 };
enum reading { PLAN, END, MALFORMED };

/* Reads a line with one plan. Short words beside it, such as a hash or a rating, are notes. */
static enum reading read_plan(FILE *file, uint8_t *plots) {
    char line[256];
    if (!fgets(line, sizeof line, file)) return ferror(file) ? MALFORMED : END;
    if (!strchr(line, '\n') && !feof(file)) return MALFORMED;
    int plans = 0;
    for (char *word = strtok(line, " \t\r\n"); word; word = strtok(NULL, " \t\r\n")) {
        if (strlen(word) <= LONGEST_NOTE) continue;
        if (!valid_plan_parse(word, strlen(word), plots)) return MALFORMED;
        plans++;
    }
    return plans == 1 ? PLAN : MALFORMED;
}

int main(int argc, char **argv) {
    static uint8_t plans[BATCH * VALID_PLAN_PLOTS];
    bool verdicts[BATCH];
    if (argc != 2) {
        fputs("usage: check_lines FILE\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        perror(argv[1]);
        return 2;
    }

    size_t lines = 0, valid = 0;
    enum reading reading = PLAN;
    while (reading == PLAN) {
        size_t count = 0;
        while (count < BATCH && (reading = read_plan(file, plans + count * VALID_PLAN_PLOTS)) == PLAN)
            count++;
        valid += valid_plan_batch(plans, count, verdicts);
        for (size_t i = 0; i < count; i++)
            if (!verdicts[i]) printf("line %zu: invalid\n", lines + i + 1);
        lines += count;
    }
    fclose(file);

    if (reading == MALFORMED || lines == 0) {
        fprintf(stderr, "%s: line %zu: expected one plan of 81 digits or dots\n", argv[1], lines + 1);
        return 2;
    }
    printf("%zu of %zu plans are valid\n", valid, lines);
    return valid != lines;
}
