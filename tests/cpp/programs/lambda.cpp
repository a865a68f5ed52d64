#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    const int n = 6;
    vector<int> rows(n, -1);
    vector<bool> taken(n), up(2 * n), down(2 * n);
    auto show = [&]() {
        for (int row : rows) cout << row << ' ';
        cout << '\n';
    };
    function<void(int)> place = [&](int col) {
        if (col == n) return show();
        for (int row = 0; row < n; row++) {
            if (taken[row] || up[row + col] || down[row - col + n]) continue;
            taken[row] = up[row + col] = down[row - col + n] = true;
            rows[col] = row;
            place(col + 1);
            rows[col] = -1;
            taken[row] = up[row + col] = down[row - col + n] = false;
        }
    };
    place(0);
}
