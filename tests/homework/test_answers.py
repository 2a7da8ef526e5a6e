"""Notebooks and their exports, as students hand them in. The answer is found in each."""

import json
from html import escape

import jupytext
import nbformat
import pytest

from nqueens_lib.exercises.catalog import catalog, find
from nqueens_lib.homework.answers import exercises_of, versions_of
from nqueens_lib.homework.files import read_work
from tests import ROOT
from tests.homework.handing_in import notebook

CODE = "def totalNQueens(n):\n    # It's a 'test'.\n\n    return (n\n%n) + 7\n"
CELL = f"%%judge n-queens-ii\n{CODE}"
COMMENTED = "".join(f"# {line}" for line in CELL.splitlines(True))
TYPED = "".join(f"<p>{escape(line).replace('  ', '&nbsp; ')}</p>\n" for line in CODE.splitlines())
VERSION_3 = {"worksheets": [{"cells": [{"cell_type": "code", "input": CELL}]}], "nbformat": 3}
VERSION_3 |= {"metadata": {}}
VERSION_3["worksheets"][0]["cells"][0] |= {"metadata": {}, "outputs": []}
FORMS = {
    "empty-after.ipynb": notebook(CELL, "%%judge n-queens-ii\n", "%%judge\n", "%%judge\n# later"),
    "starter-after.ipynb": notebook(CELL, f"%%judge n-queens-ii\n{find('n-queens-ii').starter}"),
    "comment.ipynb": notebook(f"# Sam\n\n{CELL}"),
    "title.ipynb": notebook(f"#@title Mine\n{CELL}"),
    "time.ipynb": notebook(f"%%time\n{CELL}"),
    "load.ipynb": notebook(f"!pip install x\n%load_ext nqueens_lib\n{CELL}"),
    "doubled.ipynb": notebook(f"%%judge n-queens-ii\n%%judge\n{CODE}"),
    "misspelled.ipynb": notebook(f"%Judge n-queens-ii  # mine\n{CODE}"),
    "watched.ipynb": notebook(f"%%watch n-queens-ii --call 4\n{CODE}"),
    "watched-unnamed.ipynb": notebook(f"%%watch --call 4\n{CODE}"),
    "markdown.ipynb": notebook(CELL, kind="markdown"),
    "heading.ipynb": notebook(f"# {CELL}", kind="markdown"),
    "explained.ipynb": notebook(f"My answer:\n\n```python\n{CODE}```\nThanks!", kind="markdown"),
    "raw.ipynb": notebook(CODE, kind="raw"),
    "fenced.ipynb": notebook(f"%%judge n-queens-ii\n```python\n{CODE}```"),
    "fenced.py": f"Here it is:\n```\n{CODE}```\n",
    "wide.py": "```` python\n" + CODE.replace("    ", "\u3000\ufeff") + "````",
    "half-fenced.py": f"```py\n{CODE}",
    "spaces.ipynb": notebook(CELL.replace(" ", "\xa0")),
    "spaces.py": CODE.replace("    ", "\xa0 \xa0 \u200b"),
    "version-3.ipynb": json.dumps(VERSION_3),
    "plain.ipynb": notebook("import nqueens_lib.viz", CODE, "totalNQueens(99)"),
    "helpers.ipynb": notebook(
        "from math import *\nimport missing\nSEVEN = {}\nSEVEN[0] = 7\nn = input()",
        "import functools\n@functools.cache\ndef seven():\n    return floor(SEVEN[0])\nexit()",
        "%%time\ndef totalNQueens(n): return seven()",
    ),
    "grown.ipynb": notebook(
        "ITEMS = []\nITEMS.append(7)\nlist?\ntook = %timeit -o 1",
        "def totalNQueens(n):\n    global count\n    count = ITEMS[0]\n    return count",
        "count = totalNQueens(4)",
    ),
    "watched-helper.ipynb": notebook("SEVEN = 7", "%%watch\ndef totalNQueens(n): return SEVEN"),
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


def work_in(name, content):
    return read_work(tuple(name.split("/")), content.encode())


def answers(name, content, exercise="n-queens-ii"):
    return versions_of(find(exercise), [work_in(name, content)], [], [])


@pytest.mark.parametrize("name", FORMS)
def test_the_answer_is_found_and_runs(name):
    assert exercises_of(work_in(name, FORMS[name])) == ["n-queens-ii"]
    (answer,) = answers(name, FORMS[name])
    names = {}
    exec(answer.source, names)
    assert names["totalNQueens"](4) == 7


def test_a_helper_that_a_later_cell_defines_again_is_tried_both_ways():
    cells = ["def one(): return 1", "def totalNQueens(n): return one()", "def one(): return 2"]
    results = []
    for answer in answers("a.ipynb", notebook(*cells)):
        exec(answer.source, names := {})
        results.append(names["totalNQueens"](4))
    assert results == [2, 1]


@pytest.mark.parametrize("magic", ["%%writefile mine.py", '%%file "./mine.py"'])
def test_a_module_that_a_cell_writes_can_be_imported(magic):
    cells = [f"{magic}\nSEVEN = 7", "import mine", "def totalNQueens(n): return mine.SEVEN"]
    (answer,) = answers("a.ipynb", notebook(*cells))
    assert "import mine" in answer.source
    assert [(path, text.strip()) for path, text in answer.files] == [("mine.py", "SEVEN = 7")]


def test_a_plain_cell_counts_beside_a_judged_one():
    work = work_in("a.ipynb", notebook(CELL, find("subsets").answer))
    assert exercises_of(work) == ["n-queens-ii", "subsets"]


def test_lines_keep_their_numbers():
    assert answers("a.ipynb", FORMS["load.ipynb"])[0].source == "\n\n\n" + CODE
    assert answers("a.py", f"# Sam\n{CELL}")[0].source == "# Sam\n\n" + CODE


@pytest.mark.parametrize("language", ["java", "cpp", "go"])
def test_the_ending_gives_the_language_and_the_code_is_untouched(language):
    code = "int totalNQueens(int n) {\n    return n\n% 2;\n}\n"
    assert [(a.language, a.source) for a in answers(f"a.{language}", code)] == [(language, code)]


def test_a_small_answer_among_much_output():
    assert answers("a.ipynb", notebook(CELL, output="." * 11_000_000))[0].source == "\n" + CODE


def test_an_answer_takes_along_what_it_imports():
    main = work_in("hw/main.py", "from helper import totalNQueens")
    others = {
        "hw/helper.py": "import lib.rows",
        "hw/lib/rows.py": "",
        "hw/more.py": "",
        "rows.py": "",
    }
    works = [main, *(work_in(*each) for each in others.items())]
    (version,) = versions_of(find("n-queens-ii"), [main], [], works)
    assert dict(version.files) == {"helper.py": "import lib.rows", "lib/rows.py": ""}


def test_the_pages_download_keeps_each_homework_apart():
    cells = [
        f"{CELL}# book",
        '%%homework\n{"title": "A"}',
        f"{CELL}# a",
        '%%homework\n{"title": "B"}',
    ]
    work = work_in("a.ipynb", notebook(*cells, nqueens={}))
    assert [cell.source[-3:] for cell in work.only_for("A").cells] == ["# a"]
    assert not answers("a.ipynb", notebook(CELL, kind="raw", nqueens={}))


@pytest.mark.parametrize("form", ["ipynb", "py:percent"])
def test_no_untouched_chapter_holds_an_attempt(form):
    found = []
    for path in sorted((ROOT / "book").glob("[0-9]*.ipynb")):
        text = path.read_text(encoding="utf-8")
        if form != "ipynb":
            text = jupytext.writes(nbformat.reader.reads(text), form)
        work = work_in(f"chapter.{form.split(':')[0]}", text)
        names = exercises_of(work)
        found += names
        assert not [name for name in names if versions_of(catalog().get(name), [work], [], [])], (
            path
        )
    assert len(found) > 50
