#include <stdio.h>
#include <stdlib.h>

static int clear(char **board, int n, int row, int col) {
    for (int up = 1; up <= row; up++) {
        if (board[row - up][col] == 'Q') return 0;
        if (col - up >= 0 && board[row - up][col - up] == 'Q') return 0;
        if (col + up < n && board[row - up][col + up] == 'Q') return 0;
    }
    return 1;
}

static void search(char **board, int n, int row, int *total) {
    if (row == n) {
        for (int i = 0; i < n; i++) puts(board[i]);
        puts("");
        *total += 1;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!clear(board, n, row, col)) continue;
        board[row][col] = 'Q';
        search(board, n, row + 1, total);
        board[row][col] = '.';
    }
}

int main(int argc, char *argv[]) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s size\n", argv[0]);
        return EXIT_FAILURE;
    }
    int n = atoi(argv[1]), total = 0;
    char **board = malloc(n * sizeof(char *));
    for (int i = 0; i < n; i++) {
        board[i] = calloc(n + 1, 1);
        for (int j = 0; j < n; j++) board[i][j] = '.';
    }
    search(board, n, 0, &total);
    printf("Found %d solutions\n", total);
    for (int i = 0; i < n; i++) free(board[i]);
    free(board);
    return 0;
}
