// Before version 20, libc++ checks the index of every vector but vector<bool>, the solvers' favorite.

#include <vector>

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 200000
template <>
constexpr std::vector<bool>::reference std::vector<bool>::operator[](size_type index) {
    if (index >= size()) __throw_out_of_range();
    return begin()[index];
}

template <>
constexpr std::vector<bool>::const_reference std::vector<bool>::operator[](size_type index) const {
    if (index >= size()) __throw_out_of_range();
    return begin()[index];
}
#endif
