"""Many items on printable pages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _native
from ._arguments import order, wrong_type
from ._item import Item
from ._picture import Look, Style
from ._tree import Tree
from ._value import Value

if TYPE_CHECKING:
    from typing_extensions import Unpack


def sheet(
    items: Iterable[Item | Tree | Value],
    *,
    title: str = "Diagrams",
    sort: str | None = None,
    shuffle: int | None = None,
    limit: int | None = None,
    **style: Unpack[Style],
) -> str:
    """Return an HTML file that lays the items on printable pages, with the answers at the end.

    It takes the keywords of `Value.svg`, except `marks`. `sort`, `shuffle` and `limit` are as in
    `pack`.

    >>> problem = posname.Tree("(;AB[cc]AW[dd];B[cd])")
    >>> "<h2>Answers</h2>" in posname.sheet([problem], title="Week 1", monochrome=True)
    True
    """
    drawn = [(_drawn(item), _tags(item)) for item in items]
    return _native.sheet(drawn, title, order(sort, shuffle, limit), Look(**style))


def _tags(item: Item | Tree | Value) -> list[tuple[str, str]]:
    return item.all_tags if isinstance(item, Item) else item.tags if isinstance(item, Tree) else []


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
