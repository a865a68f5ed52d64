#include <iostream>
#define SHOW cout << "Total: " << count << endl
using namespace std;

const int N = 6;
int board[N][N];
int count = 0;
bool column[N], rising[2 * N], falling[2 * N];

void place(int row) {
    if (row == N) {
        count++;
        return;
    }
    for (int c = 0; c < N; c++) {
        if (column[c] || rising[row + c] || falling[row - c + N]) continue;
        column[c] = rising[row + c] = falling[row - c + N] = true;
        board[row][c] = 1;
        place(row + 1);
        board[row][c] = 0;
        column[c] = rising[row + c] = falling[row - c + N] = false;
    }
}

main() {
    place(0);
    SHOW;
}
