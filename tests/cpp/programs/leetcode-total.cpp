class Solution {
    int go(int n, int row, vector<int> queens) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            bool safe = true;
            for (int r = 0; r < row; r++)
                if (queens[r] == col || abs(queens[r] - col) == row - r) safe = false;
            if (!safe) continue;
            queens.push_back(col);
            total += go(n, row + 1, queens);
            queens.pop_back();
        }
        return total;
    }

public:
    int totalNQueens(int n) { return go(n, 0, {}); }
};
