"""Finding positions, near copies and openings."""

import io
import pickle
from xml.etree import ElementTree

import pytest

import posname

GAMES = b"""[White "Ann"] [Result "1-0"] 1. e4 c5 2. Nf3 d6 1-0
[Result "1/2-1/2"] 1. Nf3 c5 2. e4 Nc6 1/2-1/2
[Result "0-1"] 1. e4 c5 2. Nf3 Nc6 (2... e6) 0-1
"""
PROBLEM = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]"


def test_a_match_opens_at_its_position(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes(GAMES)
    position = posname.parse("1. e4 c5 2. Nf3", final=True)
    matches = posname.find(position, path)
    assert [(match.ply, match.next) for match in matches] == [(3, "d6"), (3, "Nc6"), (3, "Nc6")]
    assert matches[0].tags["White"] == "Ann"
    assert next(posname.read(matches[1].source)).value == position
    assert pickle.loads(pickle.dumps(matches)) == matches


def test_continuations_have_results_and_variations_none():
    rows = posname.continuations("1. e4 c5 2. Nf3", io.BytesIO(GAMES), variations=True)
    assert rows == [("Nc6", 2, 0, 1, 1), ("d6", 1, 1, 0, 0), ("e6", 1, 0, 0, 0)]


def test_a_go_pattern_swaps_colours_on_request():
    game, pattern = b"(;B[jj];W[pp];B[qn];W[qo])", "(;AB[dd]AW[fc])"
    assert posname.find(pattern, io.BytesIO(game)) == []
    assert posname.find(pattern, io.BytesIO(game), any_colour=True)[0].next == "B E17"


def test_bad_items_raise_or_are_passed_over():
    games = b"1. e4 e4 * 1. e4 e5 *"
    with pytest.raises(posname.IllegalMoveError):
        posname.find("1. e4", io.BytesIO(games))
    assert [it.source for it in posname.find("1. e4", io.BytesIO(games), errors="none")] == [
        "-:2:1"
    ]
    with pytest.raises(TypeError, match="pattern"):
        posname.find(3, io.BytesIO(games))
    with pytest.raises(ValueError, match="final"):
        posname.find("1. e4", io.BytesIO(games), final=True)


def test_a_near_pair_is_drawn(tmp_path):
    path = tmp_path / "book.sgf"
    path.write_text(f"{PROBLEM}){PROBLEM}[gb])")
    (pair,) = posname.near(path)
    assert pair == (f"{path}:1", f"{path}:2", "1 outer point differs")
    assert len(ElementTree.fromstring(pair.svg()).findall(".//{*}svg")) == 2


def test_near_against_a_collection_includes_exact_copies(tmp_path):
    (new := tmp_path / "new.sgf").write_text(f"(;AB[aa]AW[cc]){PROBLEM})")
    (book := tmp_path / "book.sgf").write_text(f"{PROBLEM}[gb]){PROBLEM})")
    pairs = posname.near(new, against=book)
    assert pairs == [
        (f"{new}:2", f"{book}:2", "an exact copy"),
        (f"{new}:2", f"{book}:1", "1 outer point differs"),
    ]
    assert all(pair.svg().startswith("<svg ") for pair in pairs)
    assert posname.near(book, against=[]) == []


def test_openings_are_the_last_named_positions():
    catalog = posname.Catalog(":memory:")
    catalog.alias("Sicilian", "1. e4 c5")
    catalog.alias("Old Sicilian", "1. e4 c5 2. Nf3 Nc6")
    found = posname.openings(catalog, io.BytesIO(GAMES + b"1. d4 *"))
    assert [it.name for it in found] == ["Sicilian", "Old Sicilian", "Old Sicilian", None]
