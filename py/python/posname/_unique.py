"""Merging collections, so that each item is there once."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from . import _native
from ._arguments import Errors, Format, Options, StrPath, reading
from ._errors import Error
from ._files import Column, Files, Where, sources

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Unique:
    """What `unique` did."""

    data: bytes | None = field(repr=False)
    """The merged file, unless it went to `output`."""
    written: int
    """The number of items in it."""
    repeats: int
    """The number of copies that were left out."""
    merged: int
    """Those of them whose moves or comments were added to the first copy."""
    notes: tuple[str, ...]
    """What a person should look at, such as two copies that contradict each other."""
    left_out: tuple[Error, ...]
    """Under `errors="none"`, why each bad item is not in it."""


def unique(
    path: Files,
    output: StrPath | None = None,
    *,
    keep: Literal["merged", "first", "richest"] = "merged",
    same_tags: str | Iterable[str] = (),
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Unique:
    """Merge files of one format, so that each item is there once, as `posname unique` does.

    The file `output` appears whole or not at all. `keep` says what is written for an item that
    has several copies. Repeats must agree in `same_tags`, in place of the usual test of players
    and results; "none" goes by the address alone. The other arguments are those of `read`.

    >>> import io
    >>> result = posname.unique(io.BytesIO(b"1. e4 e5 * 1. e4 {Best.} e5 *"))
    >>> result.written, result.repeats, result.data.splitlines()[-2]
    (1, 1, b'1. e4 {Best.} 1... e5 *')
    """
    tags = same_tags.split(",") if isinstance(same_tags, str) else list(same_tags)
    data, written, repeats, merged, notes, left_out = _native.unique(
        sources(path, format, column, encoding, threads, where),
        None if output is None else os.fspath(output),
        keep,
        tags,
        reading(False, False, errors, options),
    )
    return Unique(data, written, repeats, merged, tuple(notes), tuple(left_out))
