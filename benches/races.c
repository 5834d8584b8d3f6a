/* Runs each call beside its rival in the garden of SIDE and HEIGHT, for footprint.py to trace. */
#include "rivals.c"

enum { MOST_SIDE = 16, MOST_PLOTS = MOST_SIDE * MOST_SIDE };

static uint8_t beds[MOST_PLOTS], flags[MOST_PLOTS];
static uint64_t masks[MOST_PLOTS];
static struct garden garden;
static valid_plan_layout layout;
static size_t area;

/* Both sides of a race give the same number. `turn` picks a plot, which counts only if it is empty. */
typedef size_t runner(const uint8_t *plots, size_t turn);
#define ROW (turn & 3)
#define COLUMN (turn >> 2 & 3)
#define AT (ROW * garden.side + COLUMN)
#define RUNNER(name, answer)                                                                       \
    __attribute__((noinline, noclone)) size_t name(const uint8_t *plots, size_t turn) {            \
        return (void)turn, answer;                                                                 \
    }
#define RACE(name, theirs, ours) RUNNER(their_##name, theirs) RUNNER(our_##name, ours)

RACE(verdict, rival_verdict(&garden, plots), !valid_plan_layout_conflicts(&layout, plots, area, NULL))
RACE(conflicts, rival_conflicts(&garden, plots, flags), valid_plan_layout_conflicts(&layout, plots, area, flags))
RACE(all_candidates, (rival_all_candidates(&garden, plots, masks), (size_t)masks[AT] * !plots[AT]),
     (valid_plan_layout_all_candidates(&layout, plots, area, masks), (size_t)masks[AT] * !plots[AT]))
RACE(candidates, rival_candidates(&garden, plots, ROW, COLUMN) * !plots[AT],
     (size_t)valid_plan_layout_candidates(&layout, plots, area, ROW, COLUMN) * !plots[AT])
RACE(parse, rival_parse(plots, flags), valid_plan_parse((const char *)plots, 81, flags))

static unsigned below(unsigned limit) {
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 16) * limit >> 16;
}

/* A height of 0 gives mapped beds, which run down to the right, and wrap round. */
static void choose_garden(size_t side, size_t height) {
    const size_t width = height ? side / height : 0;
    area = side * side;
    for (size_t row = 0, at = 0; row < side; row++)
        for (size_t column = 0; column < side; column++, at++)
            beds[at] = height ? row / height * height + column / width : (column + side - row) % side;
    garden = (struct garden){side, height, width, beds};
    layout = (valid_plan_layout){side, height, width, height ? NULL : beds, 0};
}

/* A valid plan that is about 35% planted. */
static void plant(uint8_t *plots) {
    const size_t side = garden.side, height = garden.height, shift = below(side);
    for (size_t row = 0; row < side; row++) {
        const size_t first = shift + (height ? row % height * garden.width + row / height : row);
        for (size_t column = 0; column < side; column++) *plots++ = below(100) < 35 ? 1 + (first + column) % side : 0;
    }
}

static void overwrite_two_plots(uint8_t *plots) {
    for (int i = 0; i < 2; i++) plots[below(area)] = 1 + below(garden.side);
}

enum { PLANS = 6 };

/* Every runner is called from here: footprint.py knows a call by its return to `main`. */
int main(void) {
    static uint8_t plots[MOST_PLOTS], text[81];
    int wrong = 0;
    choose_garden(SIDE, HEIGHT);
    for (size_t turn = 0; turn < PLANS; turn++) {
        plant(plots);
        for (int at = 0; at < 81; at++) text[at] = plots[at] ? '0' + plots[at] % 10 : '.';
        if (SIDE == 9) wrong |= !their_parse(text, turn) | !our_parse(text, turn);
        wrong |= !their_verdict(plots, turn) | !our_verdict(plots, turn);
        wrong |= their_candidates(plots, turn) != our_candidates(plots, turn);
        wrong |= their_all_candidates(plots, turn) != our_all_candidates(plots, turn);
        overwrite_two_plots(plots);
        wrong |= their_conflicts(plots, turn) != our_conflicts(plots, turn);
    }
    return wrong;
}
