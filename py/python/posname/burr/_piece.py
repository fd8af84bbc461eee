"""One piece of a burr."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _native
from .._arguments import integer, wrong_type
from .._errors import MalformedError

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Self


class Piece(int):
    """One of the 837 pieces. It is an `int`: the smallest number among its orientations.

    Raises ValueError if the number is not from 1 to 4096, or its cubes are not connected.

    >>> piece = posname.burr.Piece(1024)
    >>> piece.is_notchable, int(piece.to_numpy().sum())
    (True, 14)
    """

    __slots__ = ()

    def __new__(cls, number: int) -> Self:
        return super().__new__(cls, _native.piece_facts(integer("number", number, 1, 4096))[0])

    @classmethod
    def from_numpy(cls, cubes: ArrayLike) -> Self:
        """Make a piece from a (length, 2, 2) array of 0 and 1, in any of its rotations.

        Raises a `posname.Error` if the cubes are no piece.
        """
        import numpy

        array = numpy.asarray(cubes)
        if array.dtype.kind not in "biu":
            raise TypeError(f"cubes must have a bool or integer dtype, not {array.dtype}")
        if array.shape[1:] != (2, 2):
            raise ValueError(f"cubes must have the shape (length, 2, 2), not {array.shape}")
        if not numpy.isin(array, (0, 1)).all():
            raise ValueError("cubes must hold only 0 and 1")
        return cls(_native.piece_from_cubes(array.astype(numpy.uint8).tobytes(), len(array)))

    @classmethod
    def from_drawing(cls, text: str) -> Self:
        r"""Read a piece that is drawn as `draw` does. Raises a `posname.Error` if it is none.

        >>> posname.burr.Piece.from_drawing("#....# ######\n#....# ##..##")
        posname.burr.Piece(1024)
        """
        if not isinstance(text, str):
            raise wrong_type("text", "a str", text)
        number = _native.piece_read(text, 6)
        if number is None:
            raise MalformedError("the text must hold exactly one piece")
        return cls(number)

    @property
    def is_notchable(self) -> bool:
        """Whether a saw can cut it: every cross-section is a rectangle."""
        return _native.piece_facts(self)[1]

    @property
    def is_ambiguous(self) -> bool:
        """Whether it can lie in a burr with more than one side facing the centre."""
        return _native.piece_facts(self)[2]

    def to_numpy(self, length: int = 6) -> NDArray[numpy.bool_]:
        """Return its cubes, indexed [x, y, z]. y = 0 is the front, and z = 1 the top."""
        import numpy

        return (
            numpy.frombuffer(_native.piece_cubes(self, length), numpy.uint8).reshape(-1, 2, 2) > 0
        )

    def draw(self, length: int = 6) -> str:
        """Return a picture in text: its top and its bottom, from above."""
        return _native.piece_pictures(self, length)[0]

    def svg(self, length: int = 6) -> str:
        """Return a picture, as an SVG document."""
        return _native.piece_pictures(self, length)[1]

    def stl(self, length: int = 6, *, unit: float = 10.0, clearance: float = 0.2) -> str:
        """Return it as STL, as `PieceSet.stl` does."""
        return _native.piece_stl(self, length, unit, clearance)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"posname.burr.Piece({self})"

    def __str__(self) -> str:
        return str(int(self))
