#include <stdio.h>
#define N 6
int threat[N][N];
char picture[N][N];

void spread(int row, int col, int by) {
    for (int r = row + 1; r < N; r++) {
        threat[r][col] += by;
        if (col + r - row < N) threat[r][col + r - row] += by;
        if (col - r + row >= 0) threat[r][col - r + row] += by;
    }
}

void put(int row) {
    static int number = 0;
    if (row == N) {
        printf("Solution #%d\n", ++number);
        for (int r = 0; r < N; r++, puts(""))
            for (int c = 0; c < N; c++) printf("%c ", picture[r][c] ? 'Q' : '*');
        return;
    }
    for (int col = 0; col < N; col++)
        if (threat[row][col] == 0) {
            picture[row][col] = 'Q';
            spread(row, col, 1);
            put(row + 1);
            spread(row, col, -1);
            picture[row][col] = 0;
        }
}

int main() { put(0); }
