"""Files as a stream of Arrow tables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._arguments import Errors, Format, Options, Reading, integer, listed_names, reading
from ._columns import caster
from ._errors import Error, FileError
from ._files import Column, Files, Sources, Where, sources
from ._names import Keys

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Layout(NamedTuple):
    reading: Reading
    tags: list[str] | None
    moves: bool
    signed: bool
    clocks: bool = False


class Scan:
    """What `scan` returns: an Arrow stream, which reads its files each time that it is used."""

    def __init__(self, sources: Sources, layout: Layout, batch_size: int) -> None:
        self._sources, self._layout, self._batch_size = sources, layout, batch_size
        self._columns, _ = _native.scan_schema(layout)
        self._readers: dict[int, object] = {}
        if taken := {name for name in self._columns if self._columns.count(name) > 1}:
            raise ValueError(f"a tag cannot have the name of the column {min(taken)!r}")

    @property
    def columns(self) -> list[str]:
        """The names of the columns."""
        return list(self._columns)

    def __arrow_c_schema__(self) -> object:
        return _native.scan_schema(self._layout)[1]

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        if pyarrow := caster(requested_schema):
            return pyarrow.RecordBatchReader.from_stream(self).__arrow_c_stream__(requested_schema)
        files = list(self._sources.files)
        for number, file in enumerate(files):
            if isinstance(file, tuple) and callable(read := file[0]):
                files[number] = self._once(number, read, str(file[1])), str(file[1])
        return _native.scan_stream(
            self._sources._replace(files=files), self._layout, self._batch_size
        )

    def _as_lists(self) -> Iterator[dict[str, list[Any]]]:
        """Give the rows in batches, of which each ends with the item that fills it."""
        stream = _native.Lists(self._sources, self._layout)
        held: list[list[Any]] = [[] for _ in self._columns]
        start = end = 0

        def batch() -> dict[str, list[Any]]:
            lists = {name: rows[start:end] for name, rows in zip(self._columns, held, strict=True)}
            return lists | {"key": Keys(lists["key"])}

        while True:
            try:
                columns, item_rows = stream.take(self._batch_size - end)
            except Error:
                if end:
                    yield batch()  # The items before a bad one come first.
                raise
            if not item_rows:
                break
            for rows, column in zip(held, columns, strict=True):
                rows += column.to_list()
            for count in item_rows:
                end += count
                if end - start >= self._batch_size:
                    yield batch()
                    start = end
            held, start, end = [rows[start:] for rows in held], 0, end - start
        if end:
            yield batch()

    def _once(self, number: int, read: Callable[[int], bytes], name: str) -> Callable[[int], bytes]:
        """An open file serves the first stream that reads it. Another would find it empty."""
        stream = object()

        def guarded(size: int) -> bytes:
            if self._readers.setdefault(number, stream) is not stream:
                raise FileError(f"{name}: an open file can be scanned only once")
            return read(size)

        return guarded

    def __repr__(self) -> str:
        return f"<posname.Scan with the columns {', '.join(self._columns)}>"


def scan(
    path: Files,
    *,
    tags: Iterable[str] = (),
    moves: bool = False,
    clocks: bool = False,
    signed: bool = False,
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
) -> Scan:
    """Return the columns of `read_batches` as an Arrow stream, for Polars, PyArrow or DuckDB.

    The schema depends only on the arguments. `moves` gives every position, with a row for each move
    that is played from it. `clocks` implies `moves`, and adds the move's `clock`, `eval` and `mate`, as
    `chess.read_numpy` describes them but with nulls for NaN.

    `tags="all"` gives one column, `tags`, that maps each name to its value.
    `signed` makes the key a signed number, for SQLite. Each batch but the last has at least
    `batch_size` rows. A bad item's message comes in an exception of the library that is reading.

    >>> import io, polars
    >>> table = polars.DataFrame(posname.scan(io.BytesIO(b"1. e4 e5 *"), moves=True))
    >>> table.select("ply", "san", "uci").rows()
    [(0, 'e4', 'e2e4'), (1, 'e5', 'e7e5'), (2, None, None)]
    """
    chosen = None if _is_all(tags) else listed_names(tags)
    moves = moves or clocks
    how = reading(every_position or moves, variations, errors, options)
    layout = Layout(how, chosen, moves, signed, clocks)
    size = integer("batch_size", batch_size, low=1)
    return Scan(sources(path, format, column, encoding, threads, where), layout, size)


def _is_all(tags: object) -> bool:
    return isinstance(tags, str) and tags == "all"
