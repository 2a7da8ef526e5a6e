"""What the code in an exercise's file may import from this library.

Teachers keep such files, so these names are part of the format, and stay.
"""

from nqueens_lib.analysis.profile import nodes
from nqueens_lib.board import conflicts, shared_line
from nqueens_lib.engine.verdict import Picture

__all__ = ["Picture", "conflicts", "nodes", "shared_line"]
