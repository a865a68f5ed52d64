#include <iostream>
#include <string>
#include <vector>
using namespace std;

bool isSafe(vector<string> &board, int row, int col, int n) {
    for (int i = 0; i < row; i++)
        if (board[i][col] == 'Q') return false;
    for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
        if (board[i][j] == 'Q') return false;
    for (int i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++)
        if (board[i][j] == 'Q') return false;
    return true;
}

void solve(vector<string> &board, int row, int n, vector<vector<string>> &ans) {
    if (row == n) {
        ans.push_back(board);
        return;
    }
    for (int col = 0; col < n; col++) {
        if (isSafe(board, row, col, n)) {
            board[row][col] = 'Q';
            solve(board, row + 1, n, ans);
            board[row][col] = '.';
        }
    }
}

int main() {
    int n;
    cout << "Enter n: ";
    cin >> n;
    vector<string> board(n, string(n, '.'));
    vector<vector<string>> ans;
    solve(board, 0, n, ans);
    cout << endl;
    for (auto &each : ans) {
        for (const string &line : each) cout << line << "\n";
        cout << endl;
    }
    return 0;
}
