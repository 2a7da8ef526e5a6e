import json
from pathlib import Path

import pytest

from nqueens_lib.boards import text as reader
from nqueens_lib.boards.positions import Position
from nqueens_lib.boards.text import read_boards

SAMPLES = json.loads(Path(__file__).with_name("boards.json").read_bytes())
READABLE = {sample["form"]: sample for sample in SAMPLES if "boards" in sample}
CAUSES = {
    "ragged": "line 3: .* too short",
    "out of range": "column 9",
    "empty": "no board",
}
FIRST = Position(4, ((0, 1), (1, 3), (2, 0), (3, 2)))
SECOND = Position(4, ((0, 2), (1, 0), (2, 3), (3, 1)))


@pytest.mark.parametrize("form", READABLE)
def test_samples_in_every_encoding(form):
    text, boards = READABLE[form]["text"], READABLE[form]["boards"]
    expected = [Position(board["n"], tuple(map(tuple, board["queens"]))) for board in boards]
    assert read_boards(text) == expected
    assert read_boards(text.swapcase() if form != "FEN" else text.lower()) == expected
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"):
        assert read_boards(text.replace("\n", "\r\n").encode(encoding)) == expected


@pytest.mark.parametrize("sample", [sample for sample in SAMPLES if "refused" in sample])
def test_refused_samples_name_their_cause(sample):
    with pytest.raises(ValueError, match=CAUSES[sample["form"]]):
        read_boards(sample["text"])


@pytest.mark.parametrize(
    "text",
    [
        "[“.Q..”, “…Q”, “Q…”, “..Q.”]".encode("cp1252"),
        "· Q · ·\n· · · Q\nQ · · ·\n· · Q ·".encode("cp1252"),
        "```\n.Q..\n...Q\nQ...\n..Q.\n```",
        "```text\n.Q..\n...Q\nQ...\n..Q.\n```",
        ".Q..\n...Q\n\nQ...\n..Q.",
        ".Q../...Q/Q.../..Q.",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "| a | b | c | d |\n|---|---|---|---|\n|  | Q |  |  |\n|  |  |  | Q |\n| Q |  |  |  |\n"
        "|  |  | Q |  |",
        "  | Q |   |  \n  |   |   | Q\nQ |   |   |  \n  |   | Q |  ",
        "  1 2 3 4\n  -------\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
        "0: .Q..\n1: ...Q\n2: Q...\n3: ..Q.",
        "Row 0: . Q . .\nRow 1: . . . Q\nRow 2: Q . . .\nRow 3: . . Q .",
        ". \x1b[31mQ\x1b[0m . .\n. . . Q\nQ . . .\n. . Q .",
        "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
        "array([[0, 1, 0, 0],\n       [0, 0, 0, 1],\n       [1, 0, 0, 0],\n"
        "       [0, 0, 1, 0]], dtype=int8)",
        '["0100", "0001", "1000", "0010"]',
        "Exported 2026-03-01 12:30\nColumns: 1, 3, 0, 2",
        "Input: n = 4\nOutput: [1,3,0,2]\nExplanation: 2 solutions to the 4-queens puzzle",
        "Solution: 2413\nSolutions: 1234",
        "Out[3]: (1, 3, 0, 2)",
        "(0,1) (1,3)\n(2,0) (3,2)",
        "0: 1\n2: 0\n1: 3\n3: 2",
        "x,y\n1,0\n3,1\n0,2\n2,3",
        "a2, b4,\nc1, d3",
        "a2, b4, c1, d3.",
        "1.000e+00 3.000e+00 0.000e+00 2.000e+00",
        "1E+00,3E+00,0E+00,2E+00",
        "0,1 1,3 2,0 3,2",
        "0:1, 1:3, 2:0, 3:2",
        "0,1, 1,3, 2,0, 3,2",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "1 -> 3 -> 0 -> 2",
        "1 - 3 - 0 - 2",
        r"'.Q..\n...Q\nQ...\n..Q.'",
        "# Homework 3 - 2024/25\n1)\nBoard [1]\n[1, 3, 0, 2]",
        "FEN: 1Q2/3Q/Q3/2Q1",
        "Q2 Q4 Q1 Q3",
        "[R1, R3, R0, R2]",
        "♛2\n♛4\n♛1\n♛3",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\nTrue\n",
        ".Q..\n...Q\nQ...\n..Q.\n\nTrue",
        ".Q..\n...Q\nQ...\n..Q.\nQueens: 1",
        "4\n[1, 3, 0, 2]\n1",
        "[1, 3, 0, 2]\n14200",
        ".Q..\n...Q\nQ...\n..Q.\n14200",
        "14772512\n\na2 b4 c1 d3",
        "1 3 0 2\n14200",
        "[(0, 1), (1, 3), (2, 0), (3, 2)]\n10",
        "Enter n: 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
        "int board[4][4] = {\n {0, 1, 0, 0},\n {0, 0, 0, 1},\n {1, 0, 0, 0},\n {0, 0, 1, 0}\n};",
        "int[] queens = new int[] {1, 3, 0, 2};",
        "vector<vector<int>> b = {\n{0,1,0,0},\n{0,0,0,1},\n{1,0,0,0},\n{0,0,1,0}};",
        "row 0: col 1\nrow 1: col 3\nrow 2: col 0\nrow 3: col 2",
        "\n".join(f"Queen {r + 1} is in column {c + 1}, row {r + 1}." for r, c in FIRST.queens),
        "O X O O\nO O O X\nX O O O\nO O X O",
        "#o##\n###o\no###\n##o#",
        'row,col,Remarks\n0,1,ok\n1,3,\n2,0,"moved, twice"\n3,2,see 2',
        "Queen;Col;Note;Row\n1;1;;0\n2;3;x;1\n3;0;;2\n4;2;;3",
        "| row | col | note |\n|---|---|---|\n| 0 | 1 | a |\n| 1 | 3 | |\n| 2 | 0 | |\n| 3 | 2 | |",
    ],
)
def test_other_ways_to_write_one_board(text):
    assert read_boards(text) == [FIRST]


@pytest.mark.parametrize(
    "text",
    [
        "[(1, 3, 0, 2), (2, 0, 3, 1)]",
        "[2 4 1 3 ] [3 1 4 2 ]",
        "2413\n3142",
        "2413\n3142\n2",
        "[1, 3, 0, 2]\n[]\n[2, 0, 3, 1]",
        "1\n.Q..\n...Q\nQ...\n..Q.\n2\n..Q.\nQ...\n...Q\n.Q..\n\n2\n",
        "1 3 0 2; 2 0 3 1",
        "1. 1 3 0 2\n2. 2 0 3 1",
        "0 (1, 3, 0, 2)\n1 (2, 0, 3, 1)",
        "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2",
        "a2 b4 c1 d3\na3 b1 c4 d2",
        "\n\n".join("\n".join(f"Queen at {at}" for at in p.queens) for p in (FIRST, SECOND)),
        ".Q..\n...Q\nQ...\n..Q.\n----\n..Q.\nQ...\n...Q\n.Q..",
        "#1\n.Q..\n...Q\nQ...\n..Q.\n#2\n..Q.\nQ...\n...Q\n.Q..",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
    ],
)
def test_ways_to_write_two_boards(text):
    assert read_boards(text) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".Q..\n...Q\nQ...", "4 wide and 3 high"),
        (".Q..\n...Q\nQ...\n..Q.\n" * 2, "blank line between boards"),
        (".Q..\n...Q\nK...\n..Q.", "line 3: 'K'"),
        (".Q..\nx..Q\nQ...\n..Q.", "line 2: 'x' could be a queen or an empty square"),
        ("0 1 0 0\n0 0 0 2\n1 0 0 0\n0 0 1 0", "line 2: '2'"),
        ('[".Q..", "...Q", "Q..", "..Q."]', "row 2, 'Q..', is too short"),
        ('[[".Q..", "...Q", "Q...", "..Q."], ["..Q."', "never closed"),
        ("[1, 3, 0, 2]]", "closes nothing"),
        ("[[1, 3, 0, 2], 7]", "'7' stands between lists"),
        ("[1, 3, 0, 2] 1", "'1' stands between lists"),
        ("[[1, 3, 0, 2], []]", "empty"),
        ("[1, 3, 0, 2]\n[1, None, None, None]", "line 2: .*'None'"),
        ("1 3 0 2\n2 0 three 1", "line 2: .*'three'"),
        ("row,col\nNaN,1\n1,3\n2,0\n3,2", "line 2: .*'NaN'"),
        ("row,col\n#DIV/0!,1\n1,3\n2,0\n3,2", "line 2: .*'DIV'"),
        ("Solution 1 2 4 1 3", "'Solution'"),
        ("[1, 3, -1, -1]", "column -1"),
        ("[1, 3, 0.5, 2]", "'0.5' is not a whole number"),
        ("0 4 1 3", "0 and 4 cannot both"),
        ("[0 1 0\n 0 0 1\n 1 0 0]", "0/1 grid or a list of columns"),
        ("[[1, 0], [0, 1]]", "0/1 grid or two"),
        ("(0, 1)", "one queen's square or two columns"),
        ("[(0, 1)]", "one queen's square or two columns"),
        ("row,col\n0,\n1,\n2,\n3,", "line 2: the cell under 'col' is empty"),
        ("0,1\n1,3\n2,0\n3", "line 4: '3' is not a"),
        ("XO\nOX", "could be a queen or an empty square"),
        ("(0, 1) (1, 3) (2)", "'2' is not a"),
        ("(0, 1) (0, 1)", "listed twice"),
        ("a1 b3\nc5 h8", "one board or several"),
        ("e4", "size"),
        ("n = 4\na2 e4", "e4 is off"),
        ("n = 3\n[1, 3, 0, 2]", "a title says 3"),
        ("1Q2/3K/Q3/2Q1", "'K', a piece that is not a queen"),
        ("1Q2/3Q/Q2/2Q1", "too short"),
        ("1" + "23" * 3000, "too long"),
        ("14200", "14200 looks like a total"),
        ("n = 12\n14200\n", "line 2: 14200 looks like a total"),
        ("92", "92 looks like a total"),
        ("10", "10 looks like a total"),
        ("- - 1 -", "could be a queen|wide"),
        ("[]", "no board"),
        ("Just some words.", "no board"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81", "not plain text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_broken_or_ambiguous_text_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_boards(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 3 0 2", "counted from 0"),
        ("2 4 1 3", "counted from 1"),
        ("1 3 2 2", "counted from 0 (counting from 1 gives the same conflicts)"),
        ("a2 b4 c1 d3", "rank 1 at the bottom"),
        ("a1 c2", "smallest board"),
        ("(0, 1) (1, 3)", "(row, column)"),
        (".X\nX.", "X for a queen"),
    ],
)
def test_the_reading_is_stated(text, words):
    assert words in read_boards(text)[0].reading


@pytest.mark.parametrize("text", ["Q", '[["Q"]]', "[0]", "[(0,)]", "1", "[[1]]", "a1", "[(0, 0)]"])
def test_the_smallest_board(text):
    assert read_boards(text) == [Position(1, ((0, 0),))]


def test_a_title_gives_the_size_of_an_unfinished_board():
    assert read_boards("8x8 board: a1 c2") == [Position(8, ((6, 2), (7, 0)))]


@pytest.mark.parametrize(
    "text",
    ["[0, 4, 7]", "1 5 8", "[0, 4, 7, -1, -1, -1, -1, -1]", "Q.......\n....Q...\n.......Q"],
)
def test_under_a_size_the_last_rows_may_be_left_out(text):
    assert read_boards(f"n = 8\n{text}") == [Position(8, ((0, 0), (1, 4), (2, 7)))]


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("[[0,0,0,0],[0,0,0,1],[0,0,0,2]]", [(0, 0, 0, 0), (0, 0, 0, 1), (0, 0, 0, 2)]),
        ("0 0 0 0\n1 0 0 0\n2 0 0 0", [(0, 0, 0, 0), (1, 0, 0, 0), (2, 0, 0, 0)]),
        ("[[3,1,2,1]]", [(3, 1, 2, 1)]),
        ("[[3,1,2,1], [1,3,0,2]]", [(3, 1, 2, 1), (1, 3, 0, 2)]),
        ("First: 3 1 2 1\nSecond: 2 4 1 3", [(2, 0, 1, 0), (1, 3, 0, 2)]),
    ],
)
def test_wrong_lists_of_columns_count_as_their_neighbors_do(text, boards):
    assert read_boards(text) == [Position(4, tuple(enumerate(board))) for board in boards]


@pytest.mark.parametrize("text", ["2413\n31422", "[0, 2, 4, 1, 3]\n14200", "[1, 3, 0, 2]\n\n25314"])
def test_digits_that_fit_their_neighbors_or_repeat_no_column_are_a_board(text):
    assert len(read_boards(text)) == 2


def test_a_heading_tells_two_pairs_from_a_grid():
    assert read_boards("row,col\n0,0\n1,1") == [Position(2, ((0, 0), (1, 1)))]
    assert read_boards("0,0\n1,1") == [Position(2, ((1, 0), (1, 1)))]


def test_a_framed_row_full_of_queens():
    [position] = read_boards("3 | Q Q Q |\n2 | . . . |\n1 | . . . |")
    assert position == Position(3, ((0, 0), (0, 1), (0, 2)))


def test_an_empty_fen_is_not_a_list_of_columns():
    assert read_boards("8/8/8/8/8/8/8/8") == [Position(8, ())]


def test_under_its_size_any_run_of_digits_is_a_board():
    assert read_boards("n = 5\n14200") == [Position(5, tuple(enumerate((1, 4, 2, 0, 0))))]


@pytest.mark.parametrize(
    "text",
    ["0 " * 101, "1\n" * 101, "Q " * 101, "(0, 1) " * 101, "a2 " * 101, "1 3 0 2\n" * 25 + "1"],
    ids=lambda text: text[:8],
)
def test_too_many_queens_are_refused_before_they_are_read(text, monkeypatch):
    monkeypatch.setattr(reader, "MAX_QUEENS", 100)
    monkeypatch.setattr(reader, "plain_lines", pytest.fail)
    with pytest.raises(ValueError, match="101 queens or more, and the limit is 100"):
        read_boards(text)


@pytest.mark.parametrize(
    "board", ["Solution 7: 1 3 0 2", "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", str(FIRST.queens)]
)
def test_the_limit_counts_queens_and_not_numbers(board, monkeypatch):
    monkeypatch.setattr(reader, "MAX_QUEENS", 100)
    assert read_boards(f"{board}\n\n" * 25) == [FIRST] * 25


def test_other_limits(monkeypatch):
    with pytest.raises(ValueError, match="10 MB"):
        read_boards("." * 10_000_001)
    monkeypatch.setattr(reader, "MAX_QUEENS", 100)
    with pytest.raises(ValueError, match="104 queens or more, and the limit is 100"):
        read_boards("2413\n" * 26)
    with pytest.raises(TypeError, match="not list"):
        read_boards([1, 3, 0, 2])


def test_a_square_after_a_label_is_not_lost():
    assert (
        read_boards("Queens: a2,\nb4, c1, d3") == read_boards("Queens: a2\nb4\nc1\nd3") == [FIRST]
    )


def test_a_wrapped_list_is_not_taken_for_pairs():
    with pytest.raises(ValueError, match="two pairs or a list of four columns"):
        read_boards("1 3\n0 2")
