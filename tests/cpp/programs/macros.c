#include <stdio.h>
#define MAX 16
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define ABS(x) ((x) < 0 ? -(x) : (x))
#define SWAP(a, b) do { int t = a; a = b; b = t; } while (0)
#define TRUE 1
#define FALSE 0

int p[MAX], n;

int fits(int k) {
    FOR(i, k) if (ABS(p[i] - p[k]) == k - i) return FALSE;
    return TRUE;
}

void permute(int k) {
    if (k == n) {
        FOR(i, n) printf("%d%c", p[i] + 1, i == n - 1 ? '\n' : ' ');
        return;
    }
    for (int i = k; i < n; i++) {
        SWAP(p[k], p[i]);
        if (fits(k)) permute(k + 1);
        SWAP(p[k], p[i]);
    }
}

int main() {
    scanf("%d", &n);
    FOR(i, n) p[i] = i;
    permute(0);
}
