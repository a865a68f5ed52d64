/* Las ocho reinas ♛, con el 8 escrito en todas partes */
#include <stdio.h>

int reinas[8], soluciones = 0;

int válida(int fila) {
    for (int i = 0; i < fila; i++) {
        int d = reinas[i] - reinas[fila];
        if (d == 0 || d == fila - i || d == i - fila) return 0;
    }
    return 1;
}

void colocar(int fila) {
    if (fila == 8) {
        soluciones++; // ¡una más!
        return;
    }
    for (reinas[fila] = 0; reinas[fila] < 8; reinas[fila]++)
        if (válida(fila)) colocar(fila + 1);
}

int main() {
    colocar(0);
    printf("Soluciones: %d ♛\n", soluciones);
}
