#include <iostream>
#include <string>
#include <vector>

std::vector<std::vector<std::string>> found;

void grow(std::vector<std::string> rows, int n) {
    int r = rows.size();
    if (r == n) found.push_back(rows);
    for (int c = 0; c < n; ++c) {
        bool ok = true;
        for (int k = 0; k < r; ++k) {
            int q = rows[k].find('Q');
            ok &= q != c && q + k != c + r && q - k != c - r;
        }
        if (!ok) continue;
        rows.push_back(std::string(c, '.') + 'Q' + std::string(n - c - 1, '.'));
        grow(rows, n);
        rows.pop_back();
    }
}

auto solveNQueens(int n) -> std::vector<std::vector<std::string>> {
    found.clear();
    grow({}, n);
    return found;
}

int main() { std::cout << solveNQueens(8).size() << std::endl; }
