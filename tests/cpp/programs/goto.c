#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 6 };

int main(void) {
    int q[SIZE], c = 0, i;
    q[0] = -1;
next_row:
    q[c]++;
    if (q[c] == SIZE) goto backtrack;
    for (i = 0; i < c; i++)
        if (q[i] == q[c] || c - i == abs(q[c] - q[i])) goto next_row;
    if (c == SIZE - 1) {
        for (i = 0; i < SIZE; i++) printf("%d ", q[i]);
        printf("\n");
        goto next_row;
    }
    c++;
    q[c] = -1;
    goto next_row;
backtrack:
    c--;
    if (c == -1) return 0;
    goto next_row;
}
