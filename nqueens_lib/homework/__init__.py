"""Judge a whole class: find the files, read the answers in them, and write the marks."""
