// A program written against release 1.2.0, whose headers are beside it. None may ever change.
#include <cassert>
#include <valid_plan.hpp>
#include <vector>

using byte = std::uint8_t;

int main() {
    static const std::uint16_t corners[] = {0, 8, 72, 80, VALID_PLAN_END_OF_GROUP};
    const auto groups = vplan::groups(9, corners);
    vplan::plan plan = {};
    plan[0][0] = 5;
    assert(groups.valid(plan) && groups.all_candidates(plan)[8][8] == 0x3de);
    plan[8][8] = 5;
    assert(vplan::valid(plan) && !groups.valid(plan));
    assert(groups.conflicts(plan).all == VALID_PLAN_EXTRA);
    assert(groups.conflicts(plan).flags[8][8] == VALID_PLAN_EXTRA);

    const std::vector<std::uint16_t> members = {0, 2, VALID_PLAN_END_OF_GROUP};
    const auto ends = vplan::groups(2, members);
    const byte flat[3] = {1, 1, 2}, nested[2][2] = {{2, 0}, {2, 0}};
    assert(ends.valid(flat) && ends.all_candidates(flat)[0] == 2 && !ends.valid(nested));
#if __cplusplus > 201703L
    assert(ends.valid(std::span(flat)) && ends.conflicts(std::span(nested)).flags[1][0] == VALID_PLAN_EXTRA);
#endif
}
