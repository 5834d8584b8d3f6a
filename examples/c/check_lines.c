/* usage: check_lines FILE
 * Checks a file with one plan on each line. Exits 1 if some are invalid, and 2 on bad input. */
#include <valid_plan.h>

#include "read_plan.h"

enum { BATCH = 1024 };

int main(int argc, char **argv) {
    static uint8_t plans[BATCH * 81];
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
        while (count < BATCH && (reading = read_plan(file, plans + count * 81)) == PLAN) count++;
        valid += valid_plan_batch(plans, count, verdicts);
        for (size_t i = 0; i < count; i++)
            if (!verdicts[i]) printf("line %zu: invalid\n", lines + i + 1);
        lines += count;
    }
    fclose(file);

    if (reading == MALFORMED || lines == 0) {
        fprintf(stderr, "%s: line %zu: expected 81 digits or dots\n", argv[1], lines + 1);
        return 2;
    }
    printf("%zu of %zu plans are valid\n", valid, lines);
    return valid != lines;
}
