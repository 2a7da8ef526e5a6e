collect_ignore = ["format-1"]  # Its notebook is data, and not for nbval to run.
