"""What the judge and Watch say of each specimen. A change here must be a correction.

    python -m tests.specimens.golden [PATTERN...]

records the specimens whose names match, or all of them. Read the diff before you commit it.
"""

import json
from pathlib import Path

PARTS = ("verdicts", "hints", "steps")


def load(part):
    """Map each specimen's name to its record."""
    lines = Path(__file__).with_name(f"{part}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def save(part, records):
    """Give each specimen a line, so that a diff names those that changed."""
    lines = [json.dumps(item, ensure_ascii=False) + "\n" for item in sorted(records.items())]
    Path(__file__).with_name(f"{part}.jsonl").write_text("".join(lines), encoding="utf-8")


def records_of(verdict, wrong_step):
    """Return one record for each of the parts."""
    return {
        "verdicts": [verdict.headline, verdict.exercise, verdict.failing_n, verdict.symptom],
        "hints": [verdict.cause, verdict.hint],
        "steps": wrong_step and [wrong_step.step, wrong_step.line, wrong_step.why],
    }
