"""Run the benchmarks that are named on the command line, or all of them."""

import sys

from benchmarks import (
    chapters,
    compiled,
    editor,
    fast_counter,
    languages,
    large_boards,
    marking,
    solvers,
    widgets,
)
from nqueens_lib import checks

BENCHMARKS = {
    module.__name__.removeprefix("benchmarks."): module
    for module in (
        solvers,
        languages,
        compiled,
        chapters,
        large_boards,
        marking,
        widgets,
        editor,
        fast_counter,
    )
}

if __name__ == "__main__":
    try:
        chosen = [checks.choice(name, BENCHMARKS, "benchmark") for name in sys.argv[1:]]
    except ValueError as error:
        sys.exit(str(error))
    for module in chosen or BENCHMARKS.values():
        print(f"\n== {(module.__doc__ or '').splitlines()[0]}", flush=True)
        module.main()
