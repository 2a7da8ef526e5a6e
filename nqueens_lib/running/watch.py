"""The former name of `timekeeper`."""

from nqueens_lib.running.timekeeper import TIME_LIMIT, Step
from nqueens_lib.running.timekeeper import Timekeeper as Watch

__all__ = ["TIME_LIMIT", "Step", "Watch"]
