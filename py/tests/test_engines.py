"""Chess960, Polyglot and the 24 bytes."""

import io
import pickle
import random

import chess
import chess.pgn
import chess.polyglot
import pytest

import posname
from posname.chess import Game, Move, Position
from vectors import rows


@pytest.mark.parametrize("seed", range(12))
def test_chess960_goes_to_python_chess_and_back(seed):
    chance = random.Random(seed)
    board = chess.Board.from_chess960_pos(chance.randrange(960))
    while board.ply() < 80 and (moves := list(board.legal_moves)):
        position = Position.from_python_chess(board)
        assert sorted(it.san for it in position.legal_moves) == sorted(map(board.san, moves))
        assert position.to_python_chess().epd() == board.epd()
        assert position.polyglot_key == chess.polyglot.zobrist_hash(board)
        assert Position.unpack(position.pack()) == position == eval(repr(position))
        board.push(chance.choice([it for it in moves if board.is_castling(it)] or moves))
    game = Game.from_python_chess(board)
    assert game.address.startswith("chess960/")
    assert game.to_python_chess().end().board().move_stack == board.move_stack
    assert chess.pgn.read_game(io.StringIO(game.pgn())).end().board().fen() == board.fen()
    assert pickle.loads(pickle.dumps(game)) == game == game[:9].play(*game[9:])


def test_the_keyword_keeps_an_unusual_right():
    fen = "4k3/8/8/8/8/8/8/1R3K2 w Q - 0 1"
    assert Position(fen, chess960=True).chess960
    assert Game(fen, chess960=True).play("O-O-O").uci == ["f1b1"]
    assert not Position(chess960=True).chess960
    with pytest.warns(posname.ReadWarning):
        assert Position(fen).address.startswith("chess/")


def test_the_vectors():
    for fen, address, moves in rows("chess960.tsv"):
        position = Position(fen, chess960=True)
        assert position.address == address
        assert [move.san for move in position.legal_moves] == moves.split()
    for fen, key in rows("polyglot_keys.tsv"):
        assert Position(fen).polyglot_key == Position(chess.Board(fen)).polyglot_key == int(key, 16)
    for fen, packed in rows("chess_packed.tsv"):
        assert Position(fen, chess960=True).pack().hex() == packed
        assert Position.unpack(bytes.fromhex(packed)) == Position(fen, chess960=True)


def test_python_chess_reads_our_book(tmp_path):
    board = chess.Board("4k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1")
    position = Position(board)
    key = position.polyglot_key.to_bytes(8, "big")
    entries = [
        key + it.polyglot.to_bytes(2, "big") + b"\0\1\0\0\0\0" for it in position.legal_moves
    ]
    (tmp_path / "book.bin").write_bytes(b"".join(entries))
    with chess.polyglot.open_reader(tmp_path / "book.bin") as book:
        found = list(book.find_all(board))
    assert [it.move.uci() for it in found] == [it.uci for it in position.legal_moves]
    assert tuple(Move.from_polyglot(board, it.raw_move) for it in found) == position.legal_moves


@pytest.mark.parametrize(
    "call",
    [
        lambda: Position.unpack(b"short"),
        lambda: Position.unpack(bytes(24)),
        lambda: Move.from_polyglot(Position(), 0),
        lambda: Move(Position(), "e4 e5"),
    ],
)
def test_bad_bytes_and_bits_are_refused(call):
    with pytest.raises(posname.Error):
        call()


def test_python_chesss_objects_go_wherever_ours_do():
    board, game = chess.Board(), Game("e4 e5")
    board.push_san("e4")
    board.push_san("e5")
    theirs = game.to_python_chess()
    assert Game(board) == Game(theirs) == Game().play(*board.move_stack) == game
    assert Position(board) == Position(theirs) == game.end
    assert Game.from_moves([chess.Move.from_uci("g1f3")], board).san == ["Nf3"]
    assert posname.names([board, theirs, game]) == [game.end.address, game.address, game.address]
    assert posname.key(board) == game.end.key
    catalog = posname.Catalog(":memory:", user="joe")
    assert catalog[catalog.mark(theirs)] == game
    assert catalog.check(board).status == "reachable"


def test_one_text_may_hold_several_moves():
    assert Game().play("e2e4 e7e5", "2. Nf3 Nc6 3.Bb5") == Game("e4 e5 Nf3 Nc6 Bb5")
    assert Game().play("P - K4") == Game("e4")
    with pytest.raises(posname.IllegalMoveError):
        Game().play("e4 e4")
