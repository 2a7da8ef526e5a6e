"""Try the book on what a class has, as far as one Debian machine can stand in for it.

`make platforms` runs these. They install other Pythons, Wine, QEMU and two more browsers, so they
are no part of `make test`.
"""
