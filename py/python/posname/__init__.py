"""Short, canonical, reversible names for Go problems, chess positions and games, and burrs.

>>> posname.name("1. e4 e5")
'chess/8/13'
>>> posname.parse("chess/8/13").san
['e4', 'e5']
"""

from . import burr, catalog, chess, go
from ._arguments import Options
from ._errors import (
    AmbiguousMoveError,
    CatalogError,
    Error,
    FileError,
    IllegalMoveError,
    ImpossibleError,
    LimitError,
    MalformedError,
    NameTakenError,
    ReadWarning,
    UnknownNameError,
)
from ._names import names
from ._native import __version__, name
from ._read import Item, read, read_batches
from ._value import Value, key, parse
from .catalog import Catalog

__all__ = [
    "AmbiguousMoveError",
    "Catalog",
    "CatalogError",
    "Error",
    "FileError",
    "IllegalMoveError",
    "ImpossibleError",
    "Item",
    "LimitError",
    "MalformedError",
    "NameTakenError",
    "Options",
    "ReadWarning",
    "UnknownNameError",
    "Value",
    "__version__",
    "burr",
    "catalog",
    "chess",
    "go",
    "key",
    "name",
    "names",
    "parse",
    "read",
    "read_batches",
]


def _publish() -> None:
    """Have pickles, tracebacks and `help` use public names, so that private modules may move."""
    for members in vars(burr), vars(catalog), vars(chess), vars(go), globals():
        for member in map(members.get, members["__all__"]):
            if isinstance(member, type) and member.__module__.startswith(__name__):
                member.__module__ = members["__name__"]


_publish()
