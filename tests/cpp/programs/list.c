#include <stdio.h>
#include <stdlib.h>

typedef struct Queen {
    int row;
    struct Queen *before;
} Queen;

void print(const Queen *queen) {
    if (queen == NULL) return;
    print(queen->before);
    printf("%d ", queen->row);
}

void extend(Queen *last, int col, int n) {
    if (col == n) {
        print(last);
        printf("\n");
        return;
    }
    for (int row = 0; row < n; row++) {
        Queen *other = last;
        for (int gap = 1; other && other->row != row && abs(other->row - row) != gap; gap++) other = other->before;
        if (other) continue;
        Queen queen = {row, last};
        extend(&queen, col + 1, n);
    }
}

int main(void) {
    extend(NULL, 0, 6);
    return 0;
}
