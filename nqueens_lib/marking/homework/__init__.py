"""A round of homework: set it, mark it, and hand it back. docs/homework.md has the formats."""
