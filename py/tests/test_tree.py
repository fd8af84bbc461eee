import io
import pickle

import chess.pgn
import pytest

import posname
from posname import Tree
from posname.chess import Game, Move, Position

GAME = '[White "A"] {Start.} 1. e4! {[%eval 0.3]} ({Or} 1. d4 -- 2. c4) (1. Nf3 Ke7) e5 *'
PROBLEM = "(;SZ[19]AB[bb]AW[cd]C[Find it.](;B[cc]TR[cd]XY[1][2];W[]C[Correct])(;B[dd];AE[bb]))"


def test_a_chess_tree_can_be_walked():
    tree = Tree(GAME)
    e4, d4, _ = tree.root.children
    assert (tree.value, tree.tags) == (Game("e4 e5"), [("White", "A")])
    assert (e4.move, e4.marks, e4.comment) == (Move(Position(), "e4"), [1], "[%eval 0.3]")
    assert (tree.root.comment, d4.comment_before) == ("Start.", "Or")
    assert (e4.parent, tree.root.parent, tree.root.move) == (tree.root, None, None)
    assert [node.name for node in tree.nodes] == [None, "e4", "e5", "d4", "--", "c4", "Nf3"]
    assert [line.verdict for line in tree.lines] == ["right", "unmarked", "unmarked"]
    assert tree.lines[1].end.move.uci == "c2c4"
    assert (tree.main_line[-1].ply, tree.main_line[-1].position) == (2, Position("e4 e5"))
    assert [type(fault) for fault in tree.faults] == [posname.IllegalMoveError]
    assert all(spot.position == spot.node.position for spot in tree.positions())


def test_a_go_tree_can_be_walked():
    tree = Tree(PROBLEM)
    right, wrong = tree.lines
    assert (right.verdict, wrong.verdict) == ("right", "wrong")
    assert [node.move for node in right.nodes] == [("b", (2, 2)), ("w", None)]
    assert right.nodes[0].properties == {"TR": ["cd"], "XY": ["1", "2"]}
    assert (tree.root.setup, wrong.end.setup) == ({(1, 1): "b", (3, 2): "w"}, {(1, 1): None})
    assert tree.value == posname.parse(PROBLEM)


def test_a_tree_is_written_in_its_own_format():
    assert Tree(Tree(PROBLEM).sgf()) == Tree(PROBLEM) == pickle.loads(pickle.dumps(Tree(PROBLEM)))
    game = chess.pgn.read_game(io.StringIO(Tree(GAME).pgn()))
    assert [line.moves for line in Tree(game).lines] == [line.moves for line in Tree(GAME).lines]
    for wrong in Tree(GAME).sgf, Tree(PROBLEM).pgn, lambda: Tree("256 551 928 960 992 992"):
        with pytest.raises(posname.MalformedError):
            wrong()


def test_a_solution_is_carried_turned_and_merged():
    tree, copy = Tree(PROBLEM), Tree("(;AW[rr]AB[qp];W[pq]C[Correct])")
    carried = tree.carry_onto(copy)
    assert carried.main_line[0].move == ("w", (16, 16))
    assert carried.main_line[0].properties["TR"] == ["qp"]
    assert carried.carry_onto(tree) == tree
    assert tree.canonical().value.stones == tree.value.canonical().stones
    merged = tree.merge(copy)
    assert (merged.moves, merged.disagreement) == (1, ("B C17", "B D17"))
    assert (len(merged.tree.lines), len(tree.lines)) == (3, 2)
    with pytest.raises(posname.MalformedError):
        tree.merge("(;AB[aa])")


def test_a_bad_variation_is_told_and_the_rest_is_named():
    items = list(posname.read(io.BytesIO(GAME.encode()), every_position=True, variations=True))
    assert len(items) == 7
    assert "Ke7" in items[0].warnings[0]


def test_a_deep_tree_needs_no_recursion():
    tree = Tree("(;SZ[9]" + "(;B[](;W[]" * 10_000 + "))" * 10_000 + ")")
    assert len(tree.main_line) == len(list(tree.positions())) - 1 == 20_000


def test_the_catalogue_gives_trees_back(tmp_path):
    (path := tmp_path / "book.sgf").write_text(PROBLEM + "(;AB[aa])")
    catalog = posname.Catalog(":memory:")
    catalog.import_files(path, group="book")
    assert catalog.tree("book/1") == Tree(PROBLEM)
    with pytest.raises(posname.MalformedError, match="2 items"):
        catalog.tree("book")
    with pytest.raises(posname.UnknownNameError):
        catalog.tree("no such book")
