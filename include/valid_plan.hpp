// A C++17 layer over valid_plan.h, in which a plan of the wrong size does not compile.
// It throws nothing and allocates nothing. valid_plan.h says what the results mean.
//
// SPDX-License-Identifier: MIT
#ifndef VALID_PLAN_HPP
#define VALID_PLAN_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>

#include "valid_plan.h"

namespace vplan {

// A byte for each plot. Wherever a plan is taken, it may also be flat, or a built-in array.
template <std::size_t Side>
using grid = std::array<std::array<std::uint8_t, Side>, Side>;
using plan = grid<9>;

template <std::size_t Side>
struct report {
    std::uint32_t all;  // The OR of the flags, so 0 means valid; or VALID_PLAN_BAD_ARGUMENT.
    grid<Side> flags;
};

// Not part of the interface.
namespace detail {

template <std::size_t Side, class Plan>
const std::uint8_t *bytes(const Plan *plots) noexcept {
    using byte = std::uint8_t;
    static_assert(sizeof(Plan) == Side * Side &&
                      (std::is_same_v<Plan, grid<Side>> || std::is_same_v<Plan, byte[Side][Side]> ||
                       std::is_same_v<Plan, std::array<byte, Side * Side>> ||
                       std::is_same_v<Plan, byte[Side * Side]>),
                  "a plan is an array of side * side uint8_t, flat or nested");
    return reinterpret_cast<const byte *>(plots);
}

}  // namespace detail

template <class Plan>
[[nodiscard]] bool valid(const Plan &plots) noexcept {
    return valid_plan(detail::bytes<9>(&plots));
}

// Counts the valid plans in a contiguous container.
template <class Plans>
[[nodiscard]] std::size_t batch(const Plans &plans) noexcept {
    return valid_plan_batch(detail::bytes<9>(std::data(plans)), std::size(plans), nullptr);
}

// Also writes a verdict for each plan to a contiguous container of bool. If that is too short,
// returns 0 and writes nothing.
template <class Plans, class Verdicts>
std::size_t batch(const Plans &plans, Verdicts &&verdicts) noexcept {
    if (std::size(verdicts) < std::size(plans)) return 0;
    return valid_plan_batch(detail::bytes<9>(std::data(plans)), std::size(plans), std::data(verdicts));
}

template <class Plan>
[[nodiscard]] report<9> conflicts(const Plan &plots) noexcept {
    report<9> result{};
    auto *flags = reinterpret_cast<std::uint8_t *>(&result.flags);
    result.all = valid_plan_conflicts(detail::bytes<9>(&plots), flags);
    return result;
}

template <class Plan>
[[nodiscard]] std::uint16_t candidates(const Plan &plots, std::size_t row,
                                       std::size_t column) noexcept {
    return valid_plan_candidates(detail::bytes<9>(&plots), row, column);
}

// Another garden, from rectangles() or mapped(). No plan is valid in a malformed one.
template <std::size_t Side>
class layout {
    static_assert(Side >= 1 && Side <= 63, "a garden's side is 1 to 63");
    valid_plan_layout shape;

public:
    constexpr explicit layout(valid_plan_layout c_layout) noexcept : shape(c_layout) {}

    template <class Plan>
    [[nodiscard]] bool valid(const Plan &plots) const noexcept {
        return !valid_plan_layout_conflicts(&shape, detail::bytes<Side>(&plots), Side * Side, nullptr);
    }

    template <class Plan>
    [[nodiscard]] report<Side> conflicts(const Plan &plots) const noexcept {
        report<Side> result{};
        result.all = valid_plan_layout_conflicts(&shape, detail::bytes<Side>(&plots), Side * Side,
                                                 reinterpret_cast<std::uint8_t *>(&result.flags));
        return result;
    }

    template <class Plan>
    [[nodiscard]] std::uint64_t candidates(const Plan &plots, std::size_t row,
                                           std::size_t column) const noexcept {
        return valid_plan_layout_candidates(&shape, detail::bytes<Side>(&plots), Side * Side, row,
                                            column);
    }
};

// `diagonals` forbids repeats on the two main diagonals too.
template <std::size_t BedRows, std::size_t BedColumns>
constexpr layout<BedRows * BedColumns> rectangles(bool diagonals = false) noexcept {
    const std::uint32_t rules = diagonals ? VALID_PLAN_DIAGONAL : 0;
    return layout<BedRows * BedColumns>({BedRows * BedColumns, BedRows, BedColumns, nullptr, rules});
}

// `beds` has the shape of a plan, and must outlive the layout: a temporary is refused.
template <std::size_t Side, class Map>
layout<Side> mapped(const Map &beds, bool diagonals = false) noexcept {
    const std::uint32_t rules = diagonals ? VALID_PLAN_DIAGONAL : 0;
    return layout<Side>({Side, 0, 0, detail::bytes<Side>(&beds), rules});
}
template <std::size_t Side, class Map>
void mapped(const Map &&, bool = false) = delete;

}  // namespace vplan

#endif  // VALID_PLAN_HPP
