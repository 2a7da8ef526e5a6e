"""The widgets as HTML, script and style, put together with the standard library alone."""
