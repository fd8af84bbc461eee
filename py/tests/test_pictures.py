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


def test_a_sheet_takes_items_trees_and_values(tmp_path):
    (tmp_path / "book.sgf").write_text(PROBLEM)
    items = [*posname.read(tmp_path / "book.sgf"), posname.Tree(PROBLEM), posname.parse("chess")]
    questions, answers = posname.sheet(items).split("<h2>Answers</h2>")
    assert (questions.count("<svg"), answers.count("<svg")) == (3, 2)
    assert questions.count("&lt;One&gt;") == 2
