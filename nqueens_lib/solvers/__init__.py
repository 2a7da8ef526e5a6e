"""One idea in each file, in the book's order.

The chapters show the source of these files. The functions do not check their arguments:
`nqueens_lib.api` does that.
"""
