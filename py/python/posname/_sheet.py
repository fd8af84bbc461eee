"""Many items on printable pages."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._arguments import order, wrong_type
from ._item import Item
from ._picture import Look, Style
from ._tree import Tree
from ._value import Value

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Figure(NamedTuple):
    """What is drawn of an item, and what its title is made from."""

    drawn: _native.Tree | _native.Handle
    tags: list[tuple[str, str]]
    title_by_place: str = ""
    spot: tuple[int, int] | None = None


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
    figures = [_figure(item) for item in items]
    return _native.sheet(figures, title, order(sort, shuffle, limit), Look(**style))


def _figure(item: object) -> Figure:
    if isinstance(item, Tree):
        return Figure(item._tree, item.tags)
    if isinstance(item, Value):
        return Figure(item._handle, [])
    if not isinstance(item, Item):
        raise wrong_type("an item", "an Item, a Tree or a Value", item)
    value = item._good_value()
    place = item._origin.title_by_place if item._origin else ""
    # An item that stands for one ply is drawn there, and not at the end of its game.
    drawn = item.tree._tree if item.ply is None and item.tree else value._handle
    return Figure(drawn, item.all_tags, place, item._spot)
