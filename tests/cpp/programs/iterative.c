#include <stdio.h>
#include <stdlib.h>

int a[30];

int ok(int k) {
    register int i;
    for (i = 1; i < k; i++)
        if (a[i] == a[k] || abs(a[i] - a[k]) == k - i) return 0;
    return 1;
}

main() {
    int n, k = 1, found = 0, i;
    scanf("%d", &n);
    a[k] = 0;
    while (k != 0) {
        do {
            a[k]++;
        } while (a[k] <= n && !ok(k));
        if (a[k] > n) {
            k--;
        } else if (k == n) {
            found++;
            for (i = 1; i <= n; i++) printf("%d ", a[i]);
            putchar('\n');
        } else {
            k++;
            a[k] = 0;
        }
    }
    printf("%d solutions\n", found);
}
