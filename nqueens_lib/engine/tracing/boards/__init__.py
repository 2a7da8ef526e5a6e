"""Read a board from a recorded run: offer many readings, and keep the one that explains it best."""
