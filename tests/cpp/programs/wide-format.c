#include <stdio.h>
#include <stdint.h>

long long ways(int n, int row, int rows[]) {
    if (row == n) return 1;
    long long sum = 0;
    for (rows[row] = 0; rows[row] < n; rows[row]++) {
        int r = 0;
        while (r < row && rows[r] != rows[row] && rows[r] - rows[row] != row - r && rows[row] - rows[r] != row - r) r++;
        if (r == row) sum += ways(n, row + 1, rows);
    }
    return sum;
}

int main() {
    int rows[20];
    size_t n = 7;
    uint64_t found = ways(n, 0, rows);
    printf("%lu solutions for %llu queens\n", found, n);
}
