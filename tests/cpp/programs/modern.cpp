#include <algorithm>
#include <iostream>
#include <ranges>
#include <vector>

struct Square { int row; int col; };
using Squares = std::vector<Square>;

auto solutions(int n) -> int {
    Squares placed;
    auto search = [&](auto &&self, int row) -> int {
        if (row == n) return 1;
        int total = 0;
        for (int col : std::views::iota(0, n)) {
            auto hits = [=](const Square &square) {
                auto [r, c] = square;
                return c == col || std::abs(c - col) == row - r;
            };
            if (bool bad = std::any_of(placed.begin(), placed.end(), hits); bad) continue;
            placed.push_back({row, col});
            total += self(self, row + 1);
            placed.pop_back();
        }
        return total;
    };
    return search(search, 0);
}

int main() { std::cout << solutions(6) << " solutions\n"; }
