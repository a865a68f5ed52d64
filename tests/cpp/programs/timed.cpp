#include <chrono>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <thread>
using namespace std;

int x[32];
long long tried = 0;

int count(int k, int n) {
    if (k > n) return 1;
    int sum = 0;
    for (int i = 1; i <= n; i++) {
        tried++;
        bool good = true;
        for (int j = 1; j < k && good; j++) good = x[j] != i && abs(x[j] - i) != k - j;
        if (!good) continue;
        x[k] = i;
        sum += count(k + 1, n);
    }
    return sum;
}

int main() {
    try {
        string text;
        getline(cin, text);
        int n = stoi(text);
        if (n < 1) throw invalid_argument("too small");
        auto start = chrono::steady_clock::now();
        cout << "Solutions found: " << count(1, n) << endl;
        this_thread::sleep_for(chrono::milliseconds(1));
        chrono::duration<double> took = chrono::steady_clock::now() - start;
        cerr << took.count() << " s" << endl;
    } catch (const exception &error) {
        cout << error.what() << endl;
    }
}
