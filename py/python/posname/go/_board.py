"""A Go board and the map to its code."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .. import _native
from .._arguments import Options, wrong_type
from .._errors import MalformedError
from .._value import Value
from . import _arrays
from ._fields import DEFAULTS, Colour, Fields, Point, checked_fields, checked_point

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray
    from sgfmill.boards import Board as _SgfmillBoard
    from typing_extensions import Self, Unpack

_STONES: tuple[Colour | None, ...] = (None, "b", "w")
_SYMBOLS = {".": 0, "X": 1, "B": 1, "O": 2, "W": 2}


class Board(Value, kind="go.Board"):
    """Stones on a grid of up to 36 by 36 points, its edges, and the fields of a problem.

    It is read from a code, SGF or a diagram; anything else raises a `posname.Error`.
    The `from_` methods make a whole board, and take the keywords of `replace`.

    >>> board = posname.go.Board("461GA-YZMMI")
    >>> print(board)
    +------------
    | . O X . . X
    | . . . O O X
    | O O O X X X
    | X X X X . .
    >>> board.shape, board.edges, board[0, 1]
    ((4, 6), 'top,left', 'w')
    """

    def __init__(self, text: str, **options: Unpack[Options]) -> None:
        super().__init__(_native.parse(text, **options))

    @classmethod
    def from_rows(cls, rows: Iterable[str], **fields: Unpack[Fields]) -> Self:
        """Make a board from rows of `.`, `X` or `B`, and `O` or `W`. Spaces are skipped.

        >>> posname.go.Board.from_rows(["O X O"], edges="top,left")
        posname.go.Board('131W')
        """
        if isinstance(rows, str):
            raise wrong_type("rows", "a list of str", rows)
        lines = ["".join(str.split(row)) for row in rows] or [""]
        if len(widths := {len(line) for line in lines}) != 1:
            raise MalformedError(f"the rows must have one length, not {sorted(widths)}")
        try:
            points = bytes(_SYMBOLS[symbol] for symbol in "".join(lines))
        except KeyError as symbol:
            raise MalformedError(f"a point is one of . X B O W, not {symbol}") from None
        return cls._new(points, (len(lines), len(lines[0])), fields)

    @classmethod
    def from_numpy(
        cls, array: ArrayLike, *, values: tuple[int, int, int] = (0, 1, 2), **fields: Unpack[Fields]
    ) -> Self:
        """Make a board from a 2-D integer array, whose `values` stand for empty, black and white.

        >>> posname.go.Board.from_numpy([[-1, 1, -1]], values=(0, 1, -1), edges="top,left")
        posname.go.Board('131W')
        """
        board = _arrays.integers(array, "array", ("rows", "columns"))
        return cls._new(_arrays.checked_points(board, values), (len(board), board.shape[1]), fields)

    @classmethod
    def from_sgfmill(cls, board: _SgfmillBoard, **fields: Unpack[Fields]) -> Self:
        """Make a board from sgfmill's, whose rows count from the bottom."""
        if not hasattr(board, "side"):
            raise wrong_type("board", "an sgfmill Board", board)
        lines = range(board.side)
        stones = (board.get(row, column) for row in reversed(lines) for column in lines)
        return cls._new(bytes(map(_STONES.index, stones)), (board.side, board.side), fields)

    @classmethod
    def _new(cls, points: bytes, shape: tuple[int, int], fields: Fields) -> Self:
        return cls._of(_native.go_new(points, shape, checked_fields(fields)))

    def replace(self, **fields: Unpack[Fields]) -> Self:
        """Return a copy with other `edges`, `to_move`, `ko`, `goal`, `rules` or `any_colour`.

        `edges` is a list such as "top,left", or "all", "none", or "near" for those with a
        stone on their fourth line or nearer. Raises a `posname.Error` if a word is unknown,
        or a ko point or goal has no side to move.

        >>> posname.go.Board("131W").replace(to_move="b", goal="kill").address
        'go/131W.b.kill'
        """
        return self._new(*self._grid, self._fields | fields)

    @functools.cached_property
    def _fields(self) -> Fields:
        return _native.go_fields(self._handle)

    @functools.cached_property
    def _grid(self) -> tuple[bytes, tuple[int, int]]:
        return _native.go_points(self._handle)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self._grid[1]

    @property
    def edges(self) -> str:
        """The sides that are edges of the board, such as "top,left"."""
        return self._fields["edges"]

    @property
    def to_move(self) -> Colour | None:
        """The side to move, if the name includes it."""
        return self._fields["to_move"]

    @property
    def ko(self) -> Point | None:
        """The point that a ko forbids the side to move."""
        return self._fields["ko"]

    @property
    def goal(self) -> str | None:
        """The goal of the side to move, such as "kill"."""
        return self._fields["goal"]

    @property
    def rules(self) -> str | None:
        """The rules, such as "japanese"."""
        return self._fields["rules"]

    @property
    def any_colour(self) -> bool:
        """Whether the board shares its address with its twin in swapped colours."""
        return self._fields["any_colour"]

    @property
    def stones(self) -> dict[Point, Colour]:
        """The colour of each stone, row by row."""
        points, (_, columns) = self._grid
        stones = enumerate(_STONES[code] for code in points)
        return {divmod(index, columns): stone for index, stone in stones if stone}

    def __getitem__(self, point: Point) -> Colour | None:
        (row, column), (points, (rows, columns)) = checked_point(point), self._grid
        if not (0 <= row < rows and 0 <= column < columns):
            raise IndexError(f"{point} is off a board of shape {self.shape}")
        return _STONES[points[row * columns + column]]

    def play(self, point: Point, colour: Colour) -> Self:
        """Return the board after a move, with captures and suicides taken off.

        If the board has a side to move, the turn passes and the goal is dropped.
        Raises a `posname.Error` if the point is off the grid or holds a stone.

        >>> posname.go.Board.from_rows(["OX", ".."]).play((1, 0), "b").stones
        {(0, 1): 'b', (1, 0): 'b'}
        """
        return self._of(_native.go_play(self._handle, checked_point(point), colour))

    def canonical(self) -> Self:
        """Return the board as its address has it: stripped and turned."""
        return self._of(_native.parse(self.address, any_colour=self.any_colour))

    @property
    def point_map(self) -> PointMap:
        """The map between this board's points and those of `canonical()`."""
        return PointMap(self)

    def sgf(self) -> str:
        """Return an SGF tree that sets the stones up."""
        return _native.go_sgf(self._handle)

    def diagram(self) -> str:
        """Return a diagram in the style of Sensei's Library."""
        return _native.go_diagram(self._handle)

    def to_numpy(self, *, values: tuple[int, int, int] = (0, 1, 2)) -> NDArray[numpy.int8]:
        """Return a new array of the points, whose `values` stand for empty, black and white."""
        points, shape = self._grid
        return _arrays.recoded(points, values).reshape(shape)

    def to_sgfmill(self) -> _SgfmillBoard:
        """Return an sgfmill board, with the stones where `sgf()` puts them.

        Raises ValueError if that board is not square, or is larger than sgfmill allows.
        """
        from sgfmill import boards, sgf

        game = sgf.Sgf_game.from_string(self.sgf())
        board = boards.Board(game.get_size())
        black, white, _ = game.get_root().get_setup_stones()
        # `apply_setup` would take off stones that have no liberties.
        for colour, points in ("b", black), ("w", white):
            for row, column in points:
                board.board[row][column] = colour
        board._is_empty = not (black or white)
        return board

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        if code := _native.go_stored_code(self._handle):
            return type(self), (code,), {"any_colour": True} if self.any_colour else {}
        points, (_, columns) = self._grid
        symbols = "".join(".XO"[code] for code in points)
        rows = [symbols[start : start + columns] for start in range(0, len(symbols), columns)]
        return (
            self.from_rows,
            (rows,),
            dict(f for f in self._fields.items() if f not in DEFAULTS.items()),
        )


@dataclass(frozen=True)
class PointMap:
    """How a board was stripped and turned to get its code. Points off the grid map too.

    It carries a solution from one copy of a problem to another:

    >>> mine = posname.go.Board("(;AB[cc]AW[dc])")
    >>> yours = posname.go.Board("(;AB[qq]AW[qp])")
    >>> yours.point_map.from_code(mine.point_map.to_code((1, 3)))
    (15, 17)
    """

    board: Board

    @property
    def symmetry(self) -> int:
        """0 to 7: 1 mirrors left and right, 2 top and bottom, and 4 then transposes."""
        return _native.go_symmetry(self.board._handle)[0]

    @property
    def swaps_colours(self) -> bool:
        """Whether the board's black stones are the code's white ones."""
        return _native.go_symmetry(self.board._handle)[1]

    def to_code(self, point: Point) -> Point:
        """Return the code's point for a point of the board."""
        return _native.go_map_point(self.board._handle, checked_point(point), True)

    def canonical_point(self, point: Point) -> Point:
        """Return the code's point for a move, which equivalent moves on a symmetric board share.

        >>> empty = posname.go.Board.from_rows(["." * 19] * 19, edges="all").point_map
        >>> {empty.canonical_point((row, column)) for row in (3, 15) for column in (3, 15)}
        {(3, 3)}
        """
        return _native.go_canonical_point(self.board._handle, checked_point(point))

    def from_code(self, point: Point) -> Point:
        """Return the board's point for a point of the code."""
        return _native.go_map_point(self.board._handle, checked_point(point), False)

    def __eq__(self, other: object) -> bool:
        # Equal boards may lie differently, and then their maps differ.
        return repr(self) == repr(other) if isinstance(other, PointMap) else NotImplemented

    def __repr__(self) -> str:
        return f"{self.board!r}.point_map"
