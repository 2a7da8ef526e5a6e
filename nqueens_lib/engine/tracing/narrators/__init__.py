"""A narrator for each of the book's solvers, which retells the recorder's events as a story."""
