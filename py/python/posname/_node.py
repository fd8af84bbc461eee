"""One node of a tree."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Literal

from . import _native
from ._picture import Look, Style, listed
from ._value import Immutable, Value, wrap
from .chess import Move, Position
from .go import Colour, Point

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._tree import Tree


class Node(Immutable):
    """A node of a `Tree`: a move, or in Go perhaps only setup stones or a comment.

    >>> (node,) = posname.Tree("(;AB[cc]AW[dd];B[cd]C[Correct]TR[dd])").root.children
    >>> node.move, node.name, node.comment, node.properties
    (('b', (3, 2)), 'B C16', 'Correct', {'TR': ['dd']})
    """

    _owner: Tree
    _tree: _native.Tree
    _number: int

    def __init__(self, tree: Tree, number: int) -> None:
        vars(self).update(_owner=tree, _tree=tree._tree, _number=number)

    @functools.cached_property
    def _facts(self) -> _native._NodeFacts:
        return self._tree.facts(self._number)

    @property
    def parent(self) -> Node | None:
        """The node before it."""
        number = self._facts["parent"]
        return None if number is None else Node(self._owner, number)

    @property
    def children(self) -> list[Node]:
        """The nodes after it, the main line first."""
        return [Node(self._owner, number) for number in self._facts["children"]]

    @property
    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    @property
    def ply(self) -> int:
        """The number of moves from the start, this one included."""
        return self._tree.ply(self._number)

    @property
    def move(self) -> Move | tuple[Colour, Point | None] | None:
        """A `chess.Move`, or a Go move's colour and point. A pass has no point.

        It is None if the node has no move, or a chess null move.
        """
        if (uci := self._facts["uci"]) and (parent := self.parent):
            return Move(Position._of(self._tree.position(parent._number)), uci)
        return self._facts["stone"]

    @property
    def name(self) -> str | None:
        """The move as people write it: "Nf3", "--" for a null move, or "B D16"."""
        return self._tree.move_name(self._number)

    @property
    def position(self) -> Value:
        """The position after it. This replays the line: `Tree.positions` is quicker for many."""
        return wrap(self._tree.position(self._number))

    @property
    def comment(self) -> str:
        """The comment. In chess it follows the move, and holds commands such as `[%eval 0.3]`."""
        return self._facts["comment"]

    @property
    def comment_before(self) -> str:
        """Chess: the comment that opens a variation, before its first move."""
        return self._facts["comment_before"]

    @property
    def verdict(self) -> Literal["right", "wrong", "unmarked"]:
        """The best verdict of the lines that pass through it."""
        return self._facts["verdict"]

    @property
    def marks(self) -> list[int]:
        """Chess: the numbers of the move's marks in PGN, such as 1 for `!` and 2 for `?`."""
        return list(self._facts["marks"])

    @property
    def setup(self) -> dict[Point, Colour | None]:
        """Go: the stones that are put on before the move. None takes one off."""
        return dict(self._facts["setup"])

    @property
    def properties(self) -> dict[str, list[str]]:
        """Go: markup and every other SGF property, but for the move, setup, comment and board."""
        return {name: list(values) for name, values in self._facts["properties"]}

    def svg(
        self, *, numbers: bool = False, marks: str | Iterable[str] = (), **style: Unpack[Style]
    ) -> str:
        """Return a picture of `position` with its move and its file's marks, as `Value.svg` does.

        In Go, `numbers` numbers the moves that lead to it.
        """
        return _native.node_picture(self._tree, self._number, numbers, listed(marks), Look(**style))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"<posname.Node {self.name or 'with no move'} at ply {self.ply}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._tree is other._tree and self._number == other._number

    def __reduce__(self) -> tuple[Callable[[int], Node], tuple[int]]:
        return self._owner._node_at, (self._owner._places[self._number],)

    def __hash__(self) -> int:
        return hash((id(self._tree), self._number))
