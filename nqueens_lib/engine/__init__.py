"""Run, judge and record a learner's program. Nothing here knows any puzzle."""
