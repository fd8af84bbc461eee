"""Many items on printable pages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _native
from ._arguments import wrong_type
from ._item import Item
from ._picture import Look, Style
from ._tree import Tree
from ._value import Value

if TYPE_CHECKING:
    from typing_extensions import Unpack


def sheet(
    items: Iterable[Item | Tree | Value], *, title: str = "Diagrams", **style: Unpack[Style]
) -> str:
    """Return an HTML file that lays the items on printable pages, with the answers at the end.

    It takes the keywords of `Value.svg`, except `marks`.

    >>> problem = posname.Tree("(;AB[cc]AW[dd];B[cd])")
    >>> "<h2>Answers</h2>" in posname.sheet([problem], title="Week 1", monochrome=True)
    True
    """
    return _native.sheet([_drawn(item) for item in items], title, Look(**style))


def _drawn(item: object) -> _native.Tree | _native.Handle:
    if isinstance(item, Item):
        if item.error is not None:
            raise item.error
        # An item that stands for one ply is drawn there, and not at the end of its game.
        item = item.tree if item.ply is None and item.tree else item.value
    if isinstance(item, Tree):
        return item._tree
    if isinstance(item, Value):
        return item._handle
    raise wrong_type("an item", "an Item, a Tree or a Value", item)
