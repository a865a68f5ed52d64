#include <bitset>
#include <iomanip>
#include <iostream>

std::bitset<32> columns, rising, falling;
int size;

long long count(int row) {
    if (row == size) return 1;
    long long total = 0;
    for (int col = 0; col < size; ++col) {
        if (columns[col] || rising[row + col] || falling[row - col + size]) continue;
        columns[col] = rising[row + col] = falling[row - col + size] = true;
        total += count(row + 1);
        columns[col] = rising[row + col] = falling[row - col + size] = false;
    }
    return total;
}

int main() {
    std::cin >> size;
    std::cout << std::setw(8) << std::setfill('.') << count(0) << " solutions" << std::endl;
}
