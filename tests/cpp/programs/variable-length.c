#include <stdio.h>
#include <string.h>

int attacked(int n, int board[n][n], int row, int col) {
    for (int r = 0; r < row; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] && (c == col || r + c == row + col || r - c == row - col))
                return 1;
    return 0;
}

int count(int n, int board[n][n], int row) {
    if (row == n) return 1;
    int sum = 0;
    for (int col = 0; col < n; col++) {
        if (attacked(n, board, row, col)) continue;
        board[row][col] = 1;
        sum += count(n, board, row + 1);
        board[row][col] = 0;
    }
    return sum;
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int board[n][n];
    memset(board, 0, sizeof board);
    printf("%d\n", count(n, board, 0));
}
