/* What the library is measured against: for each call, the C that a user would write in ten minutes. */
#include <valid_plan.h>

/* A rival is called as the library is. The compiler may not fit it to its caller. */
#ifndef RIVAL
#define RIVAL __attribute__((noinline, noclone))
#endif

/* The textbook check: one pass, with a bit mask for each of the 27 groups. */
RIVAL bool baseline(const uint8_t *plots) {
    static const uint8_t third[9] = {0, 0, 0, 1, 1, 1, 2, 2, 2}; /* Small chips cannot divide. */
    uint16_t in_row[9] = {0}, in_column[9] = {0}, in_bed[9] = {0};
    for (int row = 0; row < 9; row++) {
        for (int column = 0; column < 9; column++) {
            unsigned plant = *plots++;
            if (!plant) continue;
            if (plant > 9) return false;
            uint16_t bit = 1u << plant, *bed = &in_bed[third[row] * 3 + third[column]];
            if (bit & (in_row[row] | in_column[column] | *bed)) return false;
            in_row[row] |= bit;
            in_column[column] |= bit;
            *bed |= bit;
        }
    }
    return true;
}

static int bed_of(int row, int column) { return row / 3 * 3 + column / 3; }
static unsigned bit_9x9(uint8_t plot) { return plot <= 9 ? 1u << plot & 0x3fe : 0; }

RIVAL uint8_t rival_9x9_conflicts(const uint8_t plots[9][9], uint8_t flags[9][9]) {
    uint16_t seen[3][9] = {{0}}, repeated[3][9] = {{0}};
    uint8_t all = 0;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const int index[3] = {row, column, bed_of(row, column)};
            for (int kind = 0; kind < 3; kind++) {
                repeated[kind][index[kind]] |= seen[kind][index[kind]] & bit_9x9(plots[row][column]);
                seen[kind][index[kind]] |= bit_9x9(plots[row][column]);
            }
        }
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const int index[3] = {row, column, bed_of(row, column)};
            uint8_t found = plots[row][column] > 9 ? 64 : 0;
            for (int kind = 0; kind < 3; kind++)
                found |= !!(repeated[kind][index[kind]] & bit_9x9(plots[row][column])) << kind;
            all |= flags[row][column] = found;
        }
    return all;
}

/* These two trust the plan to have no unknown plant, and are right for empty plots only. */
RIVAL uint16_t rival_9x9_candidates(const uint8_t plots[9][9], size_t row, size_t column) {
    unsigned taken = 0;
    for (int i = 0; i < 9; i++)
        taken |= 1u << plots[row][i] | 1u << plots[i][column] |
                 1u << plots[row - row % 3 + i / 3][column - column % 3 + i % 3];
    return ~taken & 0x3fe;
}

RIVAL void rival_9x9_all_candidates(const uint8_t plots[9][9], uint16_t masks[9][9]) {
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

/* The rest are for any garden up to side 31, and for a list of groups. Each trusts its table of beds
 * or its list, which the library checks in every call. */
struct garden {
    size_t side, height, width; /* A height of 0 stands for irregular beds. */
    const uint8_t *beds;
};

RIVAL bool rival_verdict(const struct garden *garden, const uint8_t *plots) {
    const size_t side = garden->side;
    const uint8_t *bed = garden->beds;
    uint32_t in_column[side], in_bed[side];
    for (size_t i = 0; i < side; i++) in_column[i] = in_bed[i] = 0;
    for (size_t row = 0; row < side; row++) {
        uint32_t in_row = 0;
        for (size_t column = 0; column < side; column++, plots++, bed++) {
            if (!*plots) continue;
            if (*plots > side) return false;
            const uint32_t bit = (uint32_t)1 << *plots;
            if (bit & (in_row | in_column[column] | in_bed[*bed])) return false;
            in_row |= bit, in_column[column] |= bit, in_bed[*bed] |= bit;
        }
    }
    return true;
}

static uint32_t bit_of(uint8_t plot, size_t last) { return plot && plot <= last ? (uint32_t)1 << plot : 0; }

RIVAL uint32_t rival_conflicts(const struct garden *garden, const uint8_t *plots, uint8_t *flags) {
    const size_t side = garden->side;
    uint32_t seen[3][side], repeated[3][side], all = 0;
    for (int kind = 0; kind < 3; kind++)
        for (size_t i = 0; i < side; i++) seen[kind][i] = repeated[kind][i] = 0;
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++) {
            const size_t index[3] = {row, column, garden->beds[at]};
            const uint32_t bit = bit_of(plots[at], side);
            for (int kind = 0; kind < 3; kind++) {
                repeated[kind][index[kind]] |= seen[kind][index[kind]] & bit;
                seen[kind][index[kind]] |= bit;
            }
        }
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++) {
            const uint32_t bit = bit_of(plots[at], side);
            all |= flags[at] = (repeated[0][row] & bit ? 1 : 0) | (repeated[1][column] & bit ? 2 : 0) |
                               (repeated[2][garden->beds[at]] & bit ? 4 : 0) | (plots[at] > side ? 64 : 0);
        }
    return all;
}

/* The rivals for candidates trust the plan to have no unknown plant, and are right for empty plots only. */
RIVAL void rival_all_candidates(const struct garden *garden, const uint8_t *plots, uint64_t *masks) {
    const size_t side = garden->side;
    uint32_t in_row[side], in_column[side], in_bed[side];
    for (size_t i = 0; i < side; i++) in_row[i] = in_column[i] = in_bed[i] = 0;
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++) {
            const uint32_t bit = (uint32_t)1 << plots[at];
            in_row[row] |= bit, in_column[column] |= bit, in_bed[garden->beds[at]] |= bit;
        }
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++)
            masks[at] = (((uint32_t)2 << side) - 2) & ~(in_row[row] | in_column[column] | in_bed[garden->beds[at]]);
}

RIVAL uint32_t rival_candidates(const struct garden *garden, const uint8_t *plots, size_t row, size_t column) {
    const size_t side = garden->side, height = garden->height, width = garden->width;
    uint32_t taken = 0;
    for (size_t i = 0; i < side; i++) taken |= (uint32_t)1 << plots[row * side + i] | (uint32_t)1 << plots[i * side + column];
    if (height) {
        const uint8_t *corner = plots + row / height * height * side + column / width * width;
        for (size_t down = 0; down < height; down++)
            for (size_t across = 0; across < width; across++) taken |= (uint32_t)1 << corner[down * side + across];
    } else {
        for (size_t at = 0; at < side * side; at++)
            if (garden->beds[at] == garden->beds[row * side + column]) taken |= (uint32_t)1 << plots[at];
    }
    return (((uint32_t)2 << side) - 2) & ~taken;
}

RIVAL bool rival_parse(const uint8_t *text, uint8_t *plots) {
    for (int at = 0; at < 81; at++) {
        if (text[at] != '.' && (text[at] < '0' || text[at] > '9')) return false;
        plots[at] = text[at] == '.' ? 0 : text[at] - '0';
    }
    return true;
}

RIVAL bool rival_list_verdict(const valid_plan_groups *groups, const uint8_t *plots) {
    uint64_t seen = 0;
    for (size_t i = 0; i < groups->count; i++) {
        if (groups->members[i] == VALID_PLAN_END_OF_GROUP) {
            seen = 0;
            continue;
        }
        const uint8_t plot = plots[groups->members[i]];
        if (plot > groups->plants) return false;
        const uint64_t bit = (uint64_t)1 << plot & ~(uint64_t)1;
        if (seen & bit) return false;
        seen |= bit;
    }
    return true;
}

RIVAL uint32_t rival_list_conflicts(const valid_plan_groups *groups, const uint8_t *plots, size_t length, uint8_t *flags) {
    uint32_t all = 0;
    for (size_t at = 0; at < length; at++) all |= flags[at] = plots[at] > groups->plants ? 64 : 0;
    for (const uint16_t *first = groups->members, *end; first < groups->members + groups->count; first = end + 1) {
        uint32_t seen = 0, repeated = 0;
        for (end = first; *end != VALID_PLAN_END_OF_GROUP; end++) {
            const uint32_t bit = (uint32_t)1 << (plots[*end] & 31) & ~(uint32_t)1;
            repeated |= seen & bit, seen |= bit;
        }
        for (; repeated && first < end; first++)
            if (repeated >> (plots[*first] & 31) & 1) all |= flags[*first] |= 16;
    }
    return all;
}

RIVAL void rival_list_candidates(const valid_plan_groups *groups, const uint8_t *plots, size_t length, uint64_t *masks) {
    for (size_t at = 0; at < length; at++) masks[at] = ((uint64_t)2 << groups->plants) - 2;
    for (const uint16_t *first = groups->members, *end; first < groups->members + groups->count; first = end + 1) {
        uint64_t seen = 0;
        for (end = first; *end != VALID_PLAN_END_OF_GROUP; end++) seen |= (uint64_t)1 << plots[*end];
        for (; first < end; first++) masks[*first] &= ~seen;
    }
}
