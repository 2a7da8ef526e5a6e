"""Record a solver as it runs, and retell the run in steps that a reader can follow.

`source` holds a solver's text, `events` runs it under `sys.settrace`, and a narrator for each
solver turns the events into `steps`. `recording.record` puts these together.
"""
