/* The smallest program that uses the library. It exits with 0 if the answers are right. */
#include <valid_plan.h>

int main(void) {
    static uint8_t plots[VALID_PLAN_PLOTS] = {0, 2, 0, 2}, flags[VALID_PLAN_PLOTS];
    return valid_plan(plots) || valid_plan_conflicts(plots, flags) != VALID_PLAN_ROW;
}
