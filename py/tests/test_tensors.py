import gc
import io
import pickle
import random

import chess
import numpy
import polars
import pytest
from sgfmill import boards

import posname


def random_game(seed):
    board, choose = chess.Board(), random.Random(seed).choice
    while board.ply() < 200 and (moves := list(board.legal_moves)):
        board.push(choose(moves))
    return board


def positions_of(game):
    board = game.root()
    for move in game.move_stack:
        yield board.copy(stack=False)
        board.push(move)


def planes_of(board):
    men = [board.pieces(role, colour) for colour in chess.COLORS for role in chess.PIECE_TYPES]
    return numpy.array([it.tolist() for it in men]).reshape(12, 8, 8)


def test_planes_are_python_chesss():
    positions = [board for seed in range(3) for board in positions_of(random_game(seed))]
    names = polars.Series(posname.names(positions))
    planes, side, rights, legal = posname.chess.to_numpy(names, side=True, rights=True, legal=True)
    assert numpy.array_equal(planes, [planes_of(board) for board in positions])
    assert side.tolist() == [board.turn == chess.BLACK for board in positions]
    assert rights.tolist() == [[it in b.castling_xfen() for it in "KQkq"] for b in positions]
    for board, mask in zip(positions, legal, strict=True):
        moves = {(move.from_square, move.to_square) for move in board.legal_moves}
        assert set(map(tuple, numpy.argwhere(mask).tolist())) == moves
    assert numpy.array_equal(posname.chess.to_numpy(positions), planes)
    assert planes.flags.writeable


@pytest.mark.parametrize("batch_size", [7, 256, 10_000])
def test_chess_games_stream_with_their_moves(batch_size):
    games = [random_game(seed) for seed in range(3)]
    pgn = "\n".join(posname.chess.Game(game).pgn() for game in games).encode()
    files = [io.BytesIO(pgn), io.BytesIO(b"1. e4 *"), io.BytesIO(pgn)]
    batches = list(posname.chess.read_numpy(files, batch_size=batch_size, threads=1))
    assert {len(it["planes"]) for it in batches[:-1]} <= {batch_size}
    whole = {name: numpy.concatenate([it[name] for it in batches]) for name in batches[0]}
    (single := chess.Board()).push_san("e4")
    games = [*games, single, *games]
    moves = [move for game in games for move in game.move_stack]
    positions = [board for game in games for board in positions_of(game)]
    assert whole["move"].tolist() == [64 * it.from_square + it.to_square for it in moves]
    assert whole["promotion"].tolist() == [(it.promotion or 1) - 1 for it in moves]
    assert whole["promotion"].any()
    assert whole["ply"].tolist() == [board.ply() for board in positions]
    assert whole["source"][-1] == "-:3"
    assert numpy.array_equal(whole["planes"], posname.chess.to_numpy(positions))


def joined(batches):
    batches = list(batches)
    return {name: numpy.concatenate([it[name] for it in batches]) for name in batches[0]}


@pytest.mark.parametrize("batch_size", [1, 150, 10_000])
def test_squares_are_python_chesss(batch_size):
    games = [random_game(seed) for seed in range(3)]
    files = [io.BytesIO(posname.chess.Game(game).pgn().encode()) for game in games]
    whole = joined(
        posname.chess.read_numpy(files, form="squares", legal=True, batch_size=batch_size)
    )
    positions = [board for game in games for board in positions_of(game)]
    letters = ["".join(str(board).split()) for board in positions]
    codes = numpy.array([[".PNBRQKpnbrqk".index(it) for it in board] for board in letters])
    assert numpy.array_equal(whole["squares"], codes.reshape(-1, 8, 8)[:, ::-1])
    assert "planes" not in whole
    others = posname.chess.to_numpy(positions, side=True, rights=True, legal=True)[1:]
    for name, expected in zip(["side", "rights", "legal"], others, strict=True):
        assert numpy.array_equal(whole[name], expected)


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
def test_one_pass_gives_what_reading_each_item_does(public_data):
    files = [public_data / "chess", io.BytesIO(b"1. e4 e5 2. Kt-KB3 * 1. d4 d4 * 1. c4 *")]

    def arrays(**keywords):
        files[1].seek(0)
        batches = posname.chess.read_numpy(
            files, form="squares", clocks=True, errors="none", **keywords
        )
        return joined(batches)

    # With any `max_ply`, each game is read as an item.
    numpy.testing.assert_equal(arrays(), arrays(max_ply=100_000))


def test_a_plain_game_still_gives_its_warning():
    with pytest.warns(posname.ReadWarning, match="move numbers"):
        list(posname.chess.read_numpy(io.BytesIO(b"1. e4 e5 3. Nf3 *")))


def test_an_unknown_form_is_refused_at_once():
    with pytest.raises(ValueError, match="form must be"):
        posname.chess.read_numpy([], form="bitboards")


def test_an_array_outlives_its_batch_and_may_be_changed():
    planes = next(posname.chess.read_numpy(io.BytesIO(b"1. e4 e5 *")))["planes"][1:]
    gc.collect()
    posname.chess.to_numpy(["d4", "c4"])
    planes *= 2
    assert numpy.array_equal(pickle.loads(pickle.dumps(planes)), 2 * posname.chess.to_numpy(["e4"]))


def test_go_games_stream_as_sgfmill_replays_them():
    board, chance, sgf, expected = boards.Board(9), random.Random(1), "(;SZ[9]", []
    for colour in "bw" * 100:
        points = posname.go.Board.from_sgfmill(board).to_numpy()
        row, column = chance.choice(numpy.argwhere(points == 0).tolist())
        expected.append((points.tolist(), 9 * row + column, " bw".index(colour)))
        board.play(8 - row, column, colour)
        sgf += f";{colour.upper()}[{chr(97 + column)}{chr(97 + row)}]"
    (batch,) = posname.go.read_numpy(io.BytesIO(f"{sgf})".encode()), size=9)
    columns = (batch[name].tolist() for name in ("boards", "move", "colour"))
    assert list(zip(*columns, strict=True)) == expected
    names = posname.names(batch["boards"])
    assert posname.names(posname.go.to_numpy(names, values=(0, 1, -1)), values=(0, 1, -1)) == names


def test_a_game_of_another_size_raises_or_is_logged(caplog):
    sgf = b"(;SZ[19];B[aa])(;SZ[9];B[aa])(;SZ[19];B[ba])"
    batches = posname.go.read_numpy(io.BytesIO(sgf))
    assert next(batches)["move"].tolist() == [0]
    with pytest.raises(posname.MalformedError, match="9 by 9"):
        next(batches)
    (batch,) = posname.go.read_numpy(io.BytesIO(sgf), errors="none")
    assert batch["move"].tolist() == [0, 1]
    assert "9 by 9" in caplog.text


def test_a_board_lies_as_it_was_given():
    board = posname.go.Board("(;AB[qq]AW[pp])")
    assert numpy.array_equal(posname.go.to_numpy([board])[0], board.to_numpy())


@pytest.mark.parametrize(
    ("call", "index"),
    [
        (lambda: posname.chess.to_numpy(["e4"] * 500 + ["131W"]), 500),
        (lambda: posname.chess.to_numpy(["e4", "chess/e5"]), 1),
        (lambda: posname.go.to_numpy(["(;SZ[9];B[aa])", "(;SZ[13];B[aa])"]), 1),
        (lambda: posname.go.to_numpy(["e4"]), 0),
    ],
)
def test_a_bad_item_has_its_index(call, index):
    with pytest.raises(posname.Error) as caught:
        call()
    assert caught.value.index == index


def test_no_items_give_empty_arrays():
    assert posname.chess.to_numpy([]).shape == (0, 12, 8, 8)
    assert posname.go.to_numpy([]).shape == (0, 19, 19)
    assert list(posname.chess.read_numpy([])) == []
