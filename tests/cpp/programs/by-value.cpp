#include <iostream>
#include <string>

namespace chess {

const int size = 5;

bool clash(std::string rows, char next) {
    int distance = rows.length();
    for (char row : rows) {
        if (row == next || row + distance == next || row - distance == next) return true;
        distance--;
    }
    return false;
}

void grow(std::string rows) {
    if (rows.size() == size) {
        for (char row : rows) std::cout << row << ' ';
        std::cout << std::endl;
        return;
    }
    for (char next = '0'; next < '0' + size; next++)
        if (!clash(rows, next)) grow(rows + next);
}

}

int main() { chess::grow(""); }
