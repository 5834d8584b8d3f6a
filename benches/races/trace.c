/* Runs each race in the garden of SIDE and HEIGHT, for footprint.py to trace. */
#include "races.h"

enum { PLANS = 6 };

/* Every runner is called from here: footprint.py knows a call by its return to `main`. */
int main(void) {
    static uint8_t plots[MOST_PLOTS], text[81];
    int wrong = 0;
    choose_garden(SIDE, HEIGHT);
    for (size_t turn = 0; turn < PLANS; turn++) {
        plant(plots);
        for (int at = 0; at < 81; at++) text[at] = plots[at] ? '0' + plots[at] % 10 : '.';
        wrong |= !their_parse(text, turn) | !our_parse(text, turn);
        wrong |= !their_verdict(plots, turn) | !our_verdict(plots, turn);
        wrong |= their_candidates(plots, turn) != our_candidates(plots, turn);
        wrong |= their_all_candidates(plots, turn) != our_all_candidates(plots, turn);
        overwrite_two_plots(plots);
        wrong |= their_conflicts(plots, turn) != our_conflicts(plots, turn);
    }
    return wrong;
}
