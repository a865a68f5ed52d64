#include <array>
#include <bitset>
#include <cstdio>

template <int N> class Board {
    std::array<int, N> rows{};
    std::bitset<N> used;
    std::bitset<2 * N> up, down;

public:
    int count(int col = 0) {
        if (col == N) return 1;
        int total = 0;
        for (int row = 0; row < N; row++) {
            if (used[row] || up[row + col] || down[row - col + N]) continue;
            rows[col] = row;
            used[row] = up[row + col] = down[row - col + N] = true;
            total += count(col + 1);
            used[row] = up[row + col] = down[row - col + N] = false;
        }
        return total;
    }
};

constexpr int SIZE = 7;

int main() {
    Board<SIZE> board;
    std::printf("%d solutions\n", board.count());
}
