#include <stdio.h>
#include <stdlib.h>

struct State { int rows[16]; int depth; };

void walk(State &s, int n, int &total) {
    if (s.depth == n) { total++; return; }
    for (int row = 0; row < n; row++) {
        bool fine = true;
        for (int c = 0; c < s.depth; c++)
            if (s.rows[c] == row || abs(s.rows[c] - row) == s.depth - c) fine = false;
        if (!fine) continue;
        s.rows[s.depth++] = row;
        walk(s, n, total);
        s.depth--;
    }
}

int main() {
    State s = {};
    int n, total = 0;
    scanf("%d", &n);
    walk(s, n, total);
    printf("%d\n", total);
}
