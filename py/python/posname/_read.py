"""Reading files, an item or a batch at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._arguments import Errors, Format, Options, reading
from ._files import Column, Files, Where, sources
from ._item import Item, Origin
from ._scan import scan
from ._value import wrap

if TYPE_CHECKING:
    from typing_extensions import Unpack

_ITEMS_AHEAD = 1024
_NO_VALUE: Any = (None, None, None, None)


def read(
    path: Files,
    *,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    every_position: bool = False,
    variations: bool = False,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Item]:
    """Iterate over the items of a file, a folder, an archive or an open binary file.

    `path` may also be a source such as `PATH:N` or `PATH:1-20`, an `Item`, a `Tree` or a value; or
    a list or column of any of these, and of addresses. The format, encoding and compression are
    found from the content, and `encoding` overrules a guess. `where` takes only the items that meet
    a condition such as "Rating>=1500", or all of several. `column` says where a table has its
    items, by heading or number from 1; several are joined. `every_position` gives each position of
    a chess or Go game, the start included, and `variations` adds those off the main line. A bad
    item raises a `posname.Error` when its turn comes, or with `errors="none"` is an `Item` with
    no value.

    >>> import io
    >>> pgn = io.BytesIO(b'[White "Morphy"] 1. e4 e5 *')
    >>> [(item.address, item.tags) for item in posname.read(pgn)]
    [('chess/8/13', {'White': 'Morphy'})]
    """
    how = reading(every_position, variations, errors, options)
    stream = _native.Items(sources(path, format, column, encoding, threads, where), how)

    def items() -> Iterator[Item]:
        while batch := stream.take(_ITEMS_AHEAD):
            for source, tags, warnings, error, record, positions in batch:
                origin = Origin(record, tags, options)
                for handle, address, ply, line in positions or [_NO_VALUE]:
                    value = None if handle is None else wrap(handle)
                    item = Item(value, address, source, ply, dict(tags), warnings, error)
                    vars(item).update(_origin=origin, _line=line)
                    yield item

    return items()


def read_batches(
    path: Files,
    *,
    tags: Iterable[str] = (),
    batch_size: int = 10_000,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    every_position: bool = False,
    variations: bool = False,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[dict[str, list[Any]]]:
    """Stream what `read` would, as columns for a DataFrame, in memory that does not grow.

    Each batch has `source`, `address` and `key`, and a column for each of `tags`.
    `every_position` adds `ply`, and `max_ply` limits it. `variations` adds `line`, and
    `errors="none"` adds `error`. A batch ends with the item that brings it to `batch_size` rows.

    >>> import io
    >>> pgn = io.BytesIO(b'[White "Morphy"] 1. e4 e5 * 1. d4 *')
    >>> batch = next(posname.read_batches(pgn, tags=["White"]))
    >>> batch["address"], batch["White"]
    (['chess/8/13', 'chess/6'], ['Morphy', None])
    """
    return scan(
        path,
        tags=[tags] if isinstance(tags, str) else tags,
        batch_size=batch_size,
        format=format,
        column=column,
        encoding=encoding,
        where=where,
        every_position=every_position,
        variations=variations,
        errors=errors,
        threads=threads,
        **options,
    )._as_lists()
