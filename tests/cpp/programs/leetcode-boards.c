char ***answers;
int rows[10];

void record(int n, int *count) {
    char **board = malloc(n * sizeof(char *));
    for (int r = 0; r < n; r++) {
        board[r] = calloc(n + 1, sizeof(char));
        memset(board[r], '.', n);
        board[r][rows[r]] = 'Q';
    }
    answers[(*count)++] = board;
}

void place(int n, int row, int *count) {
    if (row == n) {
        record(n, count);
        return;
    }
    for (int col = 0; col < n; col++) {
        bool safe = true;
        for (int r = 0; r < row; r++)
            if (rows[r] == col || abs(rows[r] - col) == row - r) safe = false;
        if (!safe) continue;
        rows[row] = col;
        place(n, row + 1, count);
    }
}

char ***solveNQueens(int n, int *returnSize, int **returnColumnSizes) {
    answers = malloc(500 * sizeof(char **));
    *returnSize = 0;
    place(n, 0, returnSize);
    *returnColumnSizes = malloc(*returnSize * sizeof(int));
    for (int i = 0; i < *returnSize; i++) (*returnColumnSizes)[i] = n;
    return answers;
}
