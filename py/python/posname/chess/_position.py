"""A chess position and its moves."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from .. import _native
from .._arguments import wrong_type
from .._errors import MalformedError
from .._value import Immutable, Value

if TYPE_CHECKING:
    import chess
    from typing_extensions import Self


class Position(Value, kind="chess.Position"):
    """A position. Two are equal exactly when the repetition rule calls them the same.

    It is read from a FEN, a position name, or a game, whose last position it then is.
    Anything else raises a `posname.Error`. The default is the usual start.

    >>> position = posname.chess.Position().play("e4", "c5")
    >>> position.fen
    'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'
    >>> position["c5"], position.legal_moves[0].san
    ('p', 'e5')
    """

    def __init__(self, text: str = "chess") -> None:
        super().__init__(_native.parse(text, final=True))

    @classmethod
    def from_python_chess(cls, board: chess.Board) -> Self:
        """Make a position from python-chess's board. A variant raises `MalformedError`."""
        return cls(standard(board).fen())

    @functools.cached_property
    def _facts(self) -> _native._ChessFacts:
        return _native.chess_facts(self._handle)

    @property
    def fen(self) -> str:
        """The FEN. It has an en passant square only if that capture is legal."""
        return self._facts["fen"]

    @property
    def placement(self) -> str:
        """The name of the pieces alone, with no side to move or rights."""
        return self._facts["placement"]

    @property
    def to_move(self) -> Literal["w", "b"]:
        """The side to move."""
        return self._facts["to_move"]

    @property
    def is_check(self) -> bool:
        """Whether the side to move is in check."""
        return self._facts["is_check"]

    @property
    def is_checkmate(self) -> bool:
        """Whether the side to move is in check and has no move."""
        return self._facts["is_checkmate"]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The legal moves, each at its index."""
        return tuple(Move._of(self, index) for index in range(self._facts["move_count"]))

    def __getitem__(self, square: str) -> str | None:
        return _native.chess_piece_at(self._handle, square)

    def play(self, *moves: str | int | Move) -> Self:
        """Return the position after these moves: indices, or names in any notation.

        Raises `MalformedError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        return self._of(_native.chess_end(played(self, moves)))

    def why_unreachable(self) -> str | None:
        """Return a proof that no game from the usual start gets here, or None if none is found.

        None does not mean that a game does. `Catalog.check` also looks for one.

        >>> posname.chess.Position("4k3/2N3N1/8/8/8/8/8/4K3 b - -").why_unreachable()
        'no move can have given this check'
        """
        return _native.chess_unreachable(self._handle)

    def to_python_chess(self) -> chess.Board:
        """Return a python-chess board."""
        import chess

        return chess.Board(self.fen)

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        return type(self), (self.fen,), {}


@functools.total_ordering
class Move(Immutable):
    """A legal move of one position, found by its index or by a name in any notation.

    Raises `MalformedError`, `IllegalMoveError` or `AmbiguousMoveError`.

    >>> move = posname.chess.Move(posname.chess.Position(), "Kt-KB3")
    >>> move.index, move.san, move.uci, move.descriptive
    (18, 'Nf3', 'g1f3', 'N-KB3')
    """

    before: Position
    """The position in which it is played."""
    index: int
    """Its place among the legal moves, from 0."""

    def __init__(self, before: Position, move: str | int) -> None:
        (index,) = _native.chess_indices(played(checked(before, "before"), (move,)))
        vars(self).update(before=before, index=index)

    @classmethod
    def _of(cls, before: Position, index: int) -> Self:
        move = object.__new__(cls)
        vars(move).update(before=before, index=index)
        return move

    @functools.cached_property
    def _game(self) -> _native.Handle:
        return played(self.before, (self.index,))

    @property
    def after(self) -> Position:
        """The position that it leads to."""
        return Position._of(_native.chess_end(self._game))

    @property
    def san(self) -> str:
        """Its name in standard algebraic notation, which is also its `str`."""
        return _native.chess_notation(self._game, "san")[0]

    @property
    def uci(self) -> str:
        """Its name in UCI notation."""
        return _native.chess_notation(self._game, "uci")[0]

    @property
    def descriptive(self) -> str:
        """Its name in descriptive notation."""
        return _native.chess_notation(self._game, "descriptive")[0]

    def _repr_svg_(self) -> str:
        return self._game.svg()

    def __repr__(self) -> str:
        return f"posname.chess.Move({self.before!r}, {self.san!r})"

    def __str__(self) -> str:
        return self.san

    def __reduce__(self) -> tuple[type[Self], tuple[Position, int]]:
        return type(self), (self.before, self.index)

    @property
    def _identity(self) -> tuple[str, int]:
        return self.before.address, self.index

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return self._identity == other._identity if isinstance(other, Move) else NotImplemented

    def __lt__(self, other: Move) -> bool:
        return self._identity < other._identity if isinstance(other, Move) else NotImplemented


def played(start: Value, moves: tuple[str | int | Move, ...]) -> _native.Handle:
    """The game that goes on from a position or a game."""
    return _native.chess_play(start._handle, [m.uci if isinstance(m, Move) else m for m in moves])


def checked(position: Position, name: str) -> Position:
    if not isinstance(position, Position):
        raise wrong_type(name, "a posname.chess.Position", position)
    return position


def standard(board: chess.Board) -> chess.Board:
    if not hasattr(board, "uci_variant"):
        raise wrong_type("board", "a python-chess Board", board)
    if board.chess960 or board.uci_variant != "chess":
        variant = "chess960" if board.chess960 else board.uci_variant
        raise MalformedError(f"only standard chess has names, and this is {variant}")
    return board
