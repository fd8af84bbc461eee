"""Columns, as the bulk calls take and give them."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Iterable, Iterator, Sized
from typing import Any, Protocol, TypeAlias

from . import _native
from ._arguments import wrong_type
from ._peers import Readable, is_a

_CHUNK = 1 << 14


class _ArrowArray(Protocol):
    def __arrow_c_array__(self, requested_schema: Any = None) -> tuple[object, object]: ...


class _ArrowStream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> object: ...


ArrowColumn: TypeAlias = _ArrowArray | _ArrowStream
Texts: TypeAlias = Iterable[Readable | None] | ArrowColumn


class Column:
    """Addresses or keys in Arrow's memory, which Polars and PyArrow take with no copy.

    >>> import polars
    >>> polars.Series(posname.names(["e4", "d4"], arrow=True)).to_list()
    ['chess/8', 'chess/6']
    """

    def __init__(self, array: _native.Column) -> None:
        self._array = array

    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]:
        if pyarrow := caster(requested_schema):
            cast: tuple[object, object] = pyarrow.array(self).__arrow_c_array__(requested_schema)
            return cast
        return self._array.capsules()

    def __len__(self) -> int:
        return len(self._array)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._array.to_list())

    def __repr__(self) -> str:
        return f"<posname.Column of {len(self)} cells>"


def caster(requested_schema: object) -> Any:
    """PyArrow, if a type is asked for and it is loaded. Other callers must take the type given."""
    return None if requested_schema is None else sys.modules.get("pyarrow")


def chunks(texts: Any, name: str) -> Iterator[_native.Column | list[object]]:
    """The cells of a column, a few thousand at a time."""
    if len(shape := getattr(texts, "shape", (0,))) != 1:
        raise ValueError(f"{name} must be one column or (n, rows, columns), not of shape {shape}")
    if is_arrow(texts):
        if (arrays := _native.arrow_chunks(texts, _CHUNK)) is not None:
            yield from arrays
            return
        if not isinstance(texts, Sized):
            # A stream of tables gives batches and not cells, and can be read only once.
            raise wrong_type(name, "one column of str", texts)
        if getattr(texts, "null_count", None) == len(texts):
            texts = itertools.repeat(None, len(texts))  # PyArrow would give its own scalars.
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise wrong_type(name, "an iterable of str", texts)
    remaining = iter(texts)
    while chunk := list(itertools.islice(remaining, _CHUNK)):
        yield chunk


def is_arrow(column: object) -> bool:
    # pandas would need PyArrow, and neither library can put Python's objects in a column of text.
    if is_a(column, "pandas", "Series") or str(getattr(column, "dtype", "")) == "Object":
        return False
    return hasattr(column, "__arrow_c_array__") or hasattr(column, "__arrow_c_stream__")
