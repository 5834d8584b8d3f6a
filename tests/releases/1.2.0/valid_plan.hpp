// A C++17 layer over valid_plan.h, in which a plan of the wrong size does not compile.
// It throws nothing and allocates nothing. valid_plan.h says what the results mean.
//
// SPDX-License-Identifier: MIT
#ifndef VALID_PLAN_HPP
#define VALID_PLAN_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "valid_plan.hpp needs C++17: pass -std=c++17, or in CMake link valid_plan::hpp"
#endif

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>
#if __has_include(<version>)
#include <version>
#endif
#ifdef __cpp_lib_span
#include <span>
#endif

#include "valid_plan.h"

namespace vplan {

// A byte for each plot. Wherever a plan is taken, it may also be flat, a built-in array, or a
// std::span of either with a fixed extent.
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

// The bytes of one plan. Unlike those of a batch, they may lie behind a span.
template <std::size_t Side, class Plan>
const std::uint8_t *view(const Plan &plots) noexcept {
    return bytes<Side>(&plots);
}

#ifdef __cpp_lib_span
template <std::size_t Side, class Item, std::size_t Extent>
const std::uint8_t *view(std::span<Item, Extent> plots) noexcept {
    using item = std::remove_const_t<Item>;
    constexpr bool flat = std::is_same_v<item, std::uint8_t>;
    constexpr bool rows = std::is_same_v<item, std::array<std::uint8_t, Side>> ||
                          std::is_same_v<item, std::uint8_t[Side]>;
    static_assert((flat && Extent == Side * Side) || (rows && Extent == Side),
                  "a plan is a span of side * side uint8_t, flat or nested, with a fixed extent");
    return reinterpret_cast<const std::uint8_t *>(plots.data());
}
#endif

// For a list of groups, a plan has any size that is known when compiling. `of<Item>` is an array
// of the same shape.
template <class Plan>
struct shape {
    static_assert(std::is_same_v<Plan, std::uint8_t>, "a plan is an array of uint8_t, flat or nested");
    template <class Item>
    using of = Item;
};
template <class Row, std::size_t Rows>
struct shape<std::array<Row, Rows>> {
    template <class Item>
    using of = std::array<typename shape<std::remove_const_t<Row>>::template of<Item>, Rows>;
};
template <class Row, std::size_t Rows>
struct shape<Row[Rows]> : shape<std::array<Row, Rows>> {};
#ifdef __cpp_lib_span
template <class Row, std::size_t Rows>
struct shape<std::span<Row, Rows>> : shape<std::array<Row, Rows>> {
    static_assert(Rows != std::dynamic_extent, "a plan is a span with a fixed extent");
};
#endif

template <class Plan, class Item>
using like = typename shape<Plan>::template of<Item>;

// The library stores a verdict as one byte, 0 or 1.
template <class Verdict>
bool *verdicts(Verdict *first) noexcept {
    static_assert(std::is_same_v<Verdict, std::byte> || (std::is_integral_v<Verdict> &&
                      !std::is_const_v<Verdict> && sizeof(Verdict) == 1),
                  "a verdict is a bool or a byte");
    return reinterpret_cast<bool *>(first);
}

}  // namespace detail

// The plan that exactly 81 digits and dots spell. It says nothing about repeats.
[[nodiscard]] inline std::optional<plan> parse(std::string_view text) noexcept {
    plan plots;
    auto *bytes = reinterpret_cast<std::uint8_t *>(&plots);
    if (!valid_plan_parse(text.data(), text.size(), bytes)) return std::nullopt;
    return plots;
}

template <class Plan>
[[nodiscard]] bool valid(const Plan &plots) noexcept {
    return valid_plan(detail::view<9>(plots));
}

// Counts the valid plans in a contiguous container.
template <class Plans>
[[nodiscard]] std::size_t batch(const Plans &plans) noexcept {
    return valid_plan_batch(detail::bytes<9>(std::data(plans)), std::size(plans), nullptr);
}

// Also writes a verdict for each plan to a contiguous container of bool or of bytes, such as
// std::vector<std::uint8_t>. If that is too short, returns 0 and writes nothing.
template <class Plans, class Verdicts>
std::size_t batch(const Plans &plans, Verdicts &&verdicts) noexcept {
    if (std::size(verdicts) < std::size(plans)) return 0;
    return valid_plan_batch(detail::bytes<9>(std::data(plans)), std::size(plans),
                            detail::verdicts(std::data(verdicts)));
}

template <class Plan>
[[nodiscard]] report<9> conflicts(const Plan &plots) noexcept {
    report<9> result{};
    auto *flags = reinterpret_cast<std::uint8_t *>(&result.flags);
    result.all = valid_plan_conflicts(detail::view<9>(plots), flags);
    return result;
}

template <class Plan>
[[nodiscard]] std::uint16_t candidates(const Plan &plots, std::size_t row,
                                       std::size_t column) noexcept {
    return valid_plan_candidates(detail::view<9>(plots), row, column);
}

template <class Plan>
[[nodiscard]] std::array<std::array<std::uint16_t, 9>, 9> all_candidates(const Plan &plots) noexcept {
    std::array<std::array<std::uint16_t, 9>, 9> masks{};
    valid_plan_all_candidates(detail::view<9>(plots), reinterpret_cast<std::uint16_t *>(&masks));
    return masks;
}

// A garden's shape, from rectangles() or mapped(). In a malformed one, no plan is valid and no plant
// fits.
template <std::size_t Side>
class layout {
    static_assert(Side >= 1 && Side <= 63, "a garden's side is 1 to 63");
    valid_plan_layout shape;

public:
    constexpr explicit layout(valid_plan_layout c_layout) noexcept : shape(c_layout) {}

    template <class Plan>
    [[nodiscard]] bool valid(const Plan &plots) const noexcept {
        return !valid_plan_layout_conflicts(&shape, detail::view<Side>(plots), Side * Side, nullptr);
    }

    template <class Plans>
    [[nodiscard]] std::size_t batch(const Plans &plans) const noexcept {
        return valid_plan_layout_batch(&shape, detail::bytes<Side>(std::data(plans)),
                                       std::size(plans) * Side * Side, nullptr);
    }

    // Returns 0 and writes nothing if `verdicts` is too short, or the layout is malformed.
    template <class Plans, class Verdicts>
    std::size_t batch(const Plans &plans, Verdicts &&verdicts) const noexcept {
        if (std::size(verdicts) < std::size(plans)) return 0;
        return valid_plan_layout_batch(&shape, detail::bytes<Side>(std::data(plans)),
                                       std::size(plans) * Side * Side,
                                       detail::verdicts(std::data(verdicts)));
    }

    template <class Plan>
    [[nodiscard]] report<Side> conflicts(const Plan &plots) const noexcept {
        report<Side> result{};
        result.all = valid_plan_layout_conflicts(&shape, detail::view<Side>(plots), Side * Side,
                                                 reinterpret_cast<std::uint8_t *>(&result.flags));
        return result;
    }

    template <class Plan>
    [[nodiscard]] std::uint64_t candidates(const Plan &plots, std::size_t row,
                                           std::size_t column) const noexcept {
        return valid_plan_layout_candidates(&shape, detail::view<Side>(plots), Side * Side, row,
                                            column);
    }

    template <class Plan>
    [[nodiscard]] std::array<std::array<std::uint64_t, Side>, Side> all_candidates(
        const Plan &plots) const noexcept {
        std::array<std::array<std::uint64_t, Side>, Side> masks{};
        valid_plan_layout_all_candidates(&shape, detail::view<Side>(plots), Side * Side,
                                         reinterpret_cast<std::uint64_t *>(&masks));
        return masks;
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
    return layout<Side>({Side, 0, 0, detail::view<Side>(beds), rules});
}
template <std::size_t Side, class Map>
void mapped(const Map &&, bool = false) = delete;
#ifdef __cpp_lib_span
template <std::size_t Side, class Item, std::size_t Extent>
layout<Side> mapped(std::span<Item, Extent> &&beds, bool diagonals = false) noexcept {
    return mapped<Side>(beds, diagonals);  // Only what the span shows must outlive the layout.
}
#endif

// Any no-repeat rule: a list of groups, as valid_plan_groups describes it. It knows no rows, columns
// or beds. Flags and masks have the plan's shape. With a malformed list, no plan is valid and no
// plant fits.
class groups {
    valid_plan_groups list;

    template <class Plan>
    static constexpr std::size_t length = sizeof(detail::like<Plan, std::uint8_t>);

    template <class Plan>
    static const std::uint8_t *bytes(const Plan &plots) noexcept {
        static_assert(length<Plan> <= 65535, "a plan has at most 65535 plots");
        return reinterpret_cast<const std::uint8_t *>(std::data(plots));
    }

public:
    template <class Plan>
    struct report {
        std::uint32_t all;  // The OR of the flags, so 0 means valid; or VALID_PLAN_BAD_ARGUMENT.
        detail::like<Plan, std::uint8_t> flags;
    };

    constexpr explicit groups(valid_plan_groups c_groups) noexcept : list(c_groups) {}

    // `members` is a contiguous container of uint16_t, and must outlive this: a temporary is refused.
    template <class Members>
    constexpr groups(std::uint32_t plants, const Members &members) noexcept
        : list{plants, std::data(members), std::size(members)} {}
    template <class Members>
    groups(std::uint32_t, const Members &&) = delete;

    template <class Plan>
    [[nodiscard]] bool valid(const Plan &plots) const noexcept {
        return !valid_plan_groups_conflicts(&list, bytes(plots), length<Plan>, nullptr);
    }

    template <class Plan>
    [[nodiscard]] report<Plan> conflicts(const Plan &plots) const noexcept {
        report<Plan> result{};
        result.all = valid_plan_groups_conflicts(&list, bytes(plots), length<Plan>,
                                                 reinterpret_cast<std::uint8_t *>(&result.flags));
        return result;
    }

    template <class Plan>
    [[nodiscard]] detail::like<Plan, std::uint64_t> all_candidates(const Plan &plots) const noexcept {
        detail::like<Plan, std::uint64_t> masks{};
        valid_plan_groups_all_candidates(&list, bytes(plots), length<Plan>,
                                         reinterpret_cast<std::uint64_t *>(&masks));
        return masks;
    }
};

}  // namespace vplan

#endif  // VALID_PLAN_HPP
