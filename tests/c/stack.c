/* Prints the bytes of stack that a whole batch takes: of 9x9 plans, and then with diagonals at sides 9, 16 and 32. */
#define _POSIX_C_SOURCE 200112L
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <valid_plan.h>

enum { PLANS = 100, STACK = 1 << 20, PAINT = 0xa5 };

static uint8_t plans[PLANS * 32 * 32], stack[STACK] __attribute__((aligned(1 << 16)));
static bool verdicts[PLANS];
static uintptr_t start;

/* With no layout, it checks 9x9 plans. */
static void *check(void *argument) {
    const valid_plan_layout *layout = argument;
    start = (uintptr_t)__builtin_frame_address(0);
    const size_t valid = layout ? valid_plan_layout_batch(layout, plans, PLANS * layout->side * layout->side, verdicts)
                                : valid_plan_batch(plans, PLANS, verdicts);
    return valid == PLANS ? verdicts : NULL;
}

/* Runs it on a painted stack, and sees how far down the paint is gone. */
static size_t stack_of(valid_plan_layout *layout) {
    pthread_attr_t attributes;
    pthread_t thread;
    void *passed = NULL;
    size_t untouched = 0;
    memset(stack, PAINT, STACK);
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, STACK);
    if (pthread_create(&thread, &attributes, check, layout) || pthread_join(thread, &passed) || !passed) return 0;
    while (stack[untouched] == PAINT) untouched++;
    return start - (uintptr_t)&stack[untouched];
}

int main(void) {
    valid_plan_layout layouts[] = {{9, 3, 3, NULL, VALID_PLAN_DIAGONAL},
                                   {16, 4, 4, NULL, VALID_PLAN_DIAGONAL},
                                   {32, 4, 8, NULL, VALID_PLAN_DIAGONAL}};
    printf("%zu", stack_of(NULL));
    for (int at = 0; at < 3; at++) printf(" %zu", stack_of(&layouts[at]));
    puts("");
    return 0;
}
