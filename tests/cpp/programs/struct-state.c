#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int size;
    long solutions;
    int *rows;
    unsigned char used[32], up[64], down[64];
} Puzzle;

void mark(Puzzle *p, int row, int col, int value) {
    p->used[row] = value;
    p->up[row + col] = value;
    p->down[row - col + p->size] = value;
}

void extend(Puzzle *p, int col) {
    if (col == p->size) {
        p->solutions++;
        return;
    }
    for (int row = 0; row < p->size; row++) {
        if (p->used[row] || p->up[row + col] || p->down[row - col + p->size]) continue;
        p->rows[col] = row;
        mark(p, row, col, 1);
        extend(p, col + 1);
        mark(p, row, col, 0);
        p->rows[col] = -1;
    }
}

int main() {
    Puzzle puzzle = {0};
    puzzle.size = 6;
    puzzle.rows = malloc(sizeof(int) * puzzle.size);
    for (int i = 0; i < puzzle.size; i++) puzzle.rows[i] = -1;
    extend(&puzzle, 0);
    printf("Number of solutions: %ld\n", puzzle.solutions);
    return 0;
}
