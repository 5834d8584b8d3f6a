/* Hands one compiler's build of the rivals to calls.rs, under the name TABLE. */
#define RIVAL static
#include "branchless.c"

/* The least that any check must do: read every byte. */
static uint8_t read_floor(const uint8_t *bytes, size_t length) {
    uint8_t all = 0;
    while (length--) all |= *bytes++;
    return all;
}

/* The first of the two has the rivals with branches, and the second those without. */
typedef void (*any_function)(void);
#define F (any_function)
const any_function TABLE[2][13] = {
    {F read_floor, F baseline, F rival_parse, F rival_9x9_conflicts, F rival_9x9_candidates,
     F rival_9x9_all_candidates, F rival_verdict, F rival_conflicts, F rival_candidates, F rival_all_candidates,
     F rival_list_verdict, F rival_list_conflicts, F rival_list_candidates},
    {F read_floor, F branchless_9x9_verdict, F branchless_parse, F branchless_9x9_conflicts, F rival_9x9_candidates,
     F rival_9x9_all_candidates, F branchless_verdict, F branchless_conflicts, F branchless_candidates, F rival_all_candidates,
     F branchless_list_verdict, F branchless_list_conflicts, F rival_list_candidates},
};
