"""The runner for Java, C++ and Go, which uses the compilers on this machine.

A program is compiled once, together with its language's harness. If the environment variable
NQUEENS_CALL is not set, the learner's own `main` runs. Otherwise it holds a `Function.key`, and the
harness calls that function once for each line of its standard input:

- The line has 1 or 0, for whether the result is the first argument as the call leaves it, then the
  number of arguments, and then the arguments.
- A number or a boolean is `# 7`. A string or a character is `$ 2 104 105`: its length and its
  bytes. A list is `[ 2` and then its items.
- The harness writes the result to result.json, or nothing if the arguments do not fit the function.
  Then it prints `process.END_OF_CALL`, on standard output and on standard error.
"""
