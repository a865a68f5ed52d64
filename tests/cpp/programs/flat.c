#include <stdio.h>
#include <stdlib.h>

int free_square(const int *cells, int n, int row, int col) {
    for (int r = 0; r < row; r++) {
        int gap = row - r;
        if (*(cells + r * n + col)) return 0;
        if (col >= gap && cells[r * n + col - gap]) return 0;
        if (col + gap < n && cells[r * n + col + gap]) return 0;
    }
    return 1;
}

int solve(int *cells, int n, int row) {
    if (row == n) return 1;
    for (int col = 0; col < n; col++) {
        if (free_square(cells, n, row, col)) {
            cells[row * n + col] = 1;
            if (solve(cells, n, row + 1)) return 1;
            cells[row * n + col] = 0;
        }
    }
    return 0;
}

int main() {
    char line[32];
    fgets(line, sizeof line, stdin);
    int n = strtol(line, NULL, 10);
    int *cells = calloc(n * n, sizeof *cells);
    switch (solve(cells, n, 0)) {
    case 0:
        puts("Impossible");
        break;
    default:
        for (int i = 0; i < n * n; i++) printf("%s%s", cells[i] ? "Q" : ".", i % n == n - 1 ? "\n" : " ");
    }
    free(cells);
}
