#include <iostream>
#include <random>
#include <vector>
using namespace std;

int conflicts(const vector<int> &rows, int col, int row) {
    int sum = 0;
    for (int c = 0; c < (int)rows.size(); c++)
        if (c != col && (rows[c] == row || abs(rows[c] - row) == abs(c - col))) sum++;
    return sum;
}

int main() {
    int n = 8;
    mt19937 dice(2024);
    vector<int> rows(n);
    for (int step = 0;; step++) {
        if (step % 100 == 0)
            for (int &row : rows) row = dice() % n;
        vector<int> bad;
        for (int c = 0; c < n; c++)
            if (conflicts(rows, c, rows[c]) > 0) bad.push_back(c);
        if (bad.empty()) break;
        int col = bad[dice() % bad.size()];
        for (int row = 0; row < n; row++)
            if (conflicts(rows, col, row) < conflicts(rows, col, rows[col])) rows[col] = row;
    }
    for (int row : rows) cout << row << " ";
    cout << endl;
}
