#include <iostream>
#include <memory>
#include <vector>
using namespace std;

class Puzzle {
protected:
    vector<int> state;
    virtual bool allowed(int next) const = 0;

public:
    virtual ~Puzzle() {}
    friend ostream &operator<<(ostream &out, const Puzzle &puzzle) {
        for (int each : puzzle.state) out << each << " ";
        return out;
    }
    void explore(int n) {
        if (state.size() == n) cout << *this << endl;
        else
            for (int next = 0; next < n; next++)
                if (allowed(next)) {
                    state.push_back(next);
                    explore(n);
                    state.pop_back();
                }
    }
};

class Queens : public Puzzle {
    bool allowed(int next) const override {
        int gap = state.size();
        for (auto it = state.begin(); it != state.end(); ++it, --gap)
            if (*it == next || *it == next + gap || *it == next - gap) return false;
        return true;
    }
};

int main() {
    unique_ptr<Puzzle> puzzle = make_unique<Queens>();
    puzzle->explore(6);
}
