import pickle
import re

import pytest

import posname

PROBLEM = "(;GN[<One>]AB[bb]AW[ba]LB[cc:a];B[ab];W[cb])"


def test_a_value_takes_the_options_of_pictures():
    game = posname.parse("1. e4")
    plain = game.svg()
    for options in [{"size": 90}, {"from_black": True}, {"monochrome": True}, {"marks": "e7e5"}]:
        assert game.svg(**options) != plain
    assert "<text" not in game.svg(coordinates=False)
    with pytest.raises(posname.MalformedError, match="cannot mark"):
        game.svg(marks=["e9"])
    with pytest.raises(TypeError, match="colour"):
        game.svg(colour="red")


def test_a_tree_has_its_labels_and_on_request_its_moves():
    tree = posname.Tree(PROBLEM)
    assert ">a</text>" in tree.svg()
    assert ">2</text>" in tree.svg(numbers=True)
    first = tree.main_line[0].svg(numbers=True)
    assert ">1</text>" in first
    assert ">2</text>" not in first


@pytest.mark.parametrize(
    ("file", "text", "options", "titles"),
    [
        ("book.sgf", "(;AB[cc];B[cd])(;GN[Two]AB[dd];B[cd])", {}, ["book 1", "Two"]),
        ("line.pgn", "1. e4 *", {"every_position": True}, ["line 1, ply 0", "line 1, ply 1"]),
        ("burrs.csv", "name,address\nKnot,1 188 256 768 824 1024\n", {}, ["Knot"]),
    ],
)
def test_a_sheet_titles_an_item_by_its_tags_or_its_file(tmp_path, file, text, options, titles):
    (tmp_path / file).write_text(text)
    items = list(posname.read(tmp_path / file, **options))
    page = posname.sheet(items)
    assert re.findall("</b> (.*)</figcaption>", page)[: len(titles)] == titles
    assert posname.sheet(pickle.loads(pickle.dumps(items))) == page


def test_a_sheet_takes_items_trees_and_values(tmp_path):
    (tmp_path / "book.sgf").write_text(PROBLEM)
    items = [*posname.read(tmp_path / "book.sgf"), posname.Tree(PROBLEM), posname.parse("chess")]
    questions, answers = posname.sheet(items).split("<h2>Answers</h2>")
    assert (questions.count("<svg"), answers.count("<svg")) == (3, 2)
    assert questions.count("&lt;One&gt;") == 2
