"""A plausible wrong answer to every exercise: each module has `WRONG = {name: source}`."""
