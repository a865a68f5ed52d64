#include <deque>
#include <iostream>
#include <list>
#include <queue>
#include <sstream>
using namespace std;

typedef deque<int> Board;

string describe(const Board &board) {
    ostringstream out;
    for (size_t col = 0; col < board.size(); col++) out << char('a' + col) << board[col] + 1 << ' ';
    return out.str();
}

int main() {
    size_t n;
    cin >> n;
    queue<Board> waiting;
    list<string> found;
    for (waiting.push(Board()); !waiting.empty(); waiting.pop()) {
        Board board = waiting.front();
        if (board.size() == n) found.push_back(describe(board));
        for (int row = 0; row < (int)n && board.size() < n; row++) {
            int col = board.size(), c = 0;
            while (c < col && board[c] != row && abs(board[c] - row) != col - c) c++;
            if (c < col) continue;
            Board longer(board);
            longer.push_back(row);
            waiting.push(longer);
        }
    }
    for (const auto &line : found) cout << line << '\n';
}
