"""Short, canonical, reversible names for Go problems, chess positions and games, and burrs.

>>> posname.name("1. e4 e5")
'chess/8/13'
>>> posname.parse("chess/8/13").san
['e4', 'e5']
"""

from . import burr, catalog, chess, go
from ._arguments import Options
from ._columns import Column
from ._errors import (
    AmbiguousMoveError,
    CatalogError,
    Error,
    FileError,
    IllegalMoveError,
    ImpossibleError,
    KeywordWarning,
    LimitError,
    MalformedError,
    NameTakenError,
    ReadWarning,
    UnknownNameError,
)
from ._find import (
    Continuation,
    Departure,
    Match,
    continuations,
    find,
    leaves,
    opening_book,
    opening_tree,
)
from ._item import Item
from ._names import keys, names
from ._native import __version__, name
from ._node import Node
from ._pack import Deck, pack
from ._read import read, read_batches
from ._scan import Scan, scan
from ._search import NearPair, Opening, near, openings
from ._sheet import sheet
from ._signatures import spell_out_keywords
from ._tree import Line, Merged, Spot, Tree
from ._unique import Unique, unique
from ._value import Value, key, parse
from .catalog import Catalog

__all__ = [
    "AmbiguousMoveError",
    "Catalog",
    "CatalogError",
    "Column",
    "Continuation",
    "Deck",
    "Departure",
    "Error",
    "FileError",
    "IllegalMoveError",
    "ImpossibleError",
    "Item",
    "KeywordWarning",
    "LimitError",
    "Line",
    "MalformedError",
    "Match",
    "Merged",
    "NameTakenError",
    "NearPair",
    "Node",
    "Opening",
    "Options",
    "ReadWarning",
    "Scan",
    "Spot",
    "Tree",
    "Unique",
    "UnknownNameError",
    "Value",
    "__version__",
    "burr",
    "catalog",
    "chess",
    "continuations",
    "find",
    "go",
    "key",
    "keys",
    "leaves",
    "name",
    "names",
    "near",
    "opening_book",
    "opening_tree",
    "openings",
    "pack",
    "parse",
    "read",
    "read_batches",
    "scan",
    "sheet",
    "unique",
]


def _publish() -> None:
    """Have pickles, tracebacks and `help` use public names, so that private modules may move."""
    for members in vars(burr), vars(catalog), vars(chess), vars(go), globals():
        for member in map(members.get, members["__all__"]):
            if isinstance(member, type) and member.__module__.startswith(__name__):
                member.__module__ = members["__name__"]
            spell_out_keywords(member)


_publish()
