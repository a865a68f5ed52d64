#include <iostream>
#include <stack>
#include <vector>
using namespace std;

bool fits(const vector<int> &partial, int row) {
    int col = partial.size();
    for (int c = 0; c < col; c++)
        if (partial.at(c) == row || abs(partial.at(c) - row) == col - c) return false;
    return true;
}

int main() {
    int n = 6;
    stack<vector<int>> open;
    open.push({});
    while (!open.empty()) {
        vector<int> partial = open.top();
        open.pop();
        if ((int)partial.size() == n) {
            cout << "[";
            for (int c = 0; c < n; c++) cout << partial[c] << (c + 1 < n ? ", " : "]\n");
            continue;
        }
        for (int row = n - 1; row >= 0; row--) {
            if (!fits(partial, row)) continue;
            partial.push_back(row);
            open.push(partial);
            partial.pop_back();
        }
    }
}
