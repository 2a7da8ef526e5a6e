import json
import pkgutil
from pathlib import Path

import pytest

from nqueens_lib import fast
from nqueens_lib.cli import build_parser, main
from nqueens_lib.exercises.signature import same_name
from tests.facts import SOLUTIONS
from tests.release import RELEASES, offered
from tests.release.record import commands, members, parameters

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def takes_every_old_call(old, new):
    """Parameters keep their names, places and defaults, and each new one may be left out."""
    in_order = [parameter for parameter in old if "POSITIONAL" in parameter]
    required = [p for p in new if p.endswith("False") and "VAR_" not in p]
    return (
        [p.split()[:2] for p in new[: len(in_order)]] == [p.split()[:2] for p in in_order]
        and {p.split()[0] for p in old} <= {p.split()[0] for p in new}
        and set(required) <= set(old)
    )


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        (["n POSITIONAL_OR_KEYWORD True", "ax KEYWORD_ONLY True", "x KEYWORD_ONLY True"], True),
        (["size POSITIONAL_OR_KEYWORD False", "ax KEYWORD_ONLY True"], False),
        (["n KEYWORD_ONLY False", "ax KEYWORD_ONLY True"], False),
        (["n POSITIONAL_OR_KEYWORD False", "ax KEYWORD_ONLY False"], False),
        (["n POSITIONAL_OR_KEYWORD False"], False),
    ],
)
def test_a_break_is_told_from_an_addition(new, kept):
    old = ["n POSITIONAL_OR_KEYWORD False", "ax KEYWORD_ONLY True"]
    assert takes_every_old_call(old, new) == kept


@every_release
def test_public_names_and_all_that_the_notebooks_used_take_the_same_calls(release):
    for name, old in offered(release)["parameters"].items():
        assert takes_every_old_call(old, parameters(pkgutil.resolve_name(name))), name


@every_release
def test_classes_keep_their_members(release):
    for name, old in offered(release)["members"].items():
        item = pkgutil.resolve_name(name)
        assert set(old) <= {*members(item), *dir(item)}, name


@every_release
def test_commands_keep_their_flags(release):
    now = commands(build_parser())
    for command, flags in offered(release)["commands"].items():
        assert set(flags) <= set(now[command]), command


@every_release
def test_exercises_keep_their_names_and_functions(release, capsys):
    assert main(["exercises", "--json"]) == 0
    now = {entry["name"]: entry["function"] for entry in json.loads(capsys.readouterr().out)}
    for name, function in offered(release)["exercises"].items():
        assert same_name(now[name], function), name  # The judge takes either spelling.


@pytest.mark.slow
@every_release
def test_a_half_done_checkpoint_resumes(release, tmp_path):
    stored = (release / "checkpoint.json").read_bytes()
    path, n = Path(tmp_path, "count.json"), json.loads(stored)["n"]
    path.write_bytes(stored)
    assert fast.count(n, checkpoint=path) == SOLUTIONS[n]
