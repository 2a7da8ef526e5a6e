"""Move inline SVG into files, which every e-reader can show and enlarge."""

import hashlib
import re

from tools.ebook.contents import ROOT

SVG = re.compile(r"<svg\b([^>]*)>(.*?)</svg>", re.DOTALL)
PALETTE = (ROOT / "nqueens_lib" / "viz" / "widgets" / "shared" / "palette.css").read_text(
    encoding="utf-8"
)
# The light colors come first in the palette, so they win.
COLORS = dict(reversed(re.findall(r"(--nq-[\w-]+): (#\w+);", PALETTE)))
FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def extract_figures(html: str, files: dict[str, str]) -> str:
    """Put an `<img>` in place of each drawing, and add the drawing to `files`."""

    def extract(svg: re.Match[str]) -> str:
        attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', svg[1]))
        drawing = _standalone(attributes["viewBox"], svg[2])
        name = f"figures/{hashlib.sha256(drawing.encode()).hexdigest()[:12]}.svg"
        files[name] = drawing
        width = re.search(r"(?<![\w-])width:[^;]+", attributes.get("style", ""))
        style = f' style="{width[0]}"' if width else ""
        return f'<img src="{name}" alt="{attributes["aria-label"]}"{style}>'

    return SVG.sub(extract, html)


def _standalone(view_box: str, shapes: str) -> str:
    """Supply what the page did: colors, a font, and white paper, even in a night mode."""
    x, y, width, height = view_box.split()
    shapes = re.sub(r"var\((--nq-[\w-]+)\)", lambda use: COLORS[use[1]], shapes)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{view_box}" color="{COLORS["--nq-ink"]}" font-family="{FONTS}" '
        'stroke-linejoin="round">'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>{shapes}</svg>'
    )
