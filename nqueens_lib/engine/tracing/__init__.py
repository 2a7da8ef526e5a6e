"""Record a program as it runs, and retell the run in steps that a reader can follow.

The `recorder` notes `events`. For a learner's code, `retelling` adds the tree, the board and the
first wrong step. For the book's solvers, `narrated` adds a narrator's story. See docs/watch.md.
"""
