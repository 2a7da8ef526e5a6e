"""Make the PDF and the EPUB from the built site: `python -m tools.ebook pdf`, or `epub`.

`book.py` turns the site's pages into chapters that need no script, and each format has a writer.
"""
