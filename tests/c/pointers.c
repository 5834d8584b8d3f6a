/* A whole program for 64-bit Arm Linux, with no C library, whose start files may lack the mark for
 * BTI. It calls the library through pointers. -DMISS=4 makes the first call miss its landing pad. */
#include <valid_plan.h>

void _start(void) {
    static uint8_t plots[VALID_PLAN_PLOTS] = {0, 2, 0, 2}, flags[VALID_PLAN_PLOTS];
    uint32_t (*volatile version)(void) = (uint32_t (*)(void))((uintptr_t)valid_plan_version + MISS);
    bool (*volatile valid)(const uint8_t *) = valid_plan;
    uint32_t (*volatile conflicts)(const uint8_t *, uint8_t *) = valid_plan_conflicts;
    const bool right = version() == VALID_PLAN_VERSION && !valid(plots) && conflicts(plots, flags) == VALID_PLAN_ROW;

    register long status __asm__("x0") = !right, exit_call __asm__("x8") = 93;
    __asm__ volatile("svc 0" : : "r"(status), "r"(exit_call));
}
