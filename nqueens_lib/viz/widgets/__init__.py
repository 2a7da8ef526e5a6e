"""Widgets that work both in Jupyter and in the published page.

Each has a folder with its Python, its scripts and its style sheets. `index.js` draws it.
`shared` has what they all use, and `editor` what the ones with a code editor use.
"""
