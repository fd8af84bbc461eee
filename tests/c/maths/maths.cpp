// Rust's own archive has functions of these names. They must neither break the link nor displace
// the C library's.
#include <cerrno>
#include <cmath>
#include <posname.hpp>

int main() {
    volatile double eight = 8;
    const bool right = std::fmod(eight, 3) == 2 && std::cbrt(eight) == 2 && std::fma(eight, 2, 1) == 17;
    errno = 0;
    bool is_libc = std::isnan(std::sqrt(-eight));
#ifdef __GLIBC__
    is_libc = is_libc && errno == EDOM;  // Rust's sqrt would leave errno alone.
#endif
    return !(right && is_libc && *posname::canonicalise("chess/e4") == "chess/8");
}
