"""Write one edition into the built site."""

import argparse
from pathlib import Path

from tools.ebook import epub, pdf
from tools.ebook.book import read_book
from tools.ebook.contents import ROOT, contents

WRITERS = {"pdf": pdf.write, "epub": epub.write}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ebook", description=__doc__)
    parser.add_argument("format", choices=WRITERS)
    parser.add_argument("--site", type=Path, default=ROOT / "_build" / "html")
    options = parser.parse_args()
    if not (options.site / "book").is_dir():
        parser.error(f"{options.site} holds no built book. Run `make book` first.")
    target = options.site / f"n-queens.{options.format}"
    WRITERS[options.format](read_book(options.site, contents()), target)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
