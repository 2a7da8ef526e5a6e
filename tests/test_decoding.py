"""Files as editors and spreadsheets save them, short ones too."""

import pytest

from nqueens_lib.decoding import decode, read_text

WESTERN = ["Müller, Jürgen", "García, José", "Roe, Zoë", "Lefèvre, François"]
RUSSIAN = ["Иванов, Иван", "Петрова, Анна"]
JAPANESE = ["山田, 太郎", "佐藤, 花子", "鈴木, 一郎"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((each, WESTERN) for each in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman")),
        ("cp1252", ["Roe, Zoë"]),
        ("cp1251", RUSSIAN),
        ("cp1251", RUSSIAN[:1]),
        ("shift-jis", JAPANESE),
    ],
)
def test_a_short_roster(encoding, names):
    rows = (f'"{name}",{101 + number},A,\n' for number, name in enumerate(names))
    text = "Student,ID,Section,Week 3 (8)\n" + "".join(rows)
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("text", ["", "é", "♛·\n·♛", "def f():\n\xa0\xa0return 1", "a +AGE-"])
def test_utf_8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"PK\3\4\0", "not plain text"), (b"\0" * 64, "not plain text"), (b"a" * 2_000_001, "2 MB")],
    ids=["zip", "zeros", "large"],
)
def test_a_refusal_names_the_file(tmp_path, data, words):
    (tmp_path / "a.txt").write_bytes(data)
    with pytest.raises(ValueError, match=rf"a\.txt: .*{words}"):
        read_text(tmp_path / "a.txt", 2_000_000)
