"""The places where a learner's code runs, and can be stopped."""
