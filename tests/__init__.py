from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STORED_FORMATS = ROOT / "tests" / "stored_formats"
