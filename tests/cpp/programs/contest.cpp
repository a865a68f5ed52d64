#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, a, b) for (int i = a; i < b; i++)
#define pb push_back
#define all(v) v.begin(), v.end()
#define endl '\n'
typedef vector<int> vi;

int n, ans;
vi q;

bool check(int c) {
    rep(r, 0, (int)q.size()) {
        if (q[r] == c || abs(q[r] - c) == (int)q.size() - r) return false;
    }
    return true;
}

void rec() {
    if ((int)q.size() == n) { ans++; return; }
    rep(c, 0, n) if (check(c)) {
        q.pb(c);
        rec();
        q.pop_back();
    }
}

int32_t main() {
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    cin >> n;
    rec();
    cout << ans << endl;
}
