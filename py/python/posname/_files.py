"""What the calls that read files take: paths, sources, open files, and items that are at hand."""

from __future__ import annotations

import io
import itertools
import os
import stat
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeAlias, Union, runtime_checkable

from . import _native
from ._arguments import Format, StrPath, listed_names, thread_count, wrong_type
from ._columns import ArrowColumn, chunks, is_arrow
from ._peers import is_a
from ._value import Value

if TYPE_CHECKING:
    from ._item import Item
    from ._tree import Tree


@runtime_checkable
class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


_Input: TypeAlias = Union[StrPath, BinaryFile, Value, "Item", "Tree"]
Files: TypeAlias = _Input | Iterable[_Input] | ArrowColumn
Where: TypeAlias = str | Iterable[str]
Column: TypeAlias = str | int | Iterable[str | int]
File: TypeAlias = str | tuple[Callable[[int], bytes], str]
_Held: TypeAlias = _native.Handle | tuple[_native.Record, tuple[int, int] | None] | tuple[str, str]


class Sources(NamedTuple):
    files: list[File | _Held]
    format: Format | None
    column: str | None
    encoding: str | None
    threads: int | None
    conditions: list[str]


def sources(
    path: Files,
    format: Format | None,
    column: Column | None,
    encoding: str | None,
    threads: int | None,
    where: Where,
) -> Sources:
    if isinstance(path, str | os.PathLike):
        require(path)
    files = [_input(each) for each in _each_of(path)]
    if isinstance(column, Iterable) and not isinstance(column, str):
        column = ",".join(map(str, column))
    column = None if column is None else str(column)
    return Sources(files, format, column, encoding, thread_count(threads), listed_names(where))


def _each_of(path: object) -> Iterable[object]:
    if is_arrow(path):
        cells = (it if isinstance(it, list) else it.to_list() for it in chunks(path, "path"))
        return itertools.chain.from_iterable(cells)
    if isinstance(path, Iterable) and not isinstance(path, str | bytes | BinaryFile | Value):
        return path
    return [path]


def _input(thing: Any) -> File | _Held:
    if isinstance(thing, str):
        return opened(thing)
    if isinstance(thing, Value):
        return thing._handle
    if is_a(thing, "posname", "Tree"):
        return str(thing), thing.value.address
    return _held(thing) if is_a(thing, "posname", "Item") else opened(thing)


def _held(item: Item) -> _Held:
    if item._origin and item._origin.record:
        return item._origin.record, item._spot
    # A record does not survive pickling.
    if item.ply is None and item.tree:
        return str(item.tree), item.source
    return item._good_value()._handle


def require(path: StrPath) -> None:
    """Raise for a missing file at the call, and as `open` does."""
    if not _native.is_source(os.fspath(path)):
        os.stat(path)


def opened(file: object) -> File:
    if isinstance(file, (str, os.PathLike)):
        path = os.fsdecode(file)
        return (_Pipe(path).read, path) if _may_block(path) else path
    if isinstance(file, BinaryFile) and not isinstance(file, io.TextIOBase):
        return file.read, str(getattr(file, "name", "-"))
    raise wrong_type("path", "a path, an item, or a file opened in binary mode", file)


def _may_block(path: str) -> bool:
    try:
        mode = os.stat(path).st_mode
    except (OSError, ValueError):
        return False
    return stat.S_ISFIFO(mode) or stat.S_ISCHR(mode)


class _Pipe:
    """A pipe that Python opens and reads, so that Ctrl-C ends a wait for it."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._file: io.FileIO | None = None

    def read(self, size: int, /) -> bytes:
        self._file = self._file or io.FileIO(self._path)
        data = b""
        try:
            data = b"" if self._file.closed else self._file.read(size)
        finally:
            if not data:
                self._file.close()
        return data
