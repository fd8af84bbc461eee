"""Sources, archives, tables and other languages."""

import dataclasses
import io
import pickle
import tarfile
import zipfile

import pytest

import posname
from posname.chess import Game, Position

PGN = b'[Note "A"]\n[Note "B"]\n1. d4 *\n\n[White "C"]\n1. e4 e5 (1... c5 2. Nf3) 2. Bc4 *\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games.pgn").write_bytes(PGN)
    with zipfile.ZipFile(tmp_path / "games.zip", "w") as archive:
        archive.writestr("club/games.pgn", PGN)
    with tarfile.open(tmp_path / "games.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / "games.pgn", "games.pgn")
    return tmp_path


def test_read_takes_the_sources_that_it_gives(folder):
    items = list(posname.read(folder))
    assert len(items) == 6
    assert items[-1].source == f"{folder}/games.zip/club/games.pgn:2"
    assert list(posname.read(item.source for item in items)) == items
    assert [next(posname.read(item.source)) for item in items] == items


@pytest.mark.parametrize("file", ["games.pgn", "games.zip"])
def test_a_position_of_any_line_is_a_source(folder, file):
    items = list(posname.read(folder / file, every_position=True, variations=True))
    spots = [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1)]
    assert [(item.ply, item.line) for item in items[2:]] == spots
    assert items[-1].value == Position("e4 c5 Nf3")
    for item in items:
        (again,) = posname.read(f"{item.source}:{item.ply}.{item.line}")
        assert again.address == item.address
    assert next(posname.read(f"{items[-1].source}:2")).value == Position("e4 e5")
    (batch,) = posname.read_batches(folder / file, every_position=True, variations=True)
    assert batch["line"] == [item.line for item in items]


def test_a_source_past_the_end_is_an_error(folder):
    with pytest.raises(posname.Error):
        list(posname.read(f"{folder}/games.pgn:3"))
    with pytest.raises(ValueError, match="every_position"):
        posname.read(folder, variations=True)


def test_skipped_files_are_logged_once(folder, caplog):
    for name in "a.doc", "b.doc", "c.png":
        (folder / name).write_text("?")
    list(posname.read(folder))
    list(posname.read_batches(folder))
    posname.Catalog(":memory:").import_files(folder)
    assert caplog.messages == ["skipped 3 files: 2 .doc, 1 .png"] * 3


def test_a_table_gives_its_other_cells_as_tags(tmp_path):
    start = "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"
    (path := tmp_path / "puzzles.csv").write_text(f"Id,FEN,Moves\nx1,{start},a1a8 e8e7\n")
    (item,) = posname.read(path)
    assert (item.value, item.tags) == (Position(start), {"Id": "x1", "Moves": "a1a8 e8e7"})
    for column in "FEN,Moves", ["FEN", "Moves"], [2, 3]:
        (item,) = posname.read(path, column=column, format="table")
        assert item.value == Game(start).play("Ra8", "Ke7")
    with pytest.raises(posname.Error, match="Nothing"):
        list(posname.read(path, column="Nothing"))


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
def test_the_formats_of_go_servers(public_data):
    paths = [it for it in (public_data / "go/servers").iterdir() if it.suffix != ".md"]
    formats = {".gib": "gib", ".ngf": "ngf", ".ugf": "ugf", ".ugi": "ugf"}
    paths = [path for path in paths if path.suffix.lower() in formats]
    assert len(paths) == 6
    for path in paths:
        (item,) = posname.read(path, format=formats[path.suffix.lower()])
        assert item == next(posname.read(path))
        assert posname.name(item.tree.sgf()) == item.address


def test_piece_letters():
    assert posname.name("1. Sf3 d5", piece_letters="KDTLS") == posname.name("1. Nf3 d5")
    (item,) = posname.read(io.BytesIO(b"1. Sf3 (1. Sc3) *"), piece_letters="KDTLS")
    assert [line.moves for line in pickle.loads(pickle.dumps(item)).tree.lines] == [
        ["Nf3"],
        ["Nc3"],
    ]
    with pytest.raises(ValueError, match="piece_letters='KD'"):
        posname.name("e4", piece_letters="KD")


def test_an_item_has_its_text_tags_and_key():
    first, second = posname.read(io.BytesIO(PGN))
    assert (first.tags, first.all_tags) == ({"Note": "B"}, [("Note", "A"), ("Note", "B")])
    assert second.text.strip() == '[White "C"]\n1. e4 e5 (1... c5 2. Nf3) 2. Bc4 *'
    assert second.key == posname.key("e4 e5 Bc4")
    copy = pickle.loads(pickle.dumps(second))
    assert (copy, copy.text, copy.tree) == (second, second.text, second.tree)
    assert len(dataclasses.asdict(second)) == 7


def test_text_is_decoded_and_a_bad_item_has_it_too():
    (item,) = posname.read(io.BytesIO("(;CA[GB2312]AB[cc]C[黑先])".encode("gb2312")))
    assert "黑先" in item.text
    (bad,) = posname.read(io.BytesIO(b"1. e4 e4 *"), errors="none")
    assert (bad.text.strip(), bad.tree, bad.key) == ("1. e4 e4 *", None, None)


def test_a_keyword_for_another_game_warns():
    for call in (
        lambda: posname.name("e4", any_colour=True),
        lambda: posname.names(["e4"], any_colour=True),
        lambda: list(posname.read(io.BytesIO(PGN), any_colour=True)),
    ):
        with pytest.warns(posname.KeywordWarning, match="any_colour") as caught:
            call()
        assert [warning.filename for warning in caught] == [__file__]
    assert len(posname.names(["e4", "131W"], any_colour=True, chess960=True)) == 2
