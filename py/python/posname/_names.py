"""Naming many texts at once."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native, go
from ._arguments import Errors, Options, raises, thread_count, wrong_type

if TYPE_CHECKING:
    from typing_extensions import Unpack

_CHUNK = 1 << 14


@overload
def names(
    texts: Iterable[str],
    *,
    errors: Literal["raise"] = ...,
    threads: int | None = ...,
    **options: Unpack[Options],
) -> list[str]: ...
@overload
def names(
    texts: Iterable[str | None],
    *,
    errors: Errors,
    threads: int | None = ...,
    **options: Unpack[Options],
) -> list[str | None]: ...
def names(
    texts: Any, *, errors: Errors = "raise", threads: int | None = None, **options: Any
) -> list[Any]:
    """Return the address of each text, using all cores or `threads` of them.

    `texts` is any iterable, such as a pandas or Polars column. An (n, rows, columns) array
    is passed on to `go.names`. A bad item raises a `posname.Error` that has its `index`.
    With `errors="none"` it gives None instead, and so does an empty cell.

    >>> posname.names(["e4 e5", "e5", "351ga-yzmmi"], errors="none")
    ['chess/8/13', None, 'go/461GA-YZMMI']
    """
    shape = getattr(texts, "shape", (0,))
    if len(shape) == 3:
        return go.names(texts, errors=errors, threads=threads, **options)
    if len(shape) != 1:
        raise ValueError(f"texts must be one column or (n, rows, columns), not of shape {shape}")
    if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
        raise wrong_type("texts", "an iterable of str", texts)

    settings = raises(errors), thread_count(threads), options
    remaining = iter(texts)
    addresses: list[str | None] = []
    while True:
        chunk = list(itertools.islice(remaining, _CHUNK))
        addresses += _native.names(chunk, len(addresses), *settings)
        if len(chunk) < _CHUNK:
            return addresses
