"""Cases in, verdict out. See docs/judge.md."""
