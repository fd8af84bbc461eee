"""Naming many texts at once."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native, go
from ._arguments import Errors, Options, raises, thread_count
from ._columns import Column, Texts, chunks

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def names(
    texts: Texts,
    *,
    errors: Literal["raise"] = ...,
    threads: int | None = ...,
    arrow: Literal[False] = ...,
    **options: Unpack[Options],
) -> list[str]: ...
@overload
def names(
    texts: Texts,
    *,
    errors: Errors,
    threads: int | None = ...,
    arrow: Literal[False] = ...,
    **options: Unpack[Options],
) -> list[str | None]: ...
@overload
def names(
    texts: Texts,
    *,
    errors: Errors = ...,
    threads: int | None = ...,
    arrow: Literal[True],
    **options: Unpack[Options],
) -> Column: ...
def names(
    texts: Any,
    *,
    errors: Errors = "raise",
    threads: int | None = None,
    arrow: bool = False,
    **options: Any,
) -> list[Any] | Column:
    """Return the address of each text, using all cores or `threads` of them.

    `texts` is any iterable, or a column of pandas, Polars or Arrow. An (n, rows, columns) array
    is passed on to `go.names`. A bad item raises a `posname.Error` that has its `index`.
    With `errors="none"` it gives None instead, and so does an empty cell. The result is a list,
    or with `arrow=True` a `Column`.

    >>> posname.names(["e4 e5", "e5", "351ga-yzmmi"], errors="none")
    ['chess/8/13', None, 'go/461GA-YZMMI']
    """
    if _is_boards(texts) and not arrow:
        return go.names(texts, errors=errors, threads=threads, **options)
    column = _named(texts, None, errors, threads, options)
    return Column(column) if arrow else column.to_list()


@overload
def keys(
    texts: Texts,
    *,
    signed: bool = ...,
    errors: Errors = ...,
    threads: int | None = ...,
    arrow: Literal[False] = ...,
    **options: Unpack[Options],
) -> list[int | None]: ...
@overload
def keys(
    texts: Texts,
    *,
    signed: bool = ...,
    errors: Errors = ...,
    threads: int | None = ...,
    arrow: Literal[True],
    **options: Unpack[Options],
) -> Column: ...
def keys(
    texts: Any,
    *,
    signed: bool = False,
    errors: Errors = "raise",
    threads: int | None = None,
    arrow: bool = False,
    **options: Any,
) -> list[Any] | Column:
    """Return the 64-bit key of each address that `names` would return.

    `signed` gives the same bits as a signed number, which is what SQLite stores.

    >>> posname.keys(["e4 e5"]) == [posname.key("chess/8/13")]
    True
    """
    column = _named(texts, bool(signed), errors, threads, options)
    return Column(column) if arrow else Keys(column.to_list(), signed)


def _is_boards(texts: object) -> bool:
    return len(getattr(texts, "shape", ())) == 3


def _named(
    texts: Any, signed: bool | None, errors: Errors, threads: int | None, options: Any
) -> _native.Column:
    if _is_boards(texts):
        texts, options = go.names(texts, errors=errors, threads=threads, **options), {}
    named = _native.Names(signed, raises(errors), thread_count(threads), options)
    for chunk in chunks(texts, "texts"):
        named.add(chunk)
    return named.finish()


class Keys(list[int | None]):
    """A list that says its type. pandas would round a plain one, and PyArrow would overflow."""

    _type = "uint64"

    def __init__(self, keys: Iterable[int | None] = (), signed: bool = False) -> None:
        super().__init__(keys)
        self._type = "int64" if signed else "uint64"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        return numpy.array(list(self), dtype or (object if None in self else self._type))

    def __arrow_array__(self, type: object = None) -> object:
        import pyarrow

        return pyarrow.array(list(self), type or self._type)
