import sys

import pytest

from nqueens_lib.solvers import diagonals, scan
from nqueens_lib.tracing.old_events import watch
from tests import facts


@pytest.fixture
def tracer():
    """Stand in for a debugger."""
    earlier = sys.gettrace()

    def hear(*_):
        return None

    sys.settrace(hear)
    yield hear
    sys.settrace(earlier)


def test_a_generator_is_called_once_and_returns_once_however_often_it_yields():
    kinds = [event.kind for event in watch(diagonals.solutions(5))]
    assert kinds.count("call") == kinds.count("return") == facts.NODES[5]
    assert kinds.count("yield") == facts.SOLUTIONS[5]


def test_an_earlier_tracer_is_put_back(tracer):
    events = watch(scan.solutions(7), solutions=1)
    assert sys.gettrace() is tracer
    assert events[-1].kind == "yield"


def test_an_earlier_tracer_is_put_back_when_the_solver_fails(tracer):
    def extend():
        yield 1 // 0

    with pytest.raises(ZeroDivisionError):
        watch(extend())
    assert sys.gettrace() is tracer
