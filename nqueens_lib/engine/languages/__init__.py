"""Source and arguments in, plain results out."""
