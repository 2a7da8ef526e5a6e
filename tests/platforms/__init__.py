"""The slow trials, which `make platforms` runs and `make test` does not.

Most try the book on what a class has, as far as one Debian machine can stand in for it: they
install other Pythons, Colab's packages, Wine, QEMU and two more browsers. The rest hunt for mutants
of the exercises' answers, and make the e-books.
"""
