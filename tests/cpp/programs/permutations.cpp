#include <algorithm>
#include <iostream>
#include <iterator>
#include <numeric>
#include <vector>

bool peaceful(const std::vector<int> &p) {
    for (size_t i = 0; i < p.size(); i++)
        for (size_t j = i + 1; j < p.size(); j++)
            if (std::abs(p[i] - p[j]) == int(j - i)) return false;
    return true;
}

int main(int argc, char **argv) {
    int n = argc > 1 ? std::stoi(argv[1]) : 8;
    std::vector<int> p(n);
    std::iota(p.begin(), p.end(), 1);
    do {
        if (peaceful(p)) {
            std::copy(p.begin(), p.end(), std::ostream_iterator<int>(std::cout, " "));
            std::cout << "\n";
        }
    } while (std::next_permutation(p.begin(), p.end()));
}
