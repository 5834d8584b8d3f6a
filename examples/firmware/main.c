/* A bare-metal program that checks a plan before and after a bad move. */
#include <valid_plan.h>

void board_print(const char *text);

static uint8_t plots[81] = {0, 2};

int main(void) {
    bool before = valid_plan(plots);
    board_print(before ? "plant 2 at (0, 1): valid\n" : "plant 2 at (0, 1): invalid\n");

    plots[2 * 9 + 0] = 2;
    bool after = valid_plan(plots);
    board_print(after ? "and at (2, 0): valid\n" : "and at (2, 0): invalid\n");
    return before && !after ? 0 : 1;
}
