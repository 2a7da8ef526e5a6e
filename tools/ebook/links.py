"""Turn links between pages into links inside one book."""

from urllib.parse import unquote, urljoin, urlsplit

from nqueens_lib.book_files import public_address
from tools.ebook.chapter import Chapter


def homes(chapters: list[Chapter]) -> dict[str, str]:
    """Say which chapter holds each id."""
    return {
        str(element["id"]): chapter.name
        for chapter in chapters
        for element in (chapter.body, *chapter.body.select("[id]"))
    }


def join_links(chapters: list[Chapter]) -> None:
    """What only the site has is linked there, if its address is known, and is otherwise text."""
    known, site = homes(chapters), public_address()
    for link in (link for chapter in chapters for link in chapter.body.select("a[href]")):
        address = urlsplit(str(link["href"]))
        if address.scheme or not address.path:
            continue
        page = address.path.removesuffix(".html")
        target = f"{page}--{unquote(address.fragment)}" if address.fragment else page
        if target in known:
            link.attrs = {"href": f"#{target}"}
        elif site:
            link.attrs = {"href": urljoin(f"{site}/book/", address.geturl())}
        else:
            link.unwrap()
