"""The former name of `trying`."""

from nqueens_lib.judging.trying import try_here as attempt

__all__ = ["attempt"]
