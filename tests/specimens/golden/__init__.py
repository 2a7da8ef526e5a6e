"""What the judge and Watch say of each specimen. A change here must be a correction.

    python -m tests.specimens.golden [--only PART] [WORD...]

records the specimens whose names hold a word, or all. Read the diff before you commit it.
"""

import json
from pathlib import Path

from nqueens_lib.api.recording import Recording
from nqueens_lib.engine.hosts.protocol import Request
from nqueens_lib.engine.limits import Limits
from nqueens_lib.engine.verdict import Verdict

PARTS = ("verdicts", "hints", "steps")
# These never finish a case. The one before it takes a small part of the shorter limit.
LATE = ("submissions/too_slow.py", "brought/cpp_52_endless_loop.cpp")


def load(part):
    """Map each specimen's name to its record."""
    lines = Path(__file__).with_name(f"{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def save(part, records):
    """Give each specimen a line, so that a diff names those that changed."""
    lines = [json.dumps(item, ensure_ascii=False) + "\n" for item in sorted(records.items())]
    Path(__file__).with_name(f"{part}.jsonl").write_text("".join(lines), encoding="utf-8")


def records_of(specimen, name, host):
    """Judge and watch a specimen, and return one record for each of the parts."""
    source, exercise = specimen.source, specimen.exercise or ""
    limits = Limits(case=200) if name in LATE else Limits()
    verdict, wrong = host.run(Request("judge", source, exercise, limits=limits)), None
    if not verdict.passed and not name.endswith((".java", ".cpp", ".go")):
        run = host.run(Request("watch", source, exercise))
        wrong = None if isinstance(run, Verdict) else Recording(run).first_wrong
    return {
        "verdicts": [verdict.headline, verdict.exercise, verdict.failing_n, verdict.symptom],
        "hints": [verdict.cause, verdict.hint],
        "steps": wrong and [wrong.step, wrong.line, wrong.why],
    }
