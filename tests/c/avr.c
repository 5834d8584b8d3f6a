/* Compares the four 9x9 calls with the plain rule on an AVR, whose kernels are not proved.
 *
 * A timer interrupts them every few hundred cycles, and writes on the stack. Every call goes through
 * avr.S, which checks the registers that a callee must keep. */
#include <avr/interrupt.h>
#include <string.h>

#include "check.h"

/* Calls `function` with the first three arguments. Sets `registers_lost` if it has changed a register. */
uint32_t guarded_call(const uint8_t *plots, uintptr_t second, uintptr_t third, void (*function)(void));
/* An answer of one or two bytes is in the registers of a 32-bit answer's upper half. */
#define CALL(type, function, second, third) \
    (type)(guarded_call(plots, (uintptr_t)(second), third, (void (*)(void))function) >> (sizeof(type) < 4 ? 16 : 0))
volatile bool registers_lost;

static uint8_t plots[81], rows[81], columns[81], beds[81];
static volatile uint32_t interrupts;

/* Now and then it checks a plan of its own, in the middle of whatever call it has interrupted. */
ISR(TIMER0_COMPA_vect) {
    static const uint8_t invalid[81] = {[8] = 5, [80] = 5}, valid[81] = {[8] = 5, [79] = 5};
    if (++interrupts % 512 == 0) CHECK(!valid_plan(invalid) && valid_plan(valid));
}

/* The rule, said for each planted plot and each other plot. Returns the OR of the flags. */
static uint8_t by_the_rule(uint8_t *flags, uint16_t *taken) {
    uint8_t all = 0;
    memset(flags, 0, 81), memset(taken, 0, 81 * sizeof *taken);
    for (uint8_t a = 0; a < 81; a++) {
        if (plots[a] > 9) {
            flags[a] = VALID_PLAN_UNKNOWN_PLANT;
        } else if (plots[a]) {
            const uint16_t bit = 1u << plots[a];
            const uint8_t row = rows[a], column = columns[a], bed = beds[a];
            for (uint8_t b = 0; b < 81; b++) {
                if (a == b || (rows[b] != row && columns[b] != column && beds[b] != bed)) continue;
                taken[b] |= bit;
                if (plots[b] == plots[a]) flags[a] |= shared_groups(a, b);
            }
        }
        all |= flags[a];
    }
    return all;
}

/* One plot's candidates are asked for at `a` and at `b`. Returns the verdict. */
static bool check(uint8_t a, uint8_t b) {
    static uint8_t right_flags[81], flags[81];
    static uint16_t taken[81], masks[81];
    const uint8_t all = by_the_rule(right_flags, taken);
    CHECK(CALL(uint8_t, valid_plan, 0, 0) == !all);
    CHECK(CALL(uint32_t, valid_plan_conflicts, flags, 0) == all);
    CHECK(!memcmp(flags, right_flags, 81));
    CHECK(CALL(uint8_t, valid_plan_all_candidates, masks, 0));
    for (uint8_t at = 0; at < 81; at++) CHECK(masks[at] == (0x3fe & ~taken[at]));
    CHECK(CALL(uint16_t, valid_plan_candidates, rows[a], columns[a]) == masks[a]);
    CHECK(CALL(uint16_t, valid_plan_candidates, rows[b], columns[b]) == masks[b]);
    CHECK(!registers_lost);
    return !all;
}

/* Full plans with a share of their plots emptied, and up to three overwritten. */
static void random_plans(void) {
    const valid_plan_layout standard = {.side = 9, .bed_rows = 3, .bed_columns = 3};
    uint16_t valid = 0;
    for (uint16_t plan = 0; plan < 1000 && !failed_line; plan++) {
        const uint8_t shift = below(9), planted = 1 + below(8);
        for (uint8_t at = 0; at < 81; at++) plots[at] = below(8) < planted ? full_plan(at, shift) : 0;
        for (uint8_t left = below(4); left; left--) plots[below(81)] = below(11);
        const bool verdict = check(below(81), below(81));
        const uint32_t all = valid_plan_conflicts(plots, NULL);
        CHECK(!all == verdict && valid_plan_batch(plots, 1, NULL) == verdict);
        CHECK(valid_plan_layout_conflicts(&standard, plots, 81, NULL) == all);
        valid += verdict;
    }
    CHECK(300 < valid && valid < 700);
}

static void every_pair_with_every_plant(void) {
    uint16_t invalid = 0;
    memset(plots, 0, 81);
    for (uint8_t a = 0; a < 81; a++)
        for (uint8_t b = 0; b < a && !failed_line; b++) {
            for (uint8_t plant = 1; plant <= 9; plant++) plots[a] = plots[b] = plant, invalid += !check(a, b);
            plots[a] = plots[b] = 0;
        }
    CHECK(invalid == 810 * 9); /* Each plot shares a group with 20 others. */
}

static void every_byte_in_every_plot(void) {
    uint16_t valid = 0;
    for (uint8_t at = 0; at < 81 && !failed_line; at++)
        do valid += check(at, at ? at - 1 : 1);
        while (++plots[at]);
    CHECK(valid == 81 * 10);
}

int main(void) {
    for (uint8_t at = 0; at < 81; at++) rows[at] = at / 9, columns[at] = at % 9, beds[at] = at / 27 * 3 + at % 9 / 3;
    /* A period of 251 cycles. It is prime, so the interrupts fall on ever new instructions. */
    TCCR0A = 1 << WGM01, TCCR0B = 1 << CS00, OCR0A = 250, TIMSK0 = 1 << OCIE0A;
    sei();
    random_plans();
    if (EXHAUSTIVE) every_pair_with_every_plant(), every_byte_in_every_plot();
    cli();
    CHECK(interrupts > 100000);
    return conclude("avr.c");
}
