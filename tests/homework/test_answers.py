"""Notebooks and their exports, as students hand them in. The answer is found in each."""

import json
from html import escape

import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.homework.answers import is_attempt
from nqueens_lib.homework.files import File
from nqueens_lib.homework.report import Question, questions
from nqueens_lib.homework.work import read_work
from tests import ROOT
from tests.homework.handing_in import notebook, write

CODE = "def totalNQueens(n):\n    # It's a 'test'.\n\n    return (n\n%n) + 7\n"
CELL = f"%%judge n-queens-ii\n{CODE}"
COMMENTED = "".join(f"# {line}" for line in CELL.splitlines(True))
TYPED = "".join(f"<p>{escape(line).replace('  ', '&nbsp; ')}</p>\n" for line in CODE.splitlines())
VERSION_3 = {"worksheets": [{"cells": [{"cell_type": "code", "input": CELL}]}], "nbformat": 3}
FORMS = {
    "empty-after.ipynb": notebook(CELL, "%%judge n-queens-ii\n", "%%judge\n", "%%judge\n# later"),
    "starter-after.ipynb": notebook(CELL, f"%%judge n-queens-ii\n{find('n-queens-ii').starter}"),
    "comment.ipynb": notebook(f"# Sam\n\n{CELL}"),
    "title.ipynb": notebook(f"#@title Mine\n{CELL}"),
    "time.ipynb": notebook(f"%%time\n{CELL}"),
    "load.ipynb": notebook(f"!pip install x\n%load_ext nqueens_lib\n{CELL}"),
    "doubled.ipynb": notebook(f"%%judge n-queens-ii\n%%judge\n{CODE}"),
    "misspelled.ipynb": notebook(f"%Judge n-queens-ii  # mine\n{CODE}"),
    "version-3.ipynb": json.dumps(VERSION_3),
    "plain.ipynb": notebook("import nqueens_lib.viz", CODE, "totalNQueens(99)"),
    "helpers.ipynb": notebook(
        "from math import *\nimport missing\nSEVEN = {}\nSEVEN[0] = 7\nn = input()",
        "import functools\n@functools.cache\ndef seven():\n    return floor(SEVEN[0])\nexit()",
        "%%time\ndef totalNQueens(n): return seven()",
    ),
    "again.ipynb (1).txt": notebook(CELL),
    "renamed.py": notebook(CELL),
    "jupyter.py": (
        "# In[1]:\n\n\nget_ipython().run_line_magic('load_ext', 'nqueens_lib')\n\n\n# In[2]:\n\n\n"
        f"get_ipython().run_cell_magic('judge', 'n-queens-ii', {CODE!r})\n\n"
    ),
    "jupyter-timed.py": f"get_ipython().run_cell_magic('time', '', {CELL!r})\n",
    "colab.py": f'"""Mine"""\n\n!pip install x\n\n# Commented out magic.\n{COMMENTED}\n"""End"""\n',
    "colab-title.py": f"# #@title Mine\n# %%time\n{COMMENTED}",
    "jupytext.py": f"# %%\nimport missing\n\n# %%\n# {CELL}\n# %% [markdown]\n# The end\n",
    "vs-code.py": f"# %%\n%load_ext nqueens_lib\n\n# %%\n{CELL}\n# %%\n%%judge n-queens-ii\n",
    "windows.py": f"# {CELL}".replace("\n", "\r\n"),
    "sam_1_text.html": f"<head><title>HW</title></head><body><h1>HW: Sam</h1><div>{TYPED}</div>",
}


def asked(folder, name, content):
    write(folder, {name: content})
    return list(questions(read_work(File((name,), folder / name)), [], None))


@pytest.mark.parametrize("name", FORMS)
def test_the_answer_is_found_and_runs(tmp_path, name):
    (question,) = asked(tmp_path, name, FORMS[name])
    assert question.name == (None if name.endswith(".html") else "n-queens-ii")
    (answer,) = [each for each in question.answers if is_attempt(each, find("n-queens-ii"))]
    names = {}
    exec(answer.source, names)
    assert names["totalNQueens"](4) == 7


def test_lines_keep_their_numbers(tmp_path):
    (question,) = asked(tmp_path, "a.ipynb", FORMS["load.ipynb"])
    assert question.answers[0].source == "\n\n\n" + CODE


@pytest.mark.parametrize("language", ["java", "cpp", "go"])
def test_the_ending_gives_the_language_and_the_code_is_untouched(tmp_path, language):
    code = "int totalNQueens(int n) {\n    return n\n% 2;\n}\n"
    (question,) = asked(tmp_path, f"a.{language}", code)
    assert [(each.language, each.source) for each in question.answers] == [(language, code)]


def test_a_small_answer_among_much_output(tmp_path):
    (question,) = asked(tmp_path, "a.ipynb", notebook(CELL, output="." * 12_000_000))
    assert question.answers[0].source == "\n" + CODE


def test_no_untouched_chapter_holds_an_attempt(tmp_path):
    chapters = sorted((ROOT / "book").glob("[0-9]*.ipynb"))
    jobs = [job for path in chapters for job in asked(tmp_path, path.name, path.read_bytes())]
    set_there = [job for job in jobs if isinstance(job, Question) and job.name]
    assert len(set_there) > 50
    assert not [a for job in set_there for a in job.answers if is_attempt(a, catalog()[job.name])]
