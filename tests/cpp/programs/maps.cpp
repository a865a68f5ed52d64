#include <bits/stdc++.h>
using namespace std;

map<int, bool> rowUsed;
unordered_map<int, bool> diagA, diagB;

void setQueen(vector<vector<int>> &board, int row, int col, bool on) {
    board[row][col] = on;
    rowUsed[row] = on;
    diagA[row + col] = on;
    diagB[row - col] = on;
}

void solve(int col, vector<vector<int>> &board, vector<vector<vector<int>>> &all, int n) {
    if (col == n) {
        all.emplace_back(board);
        return;
    }
    for (int row = 0; row < n; row++) {
        if (!rowUsed[row] && !diagA[row + col] && !diagB[row - col]) {
            setQueen(board, row, col, true);
            solve(col + 1, board, all, n);
            setQueen(board, row, col, false);
        }
    }
}

int main() {
    int n = 4;
    vector<vector<int>> board(n, vector<int>(n, 0));
    vector<vector<vector<int>>> all;
    solve(0, board, all, n);
    for (size_t k = 0; k < all.size(); k++) {
        cout << "Arrangement " << k + 1 << "\n";
        for (auto row : all[k]) {
            for (auto cell : row) cout << setw(2) << cell;
            cout << "\n";
        }
    }
}
