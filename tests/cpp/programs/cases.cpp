#include <cstring>
#include <iostream>
using namespace std;

char grid[12][13];
bool seen[3][30];

int dfs(int r, int n) {
    if (r == n) return 1;
    int ways = 0;
    for (int c = 0; c < n; c++)
        if (!seen[0][c] && !seen[1][r + c] && !seen[2][n + r - c]) {
            grid[r][c] = 'Q';
            seen[0][c] = seen[1][r + c] = seen[2][n + r - c] = true;
            ways += dfs(r + 1, n);
            seen[0][c] = seen[1][r + c] = seen[2][n + r - c] = false;
            grid[r][c] = '.';
        }
    return ways;
}

int main() {
    int n;
    while (cin >> n) {
        memset(seen, 0, sizeof(seen));
        for (int r = 0; r < n; r++) memset(grid[r], '.', n);
        cout << dfs(0, n) << "\n";
    }
}
