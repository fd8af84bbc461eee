"""One item of a file."""

from __future__ import annotations

import contextlib
import functools
from dataclasses import dataclass
from typing import Any, ClassVar

from . import _native
from ._arguments import Options
from ._errors import Error
from ._tree import Tree
from ._value import Value


class Origin:
    """What an item's positions share. Its text and its tree are read when first asked for."""

    def __init__(
        self, record: _native.Record | None, tags: list[tuple[str, str]], options: Options
    ) -> None:
        self._record, self.tags, self._options = record, tags, options

    @property
    def record(self) -> _native.Record | None:
        return self._record

    @functools.cached_property
    def text(self) -> str | None:
        return None if self._record is None else self._record.text()

    @functools.cached_property
    def title_by_place(self) -> str:
        return "" if self._record is None else self._record.title_by_place()

    @functools.cached_property
    def tree(self) -> Tree | None:
        if self._record is not None:
            with contextlib.suppress(Error):  # It is a burr, or `Item.error` says why.
                return Tree._of(self._record.tree(), self._options)
        return None

    def __getstate__(self) -> dict[str, Any]:
        read = {"text": self.text, "title_by_place": self.title_by_place, "tree": self.tree}
        return vars(self) | read | {"_record": None}


@dataclass(frozen=True)
class Item:
    """One item of a file. A bad one, under `errors="none"`, has an error and no value.

    >>> import io
    >>> (item,) = posname.read(io.BytesIO(b"1. e4 {Best by test.} (1. d4) e5 *"))
    >>> item.address, item.tree.main_line[0].comment
    ('chess/8/13', 'Best by test.')
    """

    value: Value | None
    """The item, lying as it does in the file."""
    address: str | None
    """Its canonical address."""
    source: str
    """`PATH:N`, where N counts the file's items from 1, bad ones included."""
    ply: int | None
    """Under `every_position`, the number of moves that led here."""
    tags: dict[str, str]
    """The PGN tags, the text properties of an SGF tree's first node, or a row's other cells."""
    warnings: tuple[str, ...]
    """What the reader had to assume or drop."""
    error: Error | None
    """Why the item could not be read."""

    # These are no fields, so that a DataFrame of items does not read every tree.
    _origin: ClassVar[Origin | None] = None
    _line: ClassVar[int | None] = None

    @property
    def key(self) -> int | None:
        """The 64-bit key of the address."""
        return None if self.address is None else _native.key64(self.address)

    @property
    def line(self) -> int | None:
        """Under `every_position`, the first line that passes through here. The main line is 0."""
        return self._line

    @property
    def all_tags(self) -> list[tuple[str, str]]:
        """Every tag in its order. Where a name is repeated, `tags` has only the last value."""
        return list(self._origin.tags if self._origin else self.tags.items())

    @property
    def text(self) -> str | None:
        """The whole item as its file has it, even a bad one."""
        return self._origin.text if self._origin else None

    @property
    def tree(self) -> Tree | None:
        """The whole item, with its variations and comments. A burr or a bad item has none."""
        return self._origin.tree if self._origin else None

    @property
    def _spot(self) -> tuple[int, int] | None:
        return None if self.ply is None else (self.ply, self.line or 0)

    def _good_value(self) -> Value:
        if self.value is None:
            raise self.error or ValueError("this item has no value")
        return self.value

    def __hash__(self) -> int:
        return hash((self.address, self.source, self.ply))

    def _repr_svg_(self) -> str | None:
        return None if self.value is None else self.value.svg()
