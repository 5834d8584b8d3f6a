// valid_plan.hpp. With -DWRONG=expression, this must fail to compile.
#include <cassert>
#include <string>
#include <valid_plan.hpp>
#include <vector>

using byte = std::uint8_t;

int main() {
    byte flat[81] = {}, nested[9][9] = {{1, 1}};
    const std::array<byte, 81> array = {10};
    vplan::plan plan = {};
    plan[0][1] = plan[2][0] = 2;
    assert(vplan::valid(flat) && !vplan::valid(nested) && !vplan::valid(array));
    assert(vplan::conflicts(plan).all == VALID_PLAN_BED);
    assert(vplan::conflicts(plan).flags[2][0] == VALID_PLAN_BED);
    assert(vplan::candidates(nested, 0, 8) == 0x3fc && vplan::candidates(nested, 8, 9) == 0);

    const std::vector<vplan::plan> plans = {{}, plan, {}}, none;
    bool verdicts[3];
    assert(vplan::batch(plans, verdicts) == 2 && verdicts[0] && !verdicts[1] && verdicts[2]);
    assert(vplan::batch(plans, std::array<bool, 2>{}) == 0);
    const byte packed[2][81] = {};
    assert(vplan::batch(none) == 0 && vplan::batch(packed) == 2);

    const byte six[6][6] = {{1}, {0, 0, 1}};
    constexpr auto wide = vplan::rectangles<2, 3>(), tall = vplan::rectangles<3, 2>();
    assert(!wide.valid(six) && tall.valid(six));
    assert(wide.conflicts(six).flags[1][2] == VALID_PLAN_BED);
    assert(wide.candidates(six, 1, 1) == 0x7c);

    const byte map[4] = {0, 1, 0, 1}, uneven[4] = {}, two[4] = {1, 0, 0, 1};
    assert(vplan::mapped<2>(map).valid(two));
    assert((!vplan::rectangles<1, 2>(true).valid(two) && vplan::rectangles<3, 3>(true).valid(flat)));
    assert(vplan::mapped<2>(map, true).conflicts(two).all == VALID_PLAN_DIAGONAL);
    assert(vplan::mapped<2>(uneven).conflicts(two).all == VALID_PLAN_BAD_ARGUMENT);

    const auto parsed = vplan::parse(".2" + std::string(16, '0') + "2" + std::string(62, '.'));
    assert(parsed == plan && !vplan::parse("") && !vplan::parse(std::string(81, 'x')));
    assert(vplan::all_candidates(nested)[0][8] == 0x3fc && vplan::all_candidates(nested)[8][8] == 0x3fe);
    assert(wide.all_candidates(six)[1][1] == 0x7c && vplan::mapped<2>(uneven).all_candidates(two)[0][0] == 0);

    std::vector<byte> bytes(3, 7);
    std::array<std::byte, 3> raw{};
    assert(vplan::batch(plans, bytes) == 2 && (bytes == std::vector<byte>{1, 0, 1}));
    assert(vplan::batch(plans, raw) == 2 && raw[2] == std::byte{1});
    const byte sixes[2][36] = {{1, 0, 0, 0, 0, 0, 0, 0, 1}};
    assert(wide.batch(sixes) == 1 && tall.batch(sixes) == 2 && wide.batch(sixes, std::array<char, 1>{}) == 0);
    assert(wide.batch(sixes, bytes) == 1 && (bytes == std::vector<byte>{0, 1, 1}));

    static constexpr std::uint16_t ends[] = {0, 8, VALID_PLAN_END_OF_GROUP}, open[] = {0, 8};
    constexpr vplan::groups cage(6, ends);
    const std::vector<std::uint16_t> members = {1, 18, VALID_PLAN_END_OF_GROUP};
    assert(!cage.valid(six) && cage.valid(flat) && !vplan::groups(9, members).valid(plan));
    assert(cage.conflicts(six).all == VALID_PLAN_EXTRA && cage.conflicts(six).flags[1][2] == VALID_PLAN_EXTRA);
    assert(cage.conflicts(array).flags[0] == VALID_PLAN_UNKNOWN_PLANT);
    assert(cage.all_candidates(nested)[0][8] == 0x7c && cage.all_candidates(plan)[0][8] == 0x7e);
    assert(vplan::groups(9, open).conflicts(flat).all == VALID_PLAN_BAD_ARGUMENT);
    assert(!vplan::groups(9, open).valid(flat) && vplan::groups(9, open).all_candidates(flat)[0] == 0);

#if __cplusplus > 201703L
    const std::vector<byte> heap(162);
    [[maybe_unused]] const std::array<std::span<byte, 9>, 1> one_span = {nested[0]};
    [[maybe_unused]] const std::array<std::span<const byte, 2>, 2> spans = {std::span(two).first<2>(), std::span(two).last<2>()};
    assert(!vplan::groups(9, std::span(members)).valid(plan) && !vplan::groups(6, std::span(ends)).valid(six));
    assert(cage.valid(std::span(heap).first<9>()) && cage.conflicts(std::span(six)).flags[0][0]);
    assert(vplan::valid(std::span(heap).subspan<81, 81>()) && !vplan::valid(std::span(nested)));
    assert(vplan::conflicts(std::span(plan)).all == VALID_PLAN_BED && !wide.valid(std::span(six)));
    assert(vplan::batch(std::span(plans).first(2), std::span(bytes).last(2)) == 1 && bytes[2] == 0);
    assert(vplan::mapped<2>(std::span(map), true).conflicts(std::span(two)).all == VALID_PLAN_DIAGONAL);
#endif
#ifdef WRONG
    WRONG;
#endif
}
