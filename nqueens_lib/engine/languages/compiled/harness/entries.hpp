// Comes after the learner's code, and before the list of its functions that the judge may call.

// An answer may give `cout` a buffer of its own, which the harness could not flush.
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
static auto nqueens_unbuffered = std::cout.setf(std::ios::unitbuf);
#endif

#define NQUEENS_JOIN(a, b) a##b
#define NQUEENS_ENTRY(line) static bool NQUEENS_JOIN(nqueens_entry_, line)
#define NQUEENS_RETURN(call) -> decltype(call) { return call; }

#define NQUEENS_FUNCTION(key, function, ...)                       \
    NQUEENS_ENTRY(__LINE__) = nqueens_harness::serve<__VA_ARGS__>( \
        key, [](auto&... a_) NQUEENS_RETURN(function(a_...)));

#define NQUEENS_METHOD(key, Owner, method, ...)                    \
    NQUEENS_ENTRY(__LINE__) = nqueens_harness::serve<__VA_ARGS__>( \
        key, nqueens_harness::on_new_object<Owner>(                \
                 [](auto& o_, auto&... a_) NQUEENS_RETURN(o_.method(a_...))));
