# Specimens are judged, never imported.
collect_ignore = ["submissions", "brought", "wild", "lookalikes"]
