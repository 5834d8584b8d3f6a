/* What the library is measured against. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The textbook check: one pass, with a bit mask for each of the 27 groups. */
bool baseline(const uint8_t *plots) {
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

/* The least that any check must do: read every byte. */
uint8_t read_floor(const uint8_t *bytes, size_t length) {
    uint8_t all = 0;
    while (length--) all |= *bytes++;
    return all;
}
