"""Trees on the public data, as python-chess and sgfmill read them."""

import io
import subprocess
import sys

import chess.pgn
import pytest
from sgfmill import boards, sgf, sgf_grammar

import posname


def games_in(text):
    file = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(file), None))


def chess_nodes(game):
    waiting = [(game, game.board())]
    while waiting:
        node, board = waiting.pop()
        yield node, board
        for child in reversed(node.variations):
            (after := board.copy(stack=False)).push(child.move)
            waiting.append((child, after))


def chess_outline(game):
    waiting, outline = [game], [game.board().fen()]
    while waiting:
        node = waiting.pop()
        comments = [
            " ".join(it).split() for it in (node.comments, getattr(node, "starting_comments", []))
        ]
        outline.append((node.move, len(node.variations), comments, node.nags))
        waiting += reversed(node.variations)
    return outline


def go_outline(coarse):
    """Each node's move, setup, comment and number of children, without decoding its text."""
    waiting, outline = [coarse], []
    while waiting:
        tree = waiting.pop()
        for node in tree.sequence:
            moves = [(name, value) for name in "BW" for value in node.get(name, [])]
            moves = [(name, b"" if value == b"tt" else value) for name, value in moves]
            children = len(tree.children) if node is tree.sequence[-1] else 1
            outline.append(
                (moves, children, [sgf_grammar.text_value(it) for it in node.get("C", [])])
            )
        waiting += reversed(tree.children)
    return outline


def test_every_pgn_game_goes_through_the_tree_and_back(public_data):
    compared, unread = 0, []
    for path in sorted(public_data.rglob("*.pgn")):
        for item in posname.read(path, errors="none"):
            theirs = games_in(item.text)
            if item.error or len(theirs) != 1 or theirs[0].errors:
                unread.append(path.name)
                continue
            (ours,) = games_in(item.tree.pgn())
            assert chess_outline(ours) == chess_outline(theirs[0]), item.source
            compared += 1
    assert compared > 3000
    assert sorted(unread) == ["black2move.pgn", "ep.pgn", "z0.pgn"]  # One of us refuses each.


def test_every_sgf_tree_goes_through_the_tree_and_back(public_data):
    compared = 0
    for path in sorted(public_data.rglob("*.sgf")):
        for item in posname.read(path):
            theirs = sgf_grammar.parse_sgf_game(item.text.encode())
            ours = sgf_grammar.parse_sgf_game(item.tree.sgf().encode())
            assert go_outline(ours) == go_outline(theirs), item.source
            compared += 1
    assert compared > 1000


@pytest.mark.parametrize(
    ("pattern", "count"), [("**/linares_2002.pgn", 6343), ("repertoire/*.pgn", 415)]
)
def test_the_positions_of_variations_are_python_chesss(public_data, pattern, count):
    paths = sorted((public_data / "chess").glob(pattern))
    games = [game for path in paths for game in games_in(path.read_text(encoding="latin-1"))]
    theirs = [board.fen() for game in games for _, board in chess_nodes(game)]
    items = posname.read(paths, every_position=True, variations=True)
    assert [item.value.fen for item in items] == theirs
    assert len(theirs) == count


def test_merged_editions_keep_their_solutions(public_data, tmp_path):
    editions = [*(public_data / "go/tasuki").glob("gokyo*.sgf"), public_data / "go/gokyo-shumyo"]
    command = ["unique", "--any-colour", "-o", tmp_path / "all.sgf"]
    subprocess.run([sys.executable, "-m", "posname", *command, *editions], check=True)
    trees = sgf_grammar.parse_sgf_collection((tmp_path / "all.sgf").read_bytes())
    solved = 0
    for game in map(sgf.Sgf_game.from_coarse_game_tree, trees):
        board = boards.Board(game.get_size())
        waiting, moves = [(game.get_root(), board)], 0
        while waiting:
            node, board = waiting.pop()
            if node.has_setup_stones():
                board.apply_setup(*node.get_setup_stones())
            colour, point = node.get_move()
            if point:
                board.play(*point, colour)  # It raises for a point that holds a stone.
                moves += 1
            waiting += [(child, board.copy() if len(node) > 1 else board) for child in node]
        solved += moves > 0
    assert (len(trees), solved) == (529, 520)
