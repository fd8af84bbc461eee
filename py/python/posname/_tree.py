"""Trees of moves: a problem with its solution, or a game with its variations and comments."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import _native
from ._arguments import Options, wrong_type
from ._errors import Error
from ._node import Node
from ._peers import Readable, is_a, readable
from ._picture import Look, Style, listed
from ._value import Immutable, Value, wrap
from .go import Colour

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Tree(Immutable):
    """A chess or Go item with all its variations, comments and marks. It is immutable.

    It is read from text that holds one item, from an `Item` or a value, or from a python-chess
    game. `Item.tree` and `Catalog.tree` give one too. Trees are equal if they are written alike.

    >>> tree = posname.Tree("1. e4 {Best by test.} (1. d4 d5) e5 *")
    >>> [(node.name, node.comment) for node in tree.root.children]
    [('e4', 'Best by test.'), ('d4', '')]
    >>> [line.moves for line in tree.lines]
    [['e4', 'e5'], ['d4', 'd5']]
    """

    _tree: _native.Tree
    _options: Options

    def __init__(self, text: Readable, **options: Unpack[Options]) -> None:
        source: Any = text
        if is_a(source, "posname", "Item"):
            source = (source.ply is None and source.tree) or source._good_value()
        if isinstance(source, Tree) and not options:
            native, options = source._tree, source._options
        elif isinstance(source, Tree) or is_a(source, "chess.pgn", "Game"):
            native = _native.Tree(str(source), options)
        elif isinstance(source, Value):
            native = _native.Tree.of_value(source._handle, options)
        else:
            native = _native.Tree(readable(source), options)
        vars(self).update(_tree=native, _options=options)

    @classmethod
    def _of(cls, native: _native.Tree, options: Options) -> Self:
        tree = object.__new__(cls)
        vars(tree).update(_tree=native, _options=options)
        return tree

    @property
    def value(self) -> Value:
        """What names it: a chess game's main line, a Go game's end, or a problem's stones."""
        return wrap(self._tree.value())

    @property
    def tags(self) -> list[tuple[str, str]]:
        """The tags in their order, repeated ones included."""
        return self._tree.tags()

    @property
    def faults(self) -> list[Error]:
        """Why some variations are missing, each from its first bad move on."""
        return self._tree.faults()

    @property
    def root(self) -> Node:
        """The node before the first move."""
        return Node(self, 0)

    @property
    def solver(self) -> Colour | None:
        """Go: the side that has to solve the problem, or that begins the game, if that is known."""
        return self._tree.solver()

    @property
    def question(self) -> Node:
        """The node at which the solver is first to move: the root, or a chess puzzle's lead-in."""
        return Node(self, self._tree.question())

    @property
    def nodes(self) -> list[Node]:
        """Every node: depth first, and the first variation first."""
        return [Node(self, number) for number in self._numbers]

    @functools.cached_property
    def _numbers(self) -> list[int]:
        return self._tree.nodes()

    @functools.cached_property
    def _places(self) -> dict[int, int]:
        """Each node's place in `nodes`. Unlike its number, that is the same in an unpickled tree."""
        return {number: place for place, number in enumerate(self._numbers)}

    def _node_at(self, place: int) -> Node:
        return Node(self, self._numbers[place])

    @property
    def main_line(self) -> list[Node]:
        """The nodes after the root, by the first variation at each fork."""
        return self.lines[0].nodes

    @functools.cached_property
    def lines(self) -> tuple[Line, ...]:
        """Each way from the root to a node with no children. The main line is the first."""
        return tuple(Line(Node(self, end), verdict) for end, verdict in self._tree.lines())

    def positions(self) -> Iterator[Spot]:
        """Iterate over the start and the position after each move, in the order of `nodes`.

        >>> [(spot.ply, spot.line) for spot in posname.Tree("1. e4 (1. d4) e5 *").positions()]
        [(0, 0), (1, 0), (2, 0), (1, 1)]
        """
        for ply, line, number, handle in self._tree.positions():
            yield Spot(ply, line, Node(self, number), wrap(handle))

    def sgf(self) -> str:
        """Return a Go tree as SGF. A chess tree raises `MalformedError`."""
        return self._tree.sgf()

    def pgn(self) -> str:
        """Return a chess tree as PGN. A Go tree raises `MalformedError`."""
        return self._tree.pgn()

    def carry_onto(self, other: Tree | str) -> Self:
        """Return this tree laid as another copy of its position lies, in that copy's colours.

        Raises `MalformedError` if the two are not copies.

        >>> solved = posname.Tree("(;AB[bb]AW[cd];B[cc])")
        >>> solved.carry_onto("(;AW[rr]AB[qp])").lines[0].moves
        ['W R3']
        """
        return self._of(self._tree.carry_onto(self._other(other)), self._options)

    def canonical(self) -> Self:
        """Return a Go tree turned as its address lies. A chess tree stays as it is."""
        return self._of(self._tree.canonical(), self._options)

    def merge(self, other: Tree | str) -> Merged:
        """Add the lines, comments and marks of another copy, however it lies, to a new tree.

        Raises `MalformedError` if the two do not start from the same position, have opposite
        sides to move, or contradict each other.

        >>> merged = posname.Tree("1. e4 e5 *").merge("1. e4 c5 {Sharp.} *")
        >>> merged.moves, merged.notes, len(merged.tree.lines)
        (1, 1, 2)
        """
        tree, moves, notes, disagreement = self._tree.merge(self._other(other))
        return Merged(self._of(tree, self._options), moves, notes, disagreement)

    def _other(self, other: Tree | str) -> _native.Tree:
        if not isinstance(other, Tree | str):
            raise wrong_type("other", "a Tree or its text", other)
        return other._tree if isinstance(other, Tree) else _native.Tree(other, self._options)

    def svg(
        self, *, numbers: bool = False, marks: str | Iterable[str] = (), **style: Unpack[Style]
    ) -> str:
        """Return a picture of `value` with its file's marks, as `Value.svg` does.

        In Go, `numbers` numbers the moves of a game, or of a problem's answer.
        """
        return _native.node_picture(self._tree, None, numbers, listed(marks), Look(**style))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.sgf() if self._tree.is_go() else self.pgn()

    def __repr__(self) -> str:
        return f"<posname.Tree of {self.value.address}, with {len(self.lines)} line(s)>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Tree) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        # A tree is written with English letters, and its text cannot say that it is a problem.
        options: dict[str, Any] = {**self._options, "piece_letters": None}
        options["kind"] = "problem" if self._tree.is_position() else "game"
        return self._unpickle, (str(self), options)

    @classmethod
    def _unpickle(cls, text: str, options: Options) -> Self:
        tree = _native.Tree(text, options)
        return cls._of(tree.into_position() if options.get("kind") == "problem" else tree, options)


@dataclass(frozen=True)
class Line:
    """One way through a tree.

    >>> tree = posname.Tree("(;AB[cc]AW[dd](;B[cd])(;B[dc]C[Correct.]))")
    >>> [(line.moves, line.verdict) for line in tree.lines]
    [(['B C16'], 'wrong'), (['B D17'], 'right')]
    """

    end: Node
    """Its last node."""
    verdict: Literal["right", "wrong", "unmarked"]
    """Whether it is the answer."""

    @property
    def nodes(self) -> list[Node]:
        """Its nodes after the root."""
        return self.end.path[1:]

    @property
    def moves(self) -> list[str]:
        """The names of its moves."""
        return [name for node in self.nodes if (name := node.name)]


class Spot(NamedTuple):
    """One position of a tree, with its ply, the first line through it, and its node."""

    ply: int
    line: int
    node: Node
    position: Value


@dataclass(frozen=True)
class Merged:
    """What `Tree.merge` made."""

    tree: Tree
    """The lines and comments of both."""
    moves: int
    """The number of moves that the first tree lacked."""
    notes: int
    """The number of comments, marks and properties that it lacked."""
    disagreement: tuple[str, str] | None
    """If two solved problems share no right first move, one such move from each."""
