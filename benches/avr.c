/* Measures one CALL on an ATmega328P, in the garden of SIDE and HEIGHT, for avr.py.
 *
 * The rivals are what a user would write for this chip. They know their garden at compile time, and
 * have 16-bit sets. Their candidates are right for empty plots only. */
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stdlib.h>
#include <valid_plan.h>

enum { AREA = SIDE * SIDE, WIDTH = SIDE / HEIGHT, PLANTS = (2 << SIDE) - 2, ASKED = 4 * SIDE + 4 };
#define RIVAL __attribute__((noinline, noclone))
#define EACH_PLOT for (uint8_t row = 0, at = 0; row < SIDE; row++) for (uint8_t column = 0; column < SIDE; column++, at++)

static uint8_t plots[AREA], beds[AREA], flags[AREA];
static uint16_t masks[AREA];
static volatile uint8_t line_asked = 4;

RIVAL bool rival_verdict(void) {
    uint16_t columns[SIDE] = {0}, in_beds[SIDE] = {0};
    for (uint8_t row = 0, at = 0; row < SIDE; row++) {
        uint16_t seen = 0;
        for (uint8_t column = 0; column < SIDE; column++, at++) {
            const uint8_t plant = plots[at];
            if (plant == 0) continue;
            if (plant > SIDE) return false;
            const uint16_t bit = 1u << plant;
            if ((seen | columns[column] | in_beds[beds[at]]) & bit) return false;
            seen |= bit, columns[column] |= bit, in_beds[beds[at]] |= bit;
        }
    }
    return true;
}

struct tally {
    uint16_t once, twice;
};
#define COUNT(tally) ((tally).twice |= (tally).once & bit, (tally).once |= bit)

RIVAL uint8_t rival_conflicts(void) {
    struct tally rows[SIDE] = {{0, 0}}, columns[SIDE] = {{0, 0}}, in_beds[SIDE] = {{0, 0}};
    uint8_t all = 0;
    EACH_PLOT {
        if (plots[at] == 0 || plots[at] > SIDE) continue;
        const uint16_t bit = 1u << plots[at];
        COUNT(rows[row]), COUNT(columns[column]), COUNT(in_beds[beds[at]]);
    }
    EACH_PLOT {
        uint8_t found = plots[at] > SIDE ? VALID_PLAN_UNKNOWN_PLANT : 0;
        if (plots[at] && !found) {
            const uint16_t bit = 1u << plots[at];
            if (rows[row].twice & bit) found |= VALID_PLAN_ROW;
            if (columns[column].twice & bit) found |= VALID_PLAN_COLUMN;
            if (in_beds[beds[at]].twice & bit) found |= VALID_PLAN_BED;
        }
        all |= flags[at] = found;
    }
    return all;
}

RIVAL void rival_all_candidates(void) {
    uint16_t rows[SIDE] = {0}, columns[SIDE] = {0}, in_beds[SIDE] = {0};
    EACH_PLOT {
        const uint16_t bit = 1u << plots[at];
        rows[row] |= bit, columns[column] |= bit, in_beds[beds[at]] |= bit;
    }
    EACH_PLOT masks[at] = PLANTS & ~(rows[row] | columns[column] | in_beds[beds[at]]);
}

RIVAL uint16_t rival_candidates(uint8_t row, uint8_t column) {
    const uint8_t *bed = &plots[(row - row % HEIGHT) * SIDE + column - column % WIDTH];
    uint16_t seen = 0;
    for (uint8_t other = 0; other < SIDE; other++) seen |= 1u << plots[row * SIDE + other] | 1u << plots[other * SIDE + column];
    for (uint8_t down = 0; down < HEIGHT; down++)
        for (uint8_t across = 0; across < WIDTH; across++) seen |= 1u << bed[down * SIDE + across];
    return PLANTS & ~seen;
}

#define no_call line_asked
#define their_verdict rival_verdict()
#define their_conflicts rival_conflicts()
#define their_all_candidates (rival_all_candidates(), masks[ASKED])
#define their_candidates rival_candidates(line_asked, line_asked)
#if SIDE == 9
#define our_verdict valid_plan(plots)
#define our_conflicts valid_plan_conflicts(plots, flags)
#define our_all_candidates (valid_plan_all_candidates(plots, masks), masks[ASKED])
#define our_candidates valid_plan_candidates(plots, line_asked, line_asked)
#else
const valid_plan_layout layout = {.side = SIDE, .bed_rows = HEIGHT, .bed_columns = WIDTH};
uint64_t wide_masks[AREA];
#define our_verdict !valid_plan_layout_conflicts(&layout, plots, AREA, NULL)
#define our_conflicts valid_plan_layout_conflicts(&layout, plots, AREA, flags)
#define our_all_candidates (valid_plan_layout_all_candidates(&layout, plots, AREA, wide_masks), wide_masks[ASKED])
#define our_candidates valid_plan_layout_candidates(&layout, plots, AREA, line_asked, line_asked)
#endif

/* Plants one plot in `every`, but never the one that is asked about. The stores are volatile, so that
 * they stay in an image with no call too. */
static void plant(uint8_t every) {
    volatile uint8_t *bed = beds, *plot = plots;
    EACH_PLOT {
        const bool is_empty = (at + row / 2) % every || at == ASKED;
        bed[at] = row - row % HEIGHT + column / WIDTH;
        plot[at] = is_empty ? 0 : 1 + (row % HEIGHT * WIDTH + row / HEIGHT + column) % SIDE;
    }
    if (WITH_REPEAT) plot[AREA - 2] = plot[AREA - 1] = 1;
}

static void send(const char *text) {
    for (UCSR0B = 1 << TXEN0; *text; UDR0 = *text++) loop_until_bit_is_set(UCSR0A, UDRE0);
}

static void print(uint16_t number) {
    char digits[6];
    send(utoa(number, digits, 10)), send(",");
}

extern uint8_t __heap_start[];
enum { PAINT = 0xa5 };

/* For a plan that is a third planted, and then a full one, prints the answer, the cycles and the stack. */
int main(void) {
    for (volatile int8_t every = 3; every > 0; every -= 2) {
        volatile uint8_t *lowest = __heap_start;
        plant(every);
        for (volatile uint8_t *byte = lowest; (uintptr_t)byte <= SP; byte++) *byte = PAINT;
        TCCR1B = 1 << CS10, TCNT1 = 0;
        const volatile uint16_t answer = CALL;
        const uint16_t cycles = TCNT1, overflowed = TIFR1 & 1 << TOV1;
        TCCR1B = 0;
        while (*lowest == PAINT && (uintptr_t)lowest <= SP) lowest++;
        print(answer), print(overflowed ? UINT16_MAX : cycles), print(SP + 1 - (uintptr_t)lowest);
    }
    send("\n");
    sleep_mode(); /* With interrupts off, this ends the simulation. */
}
