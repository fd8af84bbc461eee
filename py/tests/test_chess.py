import io
import random

import chess
import chess.pgn
import chess.variant
import pytest

import posname
from posname.chess import Game, Position


@pytest.mark.parametrize("seed", range(20))
def test_random_games_agree_with_python_chess(seed):
    choose, board, game = random.Random(seed).choice, chess.Board(), Game()
    for _ in range(200):
        position = game.end
        moves = {move.uci(): board.san(move) for move in board.legal_moves}
        assert {move.uci: move.san for move in position.legal_moves} == moves
        assert position.fen == board.fen()
        assert (position.is_check, position.is_checkmate) == (
            board.is_check(),
            board.is_checkmate(),
        )
        if not moves:
            break
        move = choose(sorted(moves))
        game = game.play(moves[move])
        board.push_uci(move)
    assert Game.from_python_chess(board) == game
    assert Game.from_python_chess(chess.pgn.read_game(io.StringIO(game.pgn()))) == game
    assert game.to_python_chess().end().board().move_stack == board.move_stack
    assert Position.from_python_chess(board).to_python_chess().fen() == board.fen()
    assert Game.from_moves(game.descriptive) == game


def test_a_game_is_a_sequence_of_moves():
    game = Game("1. e4 e5 2. Nf3 Nc6")
    assert [str(move) for move in game] == game.san == ["e4", "e5", "Nf3", "Nc6"]
    assert [move.after for move in game] == list(game.positions[1:])
    assert game[-1] == game[3] != game[2]
    assert game[:0] == Game()
    assert game[:99] == game
    assert game[:2].play(*game[2:]) == game
    assert game[2:].start.fen == game.positions[2].fen
    assert game[3:1].san == []
    with pytest.raises(IndexError, match="4 plies"):
        game[4]
    with pytest.raises(ValueError, match="step"):
        game[::2]


def test_a_game_from_a_position_keeps_its_start():
    game = Game("4k3/8/8/8/8/8/8/R3K3 b Q - 3 9").play("Kd7", "O-O-O")
    assert Game.from_python_chess(game.to_python_chess()).end.fen == game.end.fen
    assert Game(game.pgn({"White": 'A "quoted" name'})) == game


def test_variants_and_null_moves_are_refused():
    with pytest.raises(posname.MalformedError, match="standard"):
        Position.from_python_chess(chess.variant.AtomicBoard())
    board = chess.Board()
    board.push(chess.Move.null())
    with pytest.raises(posname.IllegalMoveError):
        Game.from_python_chess(board)


def test_unreachable_positions_get_a_proof():
    assert "pawn" in Position("4k3/8/8/8/8/P7/PP6/4K3 w - -").why_unreachable()
    assert Position("1. e4 e5").why_unreachable() is None


def test_python_chess_replays_a_witness(public_data):
    puzzles = (public_data / "chess/puzzles/no-header.csv").read_text().splitlines()
    for fen in [line.split(",")[1] for line in puzzles[:12]]:
        board = chess.Board()
        for move in Position(fen).check().witness.uci:
            board.push_uci(move)
        assert board.epd() == chess.Board(fen).epd()
        assert Position(fen).check(effort=0).status == "unknown"
