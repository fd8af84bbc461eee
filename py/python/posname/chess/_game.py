"""A chess game."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from .. import _native
from .._arguments import wrong_type
from .._peers import Readable, is_a, is_shown_in_a_table, pgn_of
from .._value import Value
from ._position import AnyMove, Move, Position, checked, played

if TYPE_CHECKING:
    import chess.pgn
    from typing_extensions import Self


class Game(Value, Sequence[Move], kind="chess.Game"):
    """A start position and a sequence of moves. An index gives a `Move`, and a slice a `Game`.

    It is read from PGN, a list of moves or an address. A position gives the game that starts
    there, and anything else raises a `posname.Error`. The default has no moves. A python-chess
    board gives the moves that led to it. `chess960` is as for `Position`.

    >>> game = posname.chess.Game("1. P-K4 P-K4 2. Kt-KB3")
    >>> len(game), game[-1].san, game[:2]
    (3, 'Nf3', posname.chess.Game('1. e4 e5'))
    >>> game.positions[2] == posname.chess.Position("1. e3 e6 2. e4 e5")
    True
    """

    def __init__(self, text: Readable = "chess", *, chess960: bool = False) -> None:
        text = pgn_of(text) if is_a(text, "chess", "Board") else text  # type: ignore[arg-type]
        handle = _native.parse(text, chess960=chess960)
        super().__init__(
            _native.chess_play(handle, []) if handle.kind == Position._kind else handle
        )

    @classmethod
    def from_moves(
        cls, moves: Iterable[AnyMove], start: Position | chess.Board | None = None
    ) -> Self:
        """Make a game from indices or names in any notation. It fails as `play` does.

        >>> posname.chess.Game.from_moves([8, "e7e5"])
        posname.chess.Game('1. e4 e5')
        """
        if isinstance(moves, str | bytes):
            raise wrong_type("moves", "a list of moves", moves)
        return cls._of(played(_START if start is None else checked(start, "start"), tuple(moves)))

    @classmethod
    def from_python_chess(cls, game: chess.pgn.Game | chess.Board) -> Self:
        """Make a game from python-chess's: a main line, or the moves that led to a board.

        A variant other than Chess960 raises `MalformedError`, and a null move `IllegalMoveError`.
        """
        return cls(pgn_of(game))

    @functools.cached_property
    def indices(self) -> tuple[int, ...]:
        """The index of each move."""
        return tuple(_native.chess_indices(self._handle))

    @functools.cached_property
    def positions(self) -> tuple[Position, ...]:
        """The position at each ply, from the start to the end."""
        return tuple(map(Position._of, _native.chess_positions(self._handle)))

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self.positions[0]

    @property
    def end(self) -> Position:
        """The position after the last move."""
        return Position._of(_native.chess_end(self._handle))

    @property
    def san(self) -> list[str]:
        """The moves in standard algebraic notation."""
        return _native.chess_notation(self._handle, "san")

    @property
    def uci(self) -> list[str]:
        """The moves in UCI notation."""
        return _native.chess_notation(self._handle, "uci")

    @property
    def descriptive(self) -> list[str]:
        """The moves in descriptive notation."""
        return _native.chess_notation(self._handle, "descriptive")

    def __len__(self) -> int:
        return len(self.indices)

    @overload
    def __getitem__(self, ply: SupportsIndex) -> Move: ...
    @overload
    def __getitem__(self, ply: slice) -> Self: ...
    def __getitem__(self, ply: SupportsIndex | slice) -> Move | Self:
        if isinstance(ply, slice):
            plies = range(len(self))[ply]
            if plies.step != 1:
                raise ValueError(f"a slice of a game must have the step 1, not {plies.step}")
            return self.from_moves(self.indices[ply], self.positions[plies.start])
        try:
            number = range(len(self))[ply]
        except IndexError:
            raise IndexError(f"a game of {len(self)} plies has no move {ply}") from None
        except TypeError:
            raise wrong_type("a ply", "an int or a slice", ply) from None
        return Move._of(self.positions[number], self.indices[number])

    def play(self, *moves: AnyMove) -> Self:
        """Return the game with these moves added: indices, or names in any notation.

        Raises `MalformedError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        return self._of(played(self, moves))

    def pgn(self, tags: Mapping[str, str] | None = None) -> str:
        """Return the game as PGN, with these tags."""
        return _native.chess_pgn(self._handle, list(dict(tags or {}).items()))

    def to_python_chess(self) -> chess.pgn.Game:
        """Return a python-chess game. Its `end().board()` is a board that has the moves."""
        import chess.pgn

        game = chess.pgn.Game()
        game.setup(board := self.start.to_python_chess())
        game.add_line(board.push_uci(move) for move in self.uci)
        return game

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> None:
            # pandas lists a sequence's items, but calls `str` on what seems to be an iterator.
            if name != "__next__" or not is_shown_in_a_table():
                raise AttributeError(f"a Game has no attribute {name!r}", name=name, obj=self)

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        if self.start.fen != _START.fen:
            return self.from_moves, (self.san, self.start), {}
        words = (san if ply % 2 else f"{ply // 2 + 1}. {san}" for ply, san in enumerate(self.san))
        return type(self), (" ".join(words),) if self else (), {}


_START = Position()
