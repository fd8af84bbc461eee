"""Merging collections, and tags that no item has."""

import io
import pickle

import polars
import pytest

import posname

COPIES = b"(;AB[bb]AW[cd]) (;AB[rr]AW[qp];B[qq]C[Correct]) (;AB[bb]AW[cd];W[cc])"


def test_solutions_are_merged_and_the_other_side_is_kept_apart(tmp_path):
    result = posname.unique(io.BytesIO(COPIES))
    trees = [item.tree for item in posname.read(io.BytesIO(result.data))]
    assert [(tree.solver, tree.lines[0].moves) for tree in trees] == [
        ("b", ["B C17"]),
        ("w", ["W C17"]),
    ]
    assert posname.unique(io.BytesIO(COPIES), tmp_path / "all.sgf").data is None
    assert (tmp_path / "all.sgf").read_bytes() == result.data
    assert posname.unique(io.BytesIO(COPIES), keep="first", same_tags="none").written == 1


def test_an_old_file_outlives_a_failure(tmp_path):
    old = tmp_path / "old.pgn"
    old.write_text("1. d4 *")
    with pytest.raises(posname.IllegalMoveError):
        posname.unique(io.BytesIO(b"1. e4 * 1. e5 *"), old)
    with pytest.raises(posname.Error, match="one of the inputs"):
        posname.unique(old, old)
    with pytest.raises(posname.FileError, match="stays as it was"):
        posname.unique([io.BytesIO(b"1. e4 *"), tmp_path / "missing.pgn"], old, errors="none")
    assert old.read_text() == "1. d4 *"


@pytest.mark.parametrize(
    "call",
    [
        lambda file: polars.DataFrame(posname.scan(file, tags=["White", "Blak"])),
        lambda file: list(posname.read_batches(file, tags=["White", "Blak"])),
        lambda file: posname.unique(file, same_tags=["White", "Blak"]),
        lambda file: posname.pack(file, title="Blak"),
    ],
)
def test_a_tag_that_no_item_has_is_reported(call):
    with pytest.warns(posname.KeywordWarning, match="no item has the tag Blak$"):
        call(io.BytesIO(b'[White "Ash"] 1. e4 *'))


def test_a_position_keeps_its_answers_in_a_pickle():
    tree = posname.Tree("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; am Ra7;")
    copy = pickle.loads(pickle.dumps(tree))
    assert copy.value == tree.value
    assert [node.verdict for node in copy.question.children] == ["right", "wrong"]


def test_pack_asks_about_a_lead_in():
    with pytest.raises(posname.MalformedError, match="lead_in=True"):
        posname.pack(io.BytesIO(b"1. e4 e5 *"))
    assert posname.pack(io.BytesIO(b"1. e4 e5 *"), lead_in=False).count == 1
