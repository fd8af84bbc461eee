"""What the calls that read files take: paths, sources such as `PATH:N`, and open files."""

from __future__ import annotations

import io
import os
import stat
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeAlias, runtime_checkable

from . import _native
from ._arguments import Format, StrPath, thread_count, wrong_type


@runtime_checkable
class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


Files: TypeAlias = StrPath | BinaryFile | Iterable[StrPath | BinaryFile]
Column: TypeAlias = str | int | Iterable[str | int]
File: TypeAlias = str | tuple[Callable[[int], bytes], str]


class Sources(NamedTuple):
    files: list[File]
    format: Format | None
    column: str | None
    encoding: str | None
    threads: int | None


def sources(
    path: Files,
    format: Format | None,
    column: Column | None,
    encoding: str | None,
    threads: int | None,
) -> Sources:
    if isinstance(path, str | os.PathLike):
        require(path)
    is_many = isinstance(path, Iterable) and not isinstance(path, str | bytes | BinaryFile)
    files = [opened(file) for file in path] if is_many else [opened(path)]  # type: ignore[union-attr]
    if isinstance(column, Iterable) and not isinstance(column, str):
        column = ",".join(map(str, column))
    column = None if column is None else str(column)
    return Sources(files, format, column, encoding, thread_count(threads))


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
    raise wrong_type("path", "a path or a file opened in binary mode", file)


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
