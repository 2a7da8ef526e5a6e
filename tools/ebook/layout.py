"""The templates and the style sheets."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nqueens_lib import __version__
from nqueens_lib.book_files import public_address
from tools.ebook import contents
from tools.ebook.book import COVER

HERE = Path(__file__).parent
TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"), autoescape=True, undefined=StrictUndefined
)


def render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(template).render(
        about=contents, version=__version__, address=public_address(), cover=COVER, **values
    )


def style_sheet(format_name: str) -> str:
    """Return the rules that both formats share, and then those of one."""
    css = HERE / "css"
    sheets = css / "text.css", css / "code.css", *sorted(css.glob(f"{format_name}*.css"))
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
