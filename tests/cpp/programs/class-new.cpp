#include <cstdlib>
#include <iostream>

class Queens {
public:
    explicit Queens(int size);
    ~Queens();
    void solve(int row = 0);
    int found() const { return solutions; }

private:
    bool safe(int row, int col) const;
    void print() const;
    int size;
    bool **squares;
    static int solutions;
};

int Queens::solutions = 0;

Queens::Queens(int size) : size(size) {
    squares = new bool *[size];
    for (int i = 0; i < size; i++) squares[i] = new bool[size]();
}

Queens::~Queens() {
    for (int i = 0; i < size; i++) delete[] squares[i];
    delete[] squares;
}

bool Queens::safe(int row, int col) const {
    for (int r = 0; r < row; r++)
        for (int c = 0; c < size; c++)
            if (squares[r][c] && (c == col || std::abs(c - col) == row - r)) return false;
    return true;
}

void Queens::print() const {
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) std::cout << (squares[r][c] ? "Q " : ". ");
        std::cout << '\n';
    }
    std::cout << '\n';
}

void Queens::solve(int row) {
    if (row == size) {
        solutions++;
        print();
        return;
    }
    for (int col = 0; col < size; col++) {
        if (!safe(row, col)) continue;
        squares[row][col] = true;
        solve(row + 1);
        squares[row][col] = false;
    }
}

int main() {
    Queens queens(6);
    queens.solve();
    std::cout << queens.found() << " solutions\n";
}
