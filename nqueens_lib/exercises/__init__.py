"""What is asked: the exercises, and how their results are compared."""
