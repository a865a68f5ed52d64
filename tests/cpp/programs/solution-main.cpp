#include <bits/stdc++.h>
using namespace std;

class Solution {
    void solve(int col, vector<string> &board, vector<vector<string>> &ans, vector<int> &left,
               vector<int> &upper, vector<int> &lower, int n) {
        if (col == n) {
            ans.push_back(board);
            return;
        }
        for (int row = 0; row < n; row++) {
            if (left[row] == 0 && lower[row + col] == 0 && upper[n - 1 + col - row] == 0) {
                board[row][col] = 'Q';
                left[row] = lower[row + col] = upper[n - 1 + col - row] = 1;
                solve(col + 1, board, ans, left, upper, lower, n);
                board[row][col] = '.';
                left[row] = lower[row + col] = upper[n - 1 + col - row] = 0;
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> board(n);
        string s(n, '.');
        for (int i = 0; i < n; i++) board[i] = s;
        vector<int> left(n, 0), upper(2 * n - 1, 0), lower(2 * n - 1, 0);
        solve(0, board, ans, left, upper, lower, n);
        return ans;
    }
};

int main() {
    int n = 4;
    Solution obj;
    vector<vector<string>> ans = obj.solveNQueens(n);
    for (int i = 0; i < ans.size(); i++) {
        for (int j = 0; j < ans[0].size(); j++) cout << ans[i][j] << endl;
        cout << endl;
    }
}
