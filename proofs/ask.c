/* Asks the library one question, as a user's program would. The proofs start here. */
#include <valid_plan.h>

#include "case.h"

void ask(const uint8_t *plans, uint8_t *answer) {
    static const valid_plan_layout six = {.side = 6, .bed_rows = 2, .bed_columns = 3};
    enum { verdict, batch, conflicts, all_candidates, candidates, parse, conflicts_6x6 };
    switch (QUESTION) {
    case verdict: answer[0] = valid_plan(plans); break;
    case batch: valid_plan_batch(plans, PLANS, (bool *)answer); break;
    case conflicts: answer[81] = (uint8_t)valid_plan_conflicts(plans, answer); break;
    case all_candidates: valid_plan_all_candidates(plans, (uint16_t *)answer); break;
    case candidates:
        for (size_t row = 0; row < 9; row++)
            for (size_t column = 0; column < 9; column++)
                ((uint16_t *)answer)[9 * row + column] = valid_plan_candidates(plans, row, column);
        break;
    case parse: answer[81] = valid_plan_parse((const char *)plans, 81, answer); break;
    case conflicts_6x6: answer[36] = (uint8_t)valid_plan_layout_conflicts(&six, plans, 36, answer); break;
    }
}
