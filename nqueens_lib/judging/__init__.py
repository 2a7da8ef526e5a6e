"""The exercises and their judge. docs/judge.md shows how the parts fit together."""
