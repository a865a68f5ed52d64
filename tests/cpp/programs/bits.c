#include <stdio.h>
#include <time.h>

unsigned long long total;
unsigned all;

void go(unsigned cols, unsigned left, unsigned right) {
    if (cols == all) {
        total++;
        return;
    }
    unsigned open = all & ~(cols | left | right);
    while (open) {
        unsigned bit = open & -open;
        open ^= bit;
        go(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
}

int main() {
    int n = 8;
    clock_t start = clock();
    all = (1u << n) - 1;
    go(0, 0, 0);
    fprintf(stderr, "%.3f s\n", (double)(clock() - start) / CLOCKS_PER_SEC);
    printf("%llu solutions\n", total);
}
