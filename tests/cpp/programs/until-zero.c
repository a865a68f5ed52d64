#include <stdio.h>
int n, answer, pos[15];

void dfs(int row) {
    if (row == n) { answer++; return; }
    for (int c = 0; c < n; c++) {
        int good = 1;
        for (int r = 0; r < row; r++)
            if (pos[r] == c || pos[r] + r == c + row || pos[r] - r == c - row) { good = 0; break; }
        if (good) { pos[row] = c; dfs(row + 1); }
    }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    while (scanf("%d", &n) != EOF && n) {
        answer = 0;
        dfs(0);
        printf("%d\n", answer);
    }
}
