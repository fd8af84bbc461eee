"""A chess position and its moves."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, Union

from .. import _native
from .._arguments import integer, wrong_type
from .._errors import MalformedError
from .._peers import Readable, fen_of, is_a
from .._value import Immutable, Value, wrap
from ._verdict import Verdict, verdict_of

if TYPE_CHECKING:
    import chess
    from typing_extensions import Self

AnyMove: TypeAlias = Union[str, int, "Move", "chess.Move"]
_PACKED_BYTES = 24


class Position(Value, kind="chess.Position"):
    """A position. Two are equal exactly when the repetition rule calls them the same.

    It is read from a FEN, a position name, or a game, whose last position it then is.
    Anything else raises a `posname.Error`. The default is the usual start. `chess960` keeps
    castling rights that only Chess960 allows, even if the text does not say that it is that.

    >>> position = posname.chess.Position().play("e4", "c5")
    >>> position.fen
    'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'
    >>> position["c5"], position.legal_moves[0].san
    ('p', 'e5')
    """

    def __init__(self, text: Readable = "chess", *, chess960: bool = False) -> None:
        super().__init__(_native.parse(text, final=True, chess960=chess960))

    @classmethod
    def from_python_chess(cls, board: chess.Board) -> Self:
        """Make a position from python-chess's board, which may be of Chess960.

        Any other variant raises `MalformedError`.
        """
        return cls(fen_of(board))

    @classmethod
    def unpack(cls, packed: bytes | bytearray | memoryview) -> Self:
        """Make a position from what `pack` returned. Other bytes raise a `posname.Error`."""
        if not isinstance(packed, bytes | bytearray | memoryview):
            raise wrong_type("packed", "bytes", packed)
        if (size := len(packed := bytes(packed))) != _PACKED_BYTES:
            raise MalformedError(f"a packed position has {_PACKED_BYTES} bytes, not {size}")
        return cls._of(_native.chess_unpack(packed))

    def pack(self) -> bytes:
        """Return 24 bytes, which are equal exactly when the addresses are.

        Raises `LimitError` if there are more than 32 men.

        >>> position = posname.chess.Position("1. e4")
        >>> posname.chess.Position.unpack(position.pack()) == position
        True
        """
        return _native.chess_pack(self._handle)

    @property
    def polyglot_key(self) -> int:
        """The key under which a Polyglot opening book has this position.

        >>> hex(posname.chess.Position().polyglot_key)
        '0x463b96181691fc9c'
        """
        return _native.chess_polyglot_key(self._handle)

    @property
    def chess960(self) -> bool:
        """Whether it has a castling right that only Chess960 allows."""
        return self._facts["chess960"]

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

    def play(self, *moves: AnyMove) -> Self:
        """Return the position after these moves: indices, or names in any notation.

        One text may hold several, as "e2e4 e7e5" does.
        Raises `MalformedError`, `IllegalMoveError` or `AmbiguousMoveError`.
        """
        return self._of(_native.chess_end(played(self, moves)))

    def check(self, *, effort: int | None = None) -> Verdict:
        """Search for a game from the usual start that gets here, or a proof that none does.

        `effort` bounds the work. The default is 100, and 0 makes no search.

        >>> posname.chess.Position("e4 e5").check().witness
        posname.chess.Game('1. e4 e5')
        """
        return verdict_of(_native.chess_check(self._handle, effort))

    def why_unreachable(self) -> str | None:
        """Return a proof that no game from the usual start gets here, or None if none is found.

        None does not mean that a game does. `check` also looks for one.

        >>> posname.chess.Position("4k3/2N3N1/8/8/8/8/8/4K3 b - -").why_unreachable()
        'no move can have given this check'
        """
        return _native.chess_unreachable(self._handle)

    def to_python_chess(self) -> chess.Board:
        """Return a python-chess board."""
        import chess

        return chess.Board(self.fen, chess960=self.chess960)

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        return type(self), (self.fen,), {"chess960": True} if self.chess960 else {}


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

    def __init__(self, before: Position | chess.Board, move: AnyMove) -> None:
        before = checked(before, "before")
        index, *others = _native.chess_indices(played(before, (move,)))
        if others:
            raise MalformedError(f"{move!r} is several moves, not one")
        vars(self).update(before=before, index=index)

    @classmethod
    def from_polyglot(cls, before: Position | chess.Board, bits: int) -> Self:
        """Make a move from the 16 bits of a Polyglot book, or raise a `posname.Error`.

        >>> posname.chess.Move.from_polyglot(posname.chess.Position(), 796).san
        'e4'
        """
        before, bits = checked(before, "before"), integer("bits", bits, 0, 0xFFFF)
        return cls._of(before, _native.chess_polyglot_index(before._handle, bits))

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

    @property
    def polyglot(self) -> int:
        """Its 16 bits in a Polyglot book."""
        return _native.chess_polyglot_move(self.before._handle, self.index)

    def _repr_svg_(self) -> str:
        return wrap(self._game).svg()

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


def played(start: Value, moves: tuple[AnyMove, ...]) -> _native.Handle:
    """The game that goes on from a position or a game."""
    return _native.chess_play(start._handle, [_spelled(move) for move in moves])


def _spelled(move: Any) -> Any:
    if isinstance(move, Move):
        return move.uci
    return move.uci() if is_a(move, "chess", "Move") else move


def checked(position: Position | chess.Board, name: str) -> Position:
    if isinstance(position, Position):
        return position
    if not is_a(position, "chess", "Board"):
        raise wrong_type(name, "a posname.chess.Position", position)
    return Position(position)
