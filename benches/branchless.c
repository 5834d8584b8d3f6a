/* The rivals of rivals.c once more, where they branch on what a plan holds, with no such branch.
 * A CPU cannot predict those, so on a host these are mostly the stronger ones. */
#include "rivals.c"

/* A plant's bit, and no bit for an empty plot. A byte above 31 gets another's, which does no harm,
 * since each caller notices such a byte by itself. */
static uint32_t bit_or_none(uint8_t plot) { return (uint32_t)1 << (plot & 31) & ~(uint32_t)1; }

/* Each plant is counted in four bits of its own, so a repeat shows in a group's sum. The highest
 * bits count the plots that are empty or have a known plant. */
#define KNOWN ((uint64_t)1 << 48)
#define ONE(plant) (KNOWN | (uint64_t)1 << 4 * (plant))
RIVAL bool branchless_9x9_verdict(const uint8_t *plots) {
    static const uint64_t one[256] = {KNOWN, ONE(1), ONE(2), ONE(3), ONE(4), ONE(5), ONE(6), ONE(7), ONE(8), ONE(9)};
    uint64_t in_column[9] = {0}, sums = 0, total = 0;
#pragma GCC unroll 3
    for (int band = 0; band < 3; band++) {
        uint64_t in_bed[3] = {0};
#pragma GCC unroll 3
        for (int row = 0; row < 3; row++) {
            uint64_t in_row = 0;
#pragma GCC unroll 9
            for (int column = 0; column < 9; column++) {
                const uint64_t own = one[*plots++];
                in_row += own, in_column[column] += own, in_bed[column / 3] += own;
            }
            sums |= in_row;
        }
        sums |= in_bed[0] | in_bed[1] | in_bed[2];
    }
    for (int column = 0; column < 9; column++) sums |= in_column[column], total += in_column[column];
    return !(sums & 0xeeeeeeeeee) & (total / KNOWN == 81);
}

RIVAL bool branchless_parse(const uint8_t *restrict text, uint8_t *restrict plots) {
    uint8_t wrong = 0;
    for (int at = 0; at < 81; at++) {
        plots[at] = (text[at] - '0') & -(text[at] != '.');
        wrong |= plots[at] > 9;
    }
    return !wrong;
}

RIVAL bool branchless_verdict(const struct garden *garden, const uint8_t *plots) {
    const size_t side = garden->side;
    const uint8_t *bed = garden->beds;
    uint32_t in_column[side], in_bed[side], wrong = 0;
    for (size_t i = 0; i < side; i++) in_column[i] = in_bed[i] = 0;
    for (size_t row = 0; row < side; row++) {
        uint32_t in_row = 0;
        for (size_t column = 0; column < side; column++, plots++, bed++) {
            const uint32_t bit = bit_or_none(*plots);
            wrong |= (*plots > side) | (bit & (in_row | in_column[column] | in_bed[*bed]));
            in_row |= bit, in_column[column] |= bit, in_bed[*bed] |= bit;
        }
    }
    return !wrong;
}

/* The second caller knows its garden at compile time. */
static inline __attribute__((always_inline)) uint32_t flag_plots(size_t side, const uint8_t *beds, const uint8_t *plots,
                                                                 uint8_t *restrict flags) {
    uint32_t seen[3][side], repeated[3][side], all = 0;
    for (int kind = 0; kind < 3; kind++)
        for (size_t i = 0; i < side; i++) seen[kind][i] = repeated[kind][i] = 0;
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++) {
            const size_t index[3] = {row, column, beds[at]};
            const uint32_t bit = bit_or_none(plots[at]) & -(plots[at] <= side);
            for (int kind = 0; kind < 3; kind++) {
                repeated[kind][index[kind]] |= seen[kind][index[kind]] & bit;
                seen[kind][index[kind]] |= bit;
            }
        }
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++) {
            const unsigned plot = plots[at] & 31, is_known = plots[at] <= side;
            const unsigned found = (repeated[0][row] >> plot & 1) | (repeated[1][column] >> plot & 1) << 1 |
                                   (repeated[2][beds[at]] >> plot & 1) << 2;
            all |= flags[at] = (found & -is_known) | !is_known << 6;
        }
    return all;
}

RIVAL uint32_t branchless_conflicts(const struct garden *garden, const uint8_t *plots, uint8_t *flags) {
    return flag_plots(garden->side, garden->beds, plots, flags);
}

#define BEDS_OF_A_ROW(first) first, first, first, first + 1, first + 1, first + 1, first + 2, first + 2, first + 2
#define BEDS_OF_A_BAND(first) BEDS_OF_A_ROW(first), BEDS_OF_A_ROW(first), BEDS_OF_A_ROW(first)
RIVAL uint8_t branchless_9x9_conflicts(const uint8_t plots[9][9], uint8_t flags[9][9]) {
    static const uint8_t beds[81] = {BEDS_OF_A_BAND(0), BEDS_OF_A_BAND(3), BEDS_OF_A_BAND(6)};
    return flag_plots(9, beds, (const uint8_t *)plots, (uint8_t *)flags);
}

/* Only the search of a map has a branch to lose. */
RIVAL uint32_t branchless_candidates(const struct garden *garden, const uint8_t *plots, size_t row, size_t column) {
    if (garden->height) return rival_candidates(garden, plots, row, column);
    const size_t side = garden->side;
    const uint8_t bed = garden->beds[row * side + column];
    uint32_t taken = 0;
    for (size_t i = 0; i < side; i++) taken |= (uint32_t)1 << plots[row * side + i] | (uint32_t)1 << plots[i * side + column];
    for (size_t at = 0; at < side * side; at++) taken |= (uint32_t)(garden->beds[at] == bed) << plots[at];
    return (((uint32_t)2 << side) - 2) & ~taken;
}

/* These two still branch on the end of a group, which is the same for every plan. */
RIVAL bool branchless_list_verdict(const valid_plan_groups *groups, const uint8_t *plots) {
    uint32_t seen = 0, wrong = 0;
    for (size_t i = 0; i < groups->count; i++) {
        if (groups->members[i] == VALID_PLAN_END_OF_GROUP) {
            seen = 0;
            continue;
        }
        const uint8_t plot = plots[groups->members[i]];
        wrong |= (plot > groups->plants) | (seen & bit_or_none(plot));
        seen |= bit_or_none(plot);
    }
    return !wrong;
}

RIVAL uint32_t branchless_list_conflicts(const valid_plan_groups *groups, const uint8_t *plots, size_t length,
                                         uint8_t *restrict flags) {
    uint8_t all = 0;
    for (size_t at = 0; at < length; at++) all |= flags[at] = (plots[at] > groups->plants) << 6;
    for (const uint16_t *first = groups->members, *end; first < groups->members + groups->count; first = end + 1) {
        uint32_t seen = 0, repeated = 0;
        for (end = first; *end != VALID_PLAN_END_OF_GROUP; end++)
            repeated |= seen & bit_or_none(plots[*end]), seen |= bit_or_none(plots[*end]);
        for (; first < end; first++) all |= flags[*first] |= (repeated >> (plots[*first] & 31) & 1) << 4;
    }
    return all;
}
