class Solution {
public:
    vector<vector<string>> result;
    vector<string> board;

    bool valid(int row, int col, int n) {
        for (int i = 1; i <= row; i++) {
            if (board[row - i][col] == 'Q') return false;
            if (col - i >= 0 && board[row - i][col - i] == 'Q') return false;
            if (col + i < n && board[row - i][col + i] == 'Q') return false;
        }
        return true;
    }

    void backtrack(int row, int n) {
        if (row == n) {
            result.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (!valid(row, col, n)) continue;
            board[row][col] = 'Q';
            backtrack(row + 1, n);
            board[row][col] = '.';
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        backtrack(0, n);
        return result;
    }
};
