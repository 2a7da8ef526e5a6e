"""Each specimen is run here, once. Tests of what is said of it read its records."""

import pytest

from nqueens_lib.engine.hosts.process import ProcessHost
from tests.specimens.catalog import SPECIMENS
from tests.specimens.golden import PARTS, load, records_of

pytestmark = pytest.mark.slow
GOLDEN = {part: load(part) for part in PARTS}


@pytest.fixture(scope="module")
def host():
    with ProcessHost() as host:
        yield host


def with_marks(name):
    is_compiled = name.endswith((".java", ".cpp", ".go"))
    return pytest.param(name, marks=[pytest.mark.compilers] * is_compiled)


@pytest.mark.parametrize("name", list(map(with_marks, SPECIMENS)))
def test_verdict_hint_and_first_wrong_step(name, host):
    assert records_of(SPECIMENS[name], name, host) == {part: GOLDEN[part][name] for part in PARTS}
