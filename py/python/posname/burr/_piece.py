"""One piece of a burr."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _native
from .._arguments import integer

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

    def __repr__(self) -> str:
        return f"posname.burr.Piece({self})"

    def __str__(self) -> str:
        return str(int(self))
