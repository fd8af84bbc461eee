// posname for C++17: posname.h with string_view and value types. MIT OR Apache-2.0.
//
// It throws nothing of its own and works with -fno-exceptions. Only the functions that return a
// std::string or a std::vector allocate. The C headers say what each function does and when it
// fails. This header includes one for each of Go, chess, burrs and decks.
#ifndef POSNAME_HPP
#define POSNAME_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "posname.hpp needs C++17: compile with -std=c++17, or include posname.h instead"
#else
#define POSNAME_HAS_CPP17

#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "posname.h"

namespace posname {

/// A value, or the error that prevented it. Reading a value that is not there aborts.
template <class T>
class [[nodiscard]] result {
  public:
    result(T value) : value_(std::move(value)) {}
    result(const posname_error &error) : error_(error) {}

    explicit operator bool() const { return value_.has_value(); }
    const posname_error &error() const { return error_; }
    const char *message() const { return posname_status_message(error_.status); }

    const T &operator*() const & { return check(), *value_; }
    T &operator*() & { return check(), *value_; }
    T operator*() && { return check(), std::move(*value_); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }

  private:
    void check() const {
        if (!value_) std::abort();
    }

    std::optional<T> value_;
    posname_error error_{};
};

/// Text of a bounded length, held by value. A view of it lasts only as long as it does.
template <std::size_t Size>
struct text {
    char characters[Size];

    const char *c_str() const { return characters; }
    std::string_view view() const { return characters; }
    std::string str() const { return characters; }
    operator std::string_view() const { return view(); }

    friend bool operator==(const text &left, std::string_view right) { return left.view() == right; }
    friend bool operator!=(const text &left, std::string_view right) { return left.view() != right; }
    friend bool operator<(const text &left, const text &right) { return left.view() < right.view(); }
};

// Without these, C++20 could not choose which of two texts to turn into a view.
template <std::size_t Left, std::size_t Right>
bool operator==(const text<Left> &left, const text<Right> &right) { return left.view() == right.view(); }
template <std::size_t Left, std::size_t Right>
bool operator!=(const text<Left> &left, const text<Right> &right) { return left.view() != right.view(); }

namespace detail {

/// An empty view may have no address, which C would refuse.
inline const char *start(std::string_view view) { return view.empty() ? "" : view.data(); }

/// Calls a C function that ends with an output and an error.
template <class T, class Function, class... Arguments>
result<T> value(Function function, Arguments... arguments) {
    T out;
    posname_error error;
    if (function(arguments..., &out, &error) != POSNAME_OK) return error;
    return out;
}

/// Calls a C function that ends with an output, and has no more to say than its status.
template <class T, class Function, class... Arguments>
result<T> plain(Function function, Arguments... arguments) {
    T out;
    posname_error error{};
    if ((error.status = function(arguments..., &out)) != POSNAME_OK) return error;
    return out;
}

/// Calls a C function that ends with a buffer, its size and an error.
template <std::size_t Size, class Function, class... Arguments>
result<text<Size>> bounded(Function function, Arguments... arguments) {
    text<Size> out;
    posname_error error;
    if (function(arguments..., out.characters, Size, &error) != POSNAME_OK) return error;
    return out;
}

/// The same, for text of any length.
template <class Function, class... Arguments>
result<std::string> unbounded(Function function, Arguments... arguments) {
    char first[512];
    posname_error error;
    if (function(arguments..., first, sizeof first, &error) == POSNAME_OK) return std::string(first);
    if (error.status != POSNAME_ERROR_BUFFER) return error;
    std::string out(error.needed - 1, '\0');
    if (function(arguments..., out.data(), out.size() + 1, &error) != POSNAME_OK) return error;
    return out;
}

/// Gives a C function that begins with text and a workspace the usual workspace, on the stack.
template <class Function>
auto searching(Function function, std::string_view name) {
    return [=](auto... rest) {
        unsigned char workspace[POSNAME_WORKSPACE_SIZE];
        return function(start(name), name.size(), workspace, sizeof workspace, rest...);
    };
}

template <class... Parts>
std::size_t hash_of(const Parts &...parts) {
    std::size_t sum = 0;
    ((sum = sum * 1000003 + std::hash<Parts>()(parts)), ...);
    return sum;
}

}  // namespace detail

/// The canonical spelling of any address.
inline result<std::string> canonicalise(std::string_view address) {
    return detail::unbounded(detail::searching(posname_address_canonicalise, address));
}

/// Why `canonicalise` refuses an address, or "" if it does not.
inline std::string explain(std::string_view address) {
    return *detail::unbounded(detail::searching(posname_address_explain, address));
}

/// The keys of a canonical address.
inline std::uint64_t key64(std::string_view address) {
    return *detail::plain<std::uint64_t>(posname_address_key64, detail::start(address), address.size());
}
inline posname_key128 key128(std::string_view address) {
    return *detail::plain<posname_key128>(posname_address_key128, detail::start(address), address.size());
}

}  // namespace posname

template <std::size_t Size>
struct std::hash<posname::text<Size>> {
    std::size_t operator()(const posname::text<Size> &it) const { return posname::detail::hash_of(it.view()); }
};

// Each takes a type, and then what counts in a value `it`.
#define POSNAME_HASH(Type, ...)                                                                       \
    template <>                                                                                       \
    struct std::hash<Type> {                                                                          \
        std::size_t operator()(const Type &it) const { return posname::detail::hash_of(__VA_ARGS__); } \
    };
// It is a template so that a program's own operator for a C struct is preferred, and does not clash.
#define POSNAME_COMPARISON(Type, sign, ...)                                           \
    template <class = void>                                                           \
    bool operator sign(const Type &left, const Type &right) {                         \
        const auto parts = [](const Type &it) { return std::make_tuple(__VA_ARGS__); }; \
        return parts(left) sign parts(right);                                         \
    }
#define POSNAME_PLAIN_VALUE(Type, ...)        \
    POSNAME_COMPARISON(Type, ==, __VA_ARGS__) \
    POSNAME_COMPARISON(Type, !=, __VA_ARGS__) \
    POSNAME_COMPARISON(Type, <, __VA_ARGS__)  \
    POSNAME_HASH(Type, __VA_ARGS__)

POSNAME_PLAIN_VALUE(posname_key128, it.high, it.low)

#include "posname_go.hpp"
#include "posname_chess.hpp"
#include "posname_burr.hpp"
#include "posname_deck.hpp"

#undef POSNAME_PLAIN_VALUE
#undef POSNAME_COMPARISON
#undef POSNAME_HASH

#endif
#endif
