"""The catalogue."""

from __future__ import annotations

import builtins
import contextlib
import functools
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import _native
from .._arguments import Errors, Format, Options, StrPath, integer, raises
from .._errors import CatalogError, MalformedError, UnknownNameError
from .._files import Column, Where, opened, require, sources
from .._item import Item
from .._peers import Readable, readable
from .._tree import Tree
from .._value import Value, wrap
from ..chess._verdict import verdict_of
from ._results import Imported, Name, Removed, Stored, Verdict

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

_MEMORY = ":memory:"

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_native.before_fork,
        after_in_parent=functools.partial(_native.after_fork, False),
        after_in_child=functools.partial(_native.after_fork, True),
    )


class Catalog:
    """One SQLite file of names, which threads and processes may share.

    The default path and user are those of the command. Until the first write there is no file,
    and ":memory:" never has one. Each write is one transaction. With `known_only`, a chess
    position that the catalogue does not hold raises `UnknownNameError`. A file that is no
    catalogue, or cannot be used, raises `CatalogError`.

    A `target` is a value, a python-chess board or game, or any text that `parse` reads.

    >>> catalog = posname.Catalog(":memory:", user="joe")
    >>> catalog.mark("1. e4 e5")
    'joe/1'
    >>> catalog["joe/last/Nf3"]
    posname.chess.Game('1. e4 e5 2. Nf3')
    """

    def __init__(
        self,
        path: StrPath | None = None,
        *,
        user: str | None = None,
        read_only: bool = False,
        known_only: bool = False,
    ) -> None:
        path = _native.Catalog.default_path() if path is None else path
        self._path = None if path == _MEMORY else Path(path).absolute()
        if read_only and self._path is None:
            raise ValueError("a catalogue in memory cannot be read_only")
        self._native = _native.Catalog(self._path, user, not read_only)
        self._user = self._native.user()
        self._read_only, self._known_only = read_only, known_only

    @property
    def path(self) -> Path | None:
        """The file, or None for a catalogue in memory."""
        return self._path

    @property
    def user(self) -> str | None:
        """The current player."""
        return self._user

    def resolve(self, text: str, **options: Unpack[Options]) -> builtins.list[Value]:
        """Return all that text stands for: one value, a group's members or a player's marks.

        Text that reads as something by itself means that, and is never taken for a path.
        Raises `UnknownNameError`, which suggests near names, or what `posname.parse` raises.
        """
        return [wrap(self._known(handle)) for handle in self._native.resolve(text, options)]

    def parse(self, text: str, **options: Unpack[Options]) -> Value:
        """Return the one value that text stands for. `catalog[text]` does the same.

        It fails as `resolve` does, and with `MalformedError` if there are several.
        """
        values = self.resolve(text, **options)
        if len(values) != 1:
            raise MalformedError(f"{text!r} stands for {len(values)} items: resolve gives them all")
        return values[0]

    def tree(self, name: str, **options: Unpack[Options]) -> Tree:
        """Return what a name stands for, with the variations and comments that were imported.

        It fails as `parse` does, and with `MalformedError` for a burr.

        >>> len(posname.Catalog(":memory:").tree("The Immortal").main_line)
        45
        """
        trees = self._native.trees(name, options)
        if len(trees) != 1:
            raise MalformedError(f"{name!r} stands for {len(trees)} items: choose one of them")
        return Tree._of(trees[0], options)

    def alias(
        self, name: str, target: Readable, *, lang: str | None = None, replace: bool = False
    ) -> str:
        """Give a global name, or another spelling of one, and return it as an address has it.

        `lang` is a BCP 47 tag. Raises `NameTakenError` unless `replace` is set, or
        `MalformedError` if the text cannot be a name.
        """
        return self._native.alias(name, self._handle(target), lang, replace)

    def nick(self, name: str, target: Readable, *, replace: bool = False) -> str:
        """Give a nickname of the user's, and return `USER/NAME`. It fails as `alias` does."""
        return self._native.nick(name, self._handle(target), self._tree_of(target), replace)

    def mark(self, target: Readable) -> str:
        """Give the user's next number, and return `USER/NUMBER`.

        Like a nickname, the mark keeps the tags, comments and lines of a text, an item or a tree.
        """
        return self._native.mark(self._handle(target), self._tree_of(target))

    def names(self, target: Readable, *, lang: str | None = None) -> builtins.list[Name]:
        """Return all that the target is called, the best for `lang` first.

        The names of a Go position with its colours swapped follow its own.

        >>> posname.Catalog(":memory:").names("the evergreen", lang="de-AT")[0].text
        'Die Immergrüne Partie'
        """
        return [Name(*name) for name in self._native.names(self._handle(target), lang)]

    def list(self, owner: str | None = None) -> builtins.list[Name]:
        """Return every global name, group and player, or the names under one group or player."""
        return [Name(*name) for name in self._native.list(owner)]

    def find(self, target: Readable, *, limit: int | None = None) -> builtins.list[Stored]:
        """Return the stored items that hold a position, or the last position of a game.

        Variations and solutions are searched too, and Go matches in either colour. A chess
        placement with nothing after it matches whatever the side to move and the rights.

        >>> [(found.name, found.ply) for found in posname.Catalog(":memory:").find("e4 e5 f4")]
        [('The Immortal', 3)]
        """
        limit = None if limit is None else integer("limit", limit, low=0)
        found = self._native.find_placement(target, limit) if isinstance(target, str) else None
        if found is None:
            found = self._native.find(self._handle(target), limit)
        return [Stored(*stored[:4], dict(stored[4]), stored[5]) for stored in found]

    def check(self, target: Readable, *, effort: int | None = None) -> Verdict:
        """Say whether a chess position can arise. Anything else raises `MalformedError`.

        A given or stored game is preferred. Failing that, it searches as `Position.check` does.

        >>> posname.Catalog(":memory:").check(posname.chess.Position("e4 e5")).witness
        posname.chess.Game('1. e4 e5')
        """
        return verdict_of(self._native.check(self._handle(target), effort))

    def import_files(
        self,
        path: StrPath | Iterable[StrPath],
        *,
        group: str | None = None,
        format: Format | None = None,
        column: Column | None = None,
        encoding: str | None = None,
        where: Where = (),
        replace: bool = False,
        errors: Errors = "raise",
        threads: int | None = None,
        **options: Unpack[Options],
    ) -> Imported:
        """Store the items of files or folders with their tags, and index their positions.

        A file may also be a table with a `name` column and a `pgn` or `address` column, whose
        names `replace` others if that is set. PGN games are grouped by event and year, unless
        `group` is given. What is there already is not added again.

        A bad item raises a `posname.Error`, and then nothing is stored. With `errors="none"`
        it is left out, and the result lists it.
        """
        paths = [path] if isinstance(path, str) or not isinstance(path, Iterable) else [*path]
        for each in paths:
            require(each)
        files = sources(paths, format, column, encoding, threads, where)
        totals = self._native.import_files(files, group, replace, raises(errors), options)
        return Imported(*totals[:3], tuple(totals[3]))

    def remove(self, target: Readable) -> Removed:
        """Remove a name, a whole group or player, or the imported items equal to a value.

        No number is given again. Raises `UnknownNameError` if there is nothing to remove.
        """
        if isinstance(target, str):
            return Removed(*self._native.remove(target))
        handle = target._handle if isinstance(target, Value) else _native.parse(target)
        return Removed(0, self._native.remove_items(handle))

    def export(self, path: StrPath) -> None:
        """Write everything as JSON Lines. The file appears whole or not at all."""
        path = Path(path).resolve()
        with contextlib.suppress(FileNotFoundError):
            if self._path and path.samefile(self._path):
                raise CatalogError(f"{path} is the catalogue itself")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".posname-") as folder:
            self._native.export(draft := Path(folder, path.name))
            draft.replace(path)

    def restore(self, path: StrPath, *, replace: bool = False) -> None:
        """Make this catalogue the same as the one that wrote an export.

        Raises `NameTakenError` if this one is not as new, unless `replace` is set, or another
        `posname.Error` if the export is bad. The catalogue is then as it was.
        """
        os.stat(path)
        self._native.restore(opened(path), replace)

    def close(self) -> None:
        """Let go of the file. The end of a `with` block does this too."""
        self._native.close()

    def _handle(self, target: Readable) -> _native.Handle:
        found: Any = readable(target)
        return self._known(found) if isinstance(found, _native.Handle) else self[found]._handle

    def _tree_of(self, target: Readable) -> _native.Tree | None:
        if isinstance(target, str):
            return self._native.tree_of_text(target)
        tree = target.tree if isinstance(target, Item) else target
        return tree._tree if isinstance(tree, Tree) else None

    def _known(self, handle: _native.Handle) -> _native.Handle:
        if self._known_only:
            self._native.require_known(handle)
        return handle

    def __getitem__(self, text: str) -> Value:
        return self.parse(text)

    def __contains__(self, text: str) -> bool:
        try:
            self.resolve(text)
        except UnknownNameError:
            return False
        return True

    __iter__ = None  # Or else Python would try `catalog[0]`.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"posname.Catalog({str(self._path or _MEMORY)!r}, user={self._user!r})"

    def __reduce__(self) -> tuple[Callable[[Path], Self], tuple[Path]]:
        if self._path is None:
            raise TypeError("a catalogue in memory cannot be pickled")
        reopen = functools.partial(
            type(self), user=self._user, read_only=self._read_only, known_only=self._known_only
        )
        return reopen, (self._path,)
