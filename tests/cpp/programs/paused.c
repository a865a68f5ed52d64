#include <stdio.h>
#include <stdlib.h>

int board[10][10], n;

int safe(int row, int col) {
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            if (board[i][j] == 1 && (j == col || abs(i - row) == abs(j - col))) return 0;
    return 1;
}

int solve(int row) {
    int col;
    if (row == n) return 1;
    for (col = 0; col < n; col++) {
        if (safe(row, col) == 1) {
            board[row][col] = 1;
            if (solve(row + 1) == 1) return 1;
            board[row][col] = 0;
        }
    }
    return 0;
}

int main() {
    int i, j;
    printf("Size of the board: ");
    scanf("%d", &n);
    solve(0);
    for (i = 0; i < n; i++) {
        printf("\n");
        for (j = 0; j < n; j++) printf("%d\t", board[i][j]);
    }
    getchar();
}
