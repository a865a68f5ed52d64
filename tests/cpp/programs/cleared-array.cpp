#include <iostream>
using namespace std;

bool valid(int *rows, int col) {
    for (int c = 0; c < col; c++)
        if (rows[c] == rows[col] || abs(rows[c] - rows[col]) == col - c) return false;
    return true;
}

bool solve(int *rows, int col, int n) {
    if (col == n) return true;
    for (int row = 0; row < n; row++) {
        rows[col] = row;
        if (valid(rows, col) && solve(rows, col + 1, n)) return true;
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    int rows[n] = {-1};
    int board[n][n] = {{0}};
    if (!solve(rows, 0, n)) {
        cout << "Not possible" << endl;
        return 0;
    }
    for (int c = 0; c < n; c++) board[rows[c]][c] = 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) cout << board[r][c] << " ";
        cout << endl;
    }
}
