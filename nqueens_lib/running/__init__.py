"""Run a learner's code, and survive it."""
