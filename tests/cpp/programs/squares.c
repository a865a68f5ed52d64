#include <stdio.h>
#include <stdlib.h>
#define QUEENS 5

struct square { int row, col; };
struct square placed[QUEENS];
int top = 0;

int attacks(struct square a, struct square b) {
    return a.col == b.col || abs(a.row - b.row) == abs(a.col - b.col);
}

void search(void) {
    if (top == QUEENS) {
        for (int i = 0; i < top; i++) printf("(%d, %d) ", placed[i].row, placed[i].col);
        printf("\n");
        return;
    }
    for (int col = 0; col < QUEENS; col++) {
        struct square next = {top, col};
        int i = 0;
        while (i < top && !attacks(placed[i], next)) i++;
        if (i < top) continue;
        placed[top++] = next;
        search();
        top--;
    }
}

int main(void) { search(); return 0; }
