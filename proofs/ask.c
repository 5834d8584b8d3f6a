/* Asks the library one question, as a user's program would. The proofs start here. */
#include <valid_plan.h>

#include "case.h"

void ask(const uint8_t *plans, uint8_t *answer) {
    enum { verdict, batch, conflicts, all_candidates };
    switch (QUESTION) {
    case verdict: answer[0] = valid_plan(plans); break;
    case batch: valid_plan_batch(plans, PLANS, (bool *)answer); break;
    case conflicts: answer[81] = (uint8_t)valid_plan_conflicts(plans, answer); break;
    case all_candidates: valid_plan_all_candidates(plans, (uint16_t *)answer); break;
    }
}
