"""Boards held in NumPy arrays. NumPy is imported only when one is met."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

from .. import _native
from .._arguments import Errors, integer, raises, thread_count, wrong_type
from .._errors import MalformedError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_CHUNK_POINTS = 1 << 22
_UNKNOWN = 3


@overload
def names(
    boards: ArrayLike,
    *,
    edges: str = ...,
    any_colour: bool = ...,
    values: tuple[int, int, int] = ...,
    errors: Literal["raise"] = ...,
    threads: int | None = ...,
) -> list[str]: ...
@overload
def names(
    boards: ArrayLike,
    *,
    edges: str = ...,
    any_colour: bool = ...,
    values: tuple[int, int, int] = ...,
    errors: Errors,
    threads: int | None = ...,
) -> list[str | None]: ...
def names(
    boards: ArrayLike,
    *,
    edges: str = "all",
    any_colour: bool = False,
    values: tuple[int, int, int] = (0, 1, 2),
    errors: Errors = "raise",
    threads: int | None = None,
) -> list[Any]:
    """Return the address of each board of an (n, rows, columns) array, using all cores.

    `values` stand for empty, black and white. Each board is a whole one, unless `edges` is
    "near" or a list such as "top,left". A board with any other value raises
    `MalformedError`, or with `errors="none"` gives None.

    >>> posname.go.names([[[1, 0], [0, -1]], [[0, -1], [1, 0]]], values=(0, 1, -1))
    ['go/226E-', 'go/226E-']
    """
    array = integers(boards, "boards", ("n", "rows", "columns"))
    must_raise, threads = raises(errors), thread_count(threads)
    count, rows, columns = array.shape
    step = max(1, _CHUNK_POINTS // max(1, rows * columns))
    addresses: list[str | None] = []
    for start in range(0, max(1, count), step):
        chunk = points(array[start : start + step], values)
        named = _native.go_names(chunk, (rows, columns), edges, any_colour, threads)
        if must_raise and None in named:
            index = start + named.index(None)
            checked_points(array[index], values, index)
        addresses += named
    return addresses


def integers(source: ArrayLike, name: str, axes: tuple[str, ...]) -> NDArray[Any]:
    import numpy

    array = numpy.asarray(source)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must have an integer dtype, not {array.dtype}")
    if array.ndim != len(axes):
        raise ValueError(f"{name} must have the shape ({', '.join(axes)}), not {array.shape}")
    return array


def checked_values(values: tuple[int, int, int]) -> list[int]:
    if not isinstance(values, tuple | list):
        raise wrong_type("values", "a tuple of three ints", values)
    numbers = [integer("each of values", value) for value in values]
    if len(numbers) != 3 or len(set(numbers)) != 3:
        raise ValueError(f"values must be three different numbers, not {values!r}")
    return numbers


def recoded(codes: bytes | bytearray, values: tuple[int, int, int]) -> NDArray[Any]:
    """The inverse of `points`, as a flat array of int8 that may be written to."""
    import numpy

    table = [integer("each of values", value, -128, 127) for value in checked_values(values)]
    array = numpy.frombuffer(codes, numpy.int8)
    if table == [0, 1, 2] and array.flags.writeable:
        return array
    return numpy.array(table, numpy.int8)[array]


def points(array: NDArray[Any], values: tuple[int, int, int]) -> bytes:
    """Row by row: 0 for empty, 1 for black, 2 for white, and `_UNKNOWN` for anything else."""
    import numpy

    codes = numpy.full(array.shape, _UNKNOWN, numpy.uint8)
    for code, value in enumerate(checked_values(values)):
        codes -= (array == value).view(numpy.uint8) * numpy.uint8(_UNKNOWN - code)
    return codes.tobytes()


def checked_points(
    board: NDArray[Any], values: tuple[int, int, int], index: int | None = None
) -> bytes:
    codes = points(board, values)
    if (offset := codes.find(_UNKNOWN)) >= 0:
        point = divmod(offset, board.shape[1])
        item = "" if index is None else f"item {index}: "
        error = MalformedError(f"{item}the point {point} holds {board[point]}, none of {values}")
        error.offset, error.index = offset, index
        raise error
    return codes
