// Calls a learner's function before `main` can start. toolchain.py describes the protocol.
//
// It comes before the learner's code, out of reach of its macros, and includes as little as it can.

#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace nqueens_harness {

template <class Value>
void write(std::FILE* file, const Value& value);

inline void write_letter(std::FILE* file, char letter) {
    const bool is_plain = letter != '"' && letter != '\\' && (letter < 0 || letter >= ' ');
    std::fprintf(file, is_plain ? "%c" : "\\u%04x", letter);
}

// Of these three, the last argument prefers a collection, then a pair, and then anything else.
template <class Items>
auto write_parts(std::FILE* file, const Items& items, int) -> decltype(items.begin(), void()) {
    using Item = std::decay_t<decltype(*items.begin())>;
    if constexpr (std::is_same_v<Item, char>) {
        std::fputc('"', file);
        for (char letter : items) write_letter(file, letter);
        std::fputc('"', file);
    } else {
        const char* comma = "";
        std::fputc('[', file);
        for (const auto& item : items) {
            std::fputs(comma, file);
            nqueens_harness::write(file, item);
            comma = ",";
        }
        std::fputc(']', file);
    }
}

template <class Pair>
auto write_parts(std::FILE* file, const Pair& pair, long) -> decltype(pair.second, void()) {
    std::fputc('[', file);
    nqueens_harness::write(file, pair.first);
    std::fputc(',', file);
    nqueens_harness::write(file, pair.second);
    std::fputc(']', file);
}

template <class Other>
void write_parts(std::FILE* file, const Other&, double) {
    std::fputs("null", file);
}

template <class Value>
void write(std::FILE* file, const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        std::fputs(value ? "true" : "false", file);
    } else if constexpr (std::is_integral_v<Value>) {
        std::fprintf(file, "%lld", static_cast<long long>(value));
    } else {
        nqueens_harness::write_parts(file, value, 0);
    }
}

template <class Value>
[[noreturn]] void finish(const Value& result) {
    std::FILE* file = std::fopen("result.json", "wb");
    nqueens_harness::write(file, result);
    std::fflush(nullptr);
    std::_Exit(0);
}

// If this is the function that is asked for, make the calls and end the program.
template <class Function>
bool serve(const char* name, Function function) {
    char* request = std::getenv("NQUEENS_CALL");
    while (request && *name && *request == *name) ++request, ++name;
    if (!request || *name || *request != ' ') return false;
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    if constexpr (std::is_invocable_v<Function, int&>) {
        while (true) {
            int n = std::strtol(request, &request, 10);
            std::fputc('\x1e', stdout);
            std::fputc('\x1e', stderr);
            if constexpr (std::is_void_v<decltype(function(n))>) {
                function(n);
                if (!*request) finish(nullptr);
            } else {
                const auto result = function(n);
                if (!*request) nqueens_harness::finish(result);
            }
        }
    }
    finish(nullptr);
}

// Each call gets a new object, as on LeetCode. A class that needs arguments gives nothing to call.
template <class Owner, class Method>
auto on_new_object(Method method) {
    if constexpr (std::is_default_constructible_v<Owner>) {
        if constexpr (std::is_invocable_v<Method, Owner&, int&>) {
            return [method](int& n) { return method(*new Owner(), n); };
        } else {
            return nullptr;
        }
    } else {
        return nullptr;
    }
}

}  // namespace nqueens_harness

#define NQUEENS_JOIN(a, b) a##b
#define NQUEENS_SERVE(line, name, ...) \
    static bool NQUEENS_JOIN(nqueens_entry_, line) = nqueens_harness::serve(name, __VA_ARGS__);

#define NQUEENS_FUNCTION(name, function) \
    NQUEENS_SERVE(__LINE__, name, [](auto& n_) -> decltype(function(n_)) { return function(n_); })

#define NQUEENS_METHOD(name, Owner, method)                           \
    NQUEENS_SERVE(__LINE__, name,                                     \
                  nqueens_harness::on_new_object<Owner>(              \
                      [](auto& o_, auto& n_) -> decltype(o_.method(n_)) { return o_.method(n_); }))
