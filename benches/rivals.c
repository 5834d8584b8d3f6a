/* The ten-minute C that each call but the 9x9 verdict is measured against. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static int bed_of(int row, int column) { return row / 3 * 3 + column / 3; }
static unsigned bit_of(uint8_t plot) { return plot <= 9 ? 1u << plot & 0x3fe : 0; }

bool rival_parse(const uint8_t *text, uint8_t *plots) {
    for (int at = 0; at < 81; at++) {
        if (text[at] != '.' && (text[at] < '0' || text[at] > '9')) return false;
        plots[at] = text[at] == '.' ? 0 : text[at] - '0';
    }
    return true;
}

uint8_t rival_conflicts(const uint8_t plots[9][9], uint8_t flags[9][9]) {
    uint16_t seen[3][9] = {{0}}, repeated[3][9] = {{0}};
    uint8_t all = 0;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const int index[3] = {row, column, bed_of(row, column)};
            for (int kind = 0; kind < 3; kind++) {
                repeated[kind][index[kind]] |= seen[kind][index[kind]] & bit_of(plots[row][column]);
                seen[kind][index[kind]] |= bit_of(plots[row][column]);
            }
        }
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const int index[3] = {row, column, bed_of(row, column)};
            uint8_t found = plots[row][column] > 9 ? 64 : 0;
            for (int kind = 0; kind < 3; kind++)
                found |= !!(repeated[kind][index[kind]] & bit_of(plots[row][column])) << kind;
            all |= flags[row][column] = found;
        }
    return all;
}

/* These two trust the plan to have no unknown plant, and are right for empty plots only. */
uint16_t rival_candidates(const uint8_t plots[9][9], size_t row, size_t column) {
    unsigned taken = 0;
    for (int i = 0; i < 9; i++)
        taken |= 1u << plots[row][i] | 1u << plots[i][column] |
                 1u << plots[row - row % 3 + i / 3][column - column % 3 + i % 3];
    return ~taken & 0x3fe;
}

void rival_all_candidates(const uint8_t plots[9][9], uint16_t masks[9][9]) {
    uint16_t in_row[9] = {0}, in_column[9] = {0}, in_bed[9] = {0};
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            in_row[row] |= 1u << plots[row][column];
            in_column[column] |= 1u << plots[row][column];
            in_bed[bed_of(row, column)] |= 1u << plots[row][column];
        }
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            masks[row][column] = 0x3fe & ~(in_row[row] | in_column[column] | in_bed[bed_of(row, column)]);
}

/* The textbook check for any garden, with a ready table of beds. */
bool rival_layout(const uint8_t *plots, const uint8_t *beds, size_t side, bool diagonals) {
    uint64_t in_column[side], in_bed[side], in_diagonal[2] = {0};
    for (size_t i = 0; i < side; i++) in_column[i] = in_bed[i] = 0;
    for (size_t row = 0; row < side; row++) {
        uint64_t in_row = 0;
        for (size_t column = 0; column < side; column++, plots++, beds++) {
            if (!*plots) continue;
            if (*plots > side) return false;
            const uint64_t bit = (uint64_t)1 << *plots;
            if (bit & (in_row | in_column[column] | in_bed[*beds])) return false;
            in_row |= bit, in_column[column] |= bit, in_bed[*beds] |= bit;
            for (int rising = 0; diagonals && rising < 2; rising++) {
                if (column != (rising ? side - 1 - row : row)) continue;
                if (bit & in_diagonal[rising]) return false;
                in_diagonal[rising] |= bit;
            }
        }
    }
    return true;
}
