// What LeetCode puts before an answer.

#include "bits/stdc++.h"

using namespace std;
