#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

namespace puzzles {
struct Queens {
    static int total_n_queens(const int n);
};

int Queens::total_n_queens(const int n) {
    vector<int> p(n);
    iota(p.begin(), p.end(), 0);
    int ways = 0;
    do {
        bool ok = true;
        rep(i, n) rep(j, i) if (abs(p[i] - p[j]) == i - j) ok = false;
        ways += ok;
    } while (next_permutation(p.begin(), p.end()));
    return ways;
}
}  // namespace puzzles
