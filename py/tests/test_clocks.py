import io
import random

import chess
import chess.engine
import chess.pgn
import numpy
import polars
import pytest

import posname

COLUMNS = ["clock", "eval", "mate"]
NOTHING = (None, None, None)


def annotated_game(seed):
    """A random game with variations, and with commands after only some of its moves."""
    chance = random.Random(seed)

    def grow(node, plies):
        for _ in range(plies):
            if not (moves := list(node.board().legal_moves)):
                return
            parent, node = node, node.add_variation(chance.choice(moves))
            node.comment = chance.choice(["", "", "50% (or so) [sic]"])
            if chance.random() < 0.7:
                node.set_clock(chance.randrange(100_000) / chance.choice([1, 4]))
            if chance.random() < 0.5:
                kind, most = chance.choice([(chess.engine.Cp, 2000), (chess.engine.Mate, 20)])
                score = kind(chance.choice([-1, 1]) * chance.randint(1, most))
                node.set_eval(chess.engine.PovScore(score, chess.WHITE), chance.choice([None, 9]))
            if chance.random() < 0.1 and len(parent.variations) == 1:
                grow(parent, 3)

    game = chess.pgn.Game()
    game.comment = "[%clk 9:00:00]"
    grow(game, 40)
    return game


def said_of(node):
    if node is None:
        return NOTHING
    score = node.eval() and node.eval().white()
    if score is None:
        return node.clock(), None, None
    return node.clock(), None if score.is_mate() else score.score() / 100, score.mate()


def depth_first(node):
    yield node
    for child in node.variations:
        yield from depth_first(child)


def file_of(*games):
    return io.BytesIO("\n\n".join(map(str, games)).encode())


def scanned(file, **keywords):
    return polars.DataFrame(posname.scan(file, clocks=True, **keywords)).select(COLUMNS).rows()


GAMES = [annotated_game(seed) for seed in range(20)]


@pytest.mark.parametrize("max_ply", [None, 0, 11])
def test_arrays_have_python_chesss_clocks(max_ply):
    batches = list(
        posname.chess.read_numpy(file_of(*GAMES), clocks=True, batch_size=33, max_ply=max_ply)
    )
    rows = [row for it in batches for row in zip(*(it[name] for name in COLUMNS), strict=True)]
    expected = [said_of(node) for game in GAMES for node in list(game.mainline())[:max_ply]]
    assert numpy.array_equal(rows, numpy.array(expected, numpy.float32), equal_nan=True)


@pytest.mark.parametrize("max_ply", [None, 11])
def test_a_scan_has_python_chesss_clocks(max_ply):
    rows = None if max_ply is None else max_ply + 1
    expected = [said_of(it.next()) for game in GAMES for it in [game, *game.mainline()][:rows]]
    assert scanned(file_of(*GAMES), max_ply=max_ply) == expected


def test_variations_have_their_own_clocks():
    nodes = [node for game in GAMES for node in depth_first(game)]
    expected = [said_of(move) for node in nodes for move in node.variations or [None]]
    assert scanned(file_of(*GAMES), variations=True) == expected


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("{[%clk 1:02:03.5][%eval +0.25]}", (3723.5, 0.25, None)),
        ("{[%clk\n2:58 ]} $1 {[%eval #-3,20]}", (178, None, -3)),
        ("; [%clk 0:00:07]\n", (7, None, None)),
        ("[%clk 0:00:07]", (7, None, None)),
        ("{[%clk 0:00:01] [%clk 0:00:02]}", (1, None, None)),
        ("{[%eval 0.500000000000000000000000]}", (None, 0.5, None)),
        ("{[%clk] [%clk 1:2:3:4] [%clk -1] [%clock 5] [%emt 0:00:05]}", NOTHING),
        ("{[%eval nan] [%eval #] [%eval #1.5] [%eval #99999] [%eval 1}", NOTHING),
        ("{[%clk 99999999999999999999999]}", NOTHING),
        ("(1. d4 {[%clk 0:00:01]})", NOTHING),
        ("\n% [%clk 0:00:01]\n", NOTHING),
    ],
)
@pytest.mark.parametrize("variations", [False, True])
def test_spellings(comment, expected, variations):
    rows = scanned(file_of(f'[Event "?"]\n\n1. e4 {comment} e5 *'), variations=variations)
    # A variation's first move has a row of its own, after that of e4.
    assert [rows[0], *rows[-2:]] == [expected, NOTHING, NOTHING]


@pytest.mark.parametrize(
    ("moves", "keywords"),
    [
        ("1. e4 !? {} e5 2. Nf3 {} *", {}),
        ("1. P - K4 {} P - K4 2. Kt - K B 3 {} *", {}),
        ("1. e4 {} e5 2. Sf3 {} *", {"piece_letters": "KDTLS"}),
        ("e4 {} e5 Nf3 {}", {"format": "list"}),
        ('id,moves\n1,"e4 {} e5 Nf3 {}"', {"format": "table"}),
    ],
)
def test_any_notation_has_clocks(moves, keywords):
    text = moves.format("{[%clk 0:00:01]}", "{[%clk 0:00:03]}")
    assert [row[0] for row in scanned(file_of(text), **keywords)] == [1, None, 3, None]


def test_a_move_past_the_last_ply_keeps_its_clock_to_itself():
    file = file_of("1. e4 Ke4 {[%clk 0:00:02]} *")
    (batch,) = posname.chess.read_numpy(file, clocks=True, max_ply=1)
    assert numpy.isnan(batch["clock"]).tolist() == [True]


def test_bad_items_and_go_have_nulls():
    files = [file_of("1. e5 *"), file_of("(;B[aa]C[[%clk 5\\]])"), file_of("1. e4 {[%clk 5]} *")]
    assert [row[0] for row in scanned(files, errors="none")] == [None, None, None, 5, None]


def test_there_are_no_clocks_unless_they_are_asked_for():
    assert not set(COLUMNS) & set(posname.scan([], moves=True).columns)
    assert not set(COLUMNS) & set(next(posname.chess.read_numpy(file_of(GAMES[0]))))
