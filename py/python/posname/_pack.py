"""Packing puzzles into a deck for a device."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _native
from ._arguments import Errors, Format, Options, order, reading
from ._errors import Error
from ._files import Column, Files, Where, sources

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Deck:
    """Puzzles with their solutions, as `pack` made them. `posname.read` takes the file again."""

    data: bytes = field(repr=False)
    """The whole file."""
    count: int
    """The number of puzzles in it."""
    is_full: bool
    """Whether some puzzles did not fit."""
    left_out: tuple[Error, ...]
    """Under `errors="none"`, why each bad item is not in it."""

    def c_array(self, name: str = "puzzles") -> str:
        """Return C source that defines the deck as an array, and its size as `name_size`."""
        return _native.deck_c_array(self.data, name)


def pack(
    path: Files,
    *,
    lead_in: bool | None = None,
    title: str | None = None,
    rating: str | None = None,
    fit: int | None = None,
    sort: str | None = None,
    shuffle: int | None = None,
    limit: int | None = None,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Deck:
    """Play every line of the puzzles in some files, and make a deck of them.

    `lead_in` says whether each chess line begins with the opponent's move, where the file does
    not. `title` and `rating` name the tags or columns to keep; "File" is the file's name.

    `shuffle` is the seed of a random order, and `sort` a tag, such as "Rating" or "-Rating".
    `limit` takes that many of the first puzzles, and `fit` as many as fit in that many bytes. With
    both a shuffle and a sort, those are taken at random and then sorted.

    An item that is no puzzle raises a `posname.Error`, or with `errors="none"` is left out.
    The other arguments are those of `read`.

    >>> import io
    >>> deck = posname.pack(io.BytesIO(b"(;AB[cc]AW[dd];B[cd])"))
    >>> deck.count, [item.address for item in posname.read(io.BytesIO(deck.data))]
    (1, ['go/441---C-R'])
    """
    if fit is not None and fit < 0:
        raise ValueError(f"fit must be a number of bytes, not {fit}")
    files = sources(path, format, column, encoding, threads, where)
    how = reading(False, False, errors, options)
    data, count, is_full, left_out = _native.pack(
        files, lead_in, (title, rating), fit, order(sort, shuffle, limit), how
    )
    return Deck(data, count, is_full, tuple(left_out))
