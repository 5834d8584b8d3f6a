/* Reads a line of 81 characters: 1 to 9 for plants, and 0 or . for an empty plot. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum reading { PLAN, END, MALFORMED };

static enum reading read_plan(FILE *file, uint8_t plots[81]) {
    char line[84];
    if (!fgets(line, sizeof line, file)) return ferror(file) ? MALFORMED : END;
    if (strspn(line, ".0123456789") != 81) return MALFORMED;
    const char *rest = line + 81;
    if (strcmp(rest, "\n") && strcmp(rest, "\r\n") && (*rest || !feof(file))) return MALFORMED;
    for (int i = 0; i < 81; i++) plots[i] = line[i] == '.' ? 0 : line[i] - '0';
    return PLAN;
}
