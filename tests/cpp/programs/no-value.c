#include <stdio.h>
int col[12], d1[24], d2[24], at[12], n, ways;

try(int row) {
    int c;
    if (row == n) {
        ways++;
        return;
    }
    for (c = 0; c < n; c++) {
        if (col[c] + d1[row + c] + d2[row - c + n] > 0) continue;
        at[row] = c;
        col[c] = d1[row + c] = d2[row - c + n] = 1;
        try(row + 1);
        col[c] = d1[row + c] = d2[row - c + n] = 0;
    }
}

int main() {
    srand(time(0));
    scanf("%d", &n);
    try(0);
    printf("There are %d ways\n", ways);
    exit(0);
}
