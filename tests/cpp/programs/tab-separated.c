#include <stdio.h>
#include <stdlib.h>

int place[20], size;

int fits(int queen, int column) {
    int earlier = 1;
    while (earlier < queen) {
        if (place[earlier] == column || abs(place[earlier] - column) == queen - earlier) return 0;
        earlier++;
    }
    return 1;
}

void arrange(int queen) {
    for (int column = 1; column <= size; column++) {
        if (!fits(queen, column)) continue;
        place[queen] = column;
        if (queen < size) {
            arrange(queen + 1);
            continue;
        }
        for (int each = 1; each <= size; each++) printf("%d\t", place[each]);
        putchar('\n');
    }
}

int main(void) {
    printf("How many queens: ");
    scanf("%d", &size);
    arrange(1);
    return 0;
}
