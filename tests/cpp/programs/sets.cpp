#include <iostream>
#include <set>
#include <unordered_set>
#include <vector>

struct Search {
    int n = 0;
    std::set<int> columns;
    std::unordered_set<int> sums, differences;
    std::vector<std::pair<int, int>> queens;

    int from(int row) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; ++col) {
            if (columns.count(col) || sums.count(row + col)) continue;
            if (differences.find(row - col) != differences.end()) continue;
            columns.insert(col);
            sums.insert(row + col);
            differences.insert(row - col);
            queens.push_back({row, col});
            total += from(row + 1);
            queens.pop_back();
            columns.erase(col);
            sums.erase(row + col);
            differences.erase(row - col);
        }
        return total;
    }
};

int main() {
    Search search;
    std::cin >> search.n;
    std::cout << "Solutions: " << search.from(0) << std::endl;
}
