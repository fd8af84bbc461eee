"""Reading files, an item or a batch at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import Errors, Format, Options, integer, raises
from ._errors import Error
from ._files import Column, Files, sources
from ._value import Value, wrap

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Unpack

_ITEMS_AHEAD = 1024
_COLUMNS = ("source", "ply", "address", "key", "error")


@dataclass(frozen=True)
class Item:
    """One item of a file. A bad one, under `errors="none"`, has an error and no value."""

    value: Value | None
    """The item, lying as it does in the file."""
    address: str | None
    """Its canonical address."""
    source: str
    """`PATH:N`, where N counts the file's items from 1, bad ones included."""
    ply: int | None
    """Under `every_position`, the number of moves that led here."""
    tags: dict[str, str]
    """The PGN tags, or the text properties of an SGF tree's first node."""
    warnings: tuple[str, ...]
    """What the reader had to assume or drop."""
    error: Error | None
    """Why the item could not be read."""

    def __hash__(self) -> int:
        return hash((self.address, self.source, self.ply))

    def _repr_svg_(self) -> str | None:
        return None if self.value is None else self.value.svg()


def read(
    path: Files,
    *,
    format: Format | None = None,
    column: Column | None = None,
    every_position: bool = False,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Item]:
    """Iterate over the items of a file, a folder, an archive or an open binary file.

    `path` may also be an item's `source`, or a list of any of these. The format, encoding and
    compression are found from the content. `column` says where a table has its items, by
    heading or by number from 1; several are joined. `every_position` gives each position of a
    chess or Go game, the start included. A bad item raises a `posname.Error` when its turn
    comes, or with `errors="none"` is an `Item` with no value.

    >>> import io
    >>> pgn = io.BytesIO(b'[White "Morphy"] 1. e4 e5 *')
    >>> [(item.address, item.tags) for item in posname.read(pgn)]
    [('chess/8/13', {'White': 'Morphy'})]
    """
    settings = every_position, raises(errors), options
    rows = _native.Rows(sources(path, format, column, threads), None, *settings)

    def items() -> Iterator[Item]:
        while batch := rows.items(_ITEMS_AHEAD):
            for handle, address, source, ply, tags, warnings, error in batch:
                value = None if handle is None else wrap(handle)
                yield Item(value, address, source, ply, dict(tags), warnings, error)

    return items()


def read_batches(
    path: Files,
    *,
    tags: Iterable[str] = (),
    batch_size: int = 10_000,
    format: Format | None = None,
    column: Column | None = None,
    every_position: bool = False,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[dict[str, list[Any]]]:
    """Stream what `read` would, as columns for a DataFrame, in memory that does not grow.

    Each batch has `source`, `address` and `key`, and a column for each of `tags`.
    `every_position` adds `ply`, and `max_ply` limits it. `errors="none"` adds `error`.
    A batch ends with the item that brings it to `batch_size` rows.

    >>> import io
    >>> pgn = io.BytesIO(b'[White "Morphy"] 1. e4 e5 * 1. d4 *')
    >>> batch = next(posname.read_batches(pgn, tags=["White"]))
    >>> batch["address"], batch["White"]
    (['chess/8/13', 'chess/6'], ['Morphy', None])
    """
    tags = [tags] if isinstance(tags, str) else list(tags)
    if taken := set(_COLUMNS).intersection(tags):
        raise ValueError(f"a tag cannot have the name of the column {min(taken)!r}")
    size = integer("batch_size", batch_size, low=1)
    settings = every_position, raises(errors), options
    rows = _native.Rows(sources(path, format, column, threads), tags, *settings)

    def batches() -> Iterator[dict[str, list[Any]]]:
        while (columns := rows.columns(size))[0]:
            batch = dict(zip([*_COLUMNS, *tags], columns, strict=True))
            batch["key"] = _Keys(batch["key"])
            if not every_position:
                del batch["ply"]
            if errors == "raise":
                del batch["error"]
            yield batch

    return batches()


class _Keys(list[int | None]):
    """A list that pandas takes as an array. It would round a plain one with a None to floats."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        import numpy

        return numpy.array(list(self), dtype or (object if None in self else numpy.uint64))


