// c++ -std=c++17 -Iinclude examples/cpp/garden.cpp target/dist/host/libvalid_plan.a
#include <cstdio>
#include <valid_plan.hpp>

int main() {
    vplan::plan plots{};
    plots[0][1] = 2;
    std::printf("valid: %d\n", vplan::valid(plots));
    std::printf("plant 2 fits at (2, 0): %d\n", vplan::candidates(plots, 2, 0) >> 2 & 1);

    plots[2][0] = 2;
    const auto report = vplan::conflicts(plots);
    for (std::size_t row = 0; row < 9; row++)
        for (std::size_t column = 0; column < 9; column++)
            if (report.flags[row][column])
                std::printf("plant %d clashes at (%zu, %zu)\n", plots[row][column], row, column);

    const std::uint8_t small[6][6] = {{1}, {0, 0, 1}};
    std::printf("valid with 3x2 beds: %d\n", vplan::rectangles<3, 2>().valid(small));
}
