"""Which burrs can be built from a box of pieces."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .. import _native
from .._arguments import integer, thread_count, wrong_type
from .._files import require
from ._assembly import Assembly, PieceSet
from ._piece import Piece


@dataclass(frozen=True)
class Buildable:
    """Six pieces that have a solution."""

    pieces: PieceSet
    level: int
    """The highest level of a solution."""
    dotted_level: str
    solutions: int
    hardest: Assembly
    """A solution with that dotted level."""


class _Wishes(NamedTuple):
    vary: bool
    holes: int | None
    unique: bool
    min_level: int
    limit: int | None
    threads: int | None


def search(
    box: str | os.PathLike[str] | Assembly | PieceSet | Iterable[int | Literal["?"]],
    *,
    length: int = 6,
    unique: bool = False,
    min_level: int = 0,
    holes: int | None = None,
    limit: int | None = None,
    vary: bool = False,
    threads: int | None = None,
) -> list[Buildable]:
    """List the sets of six that can be built from a box of pieces, the hardest first.

    The box is numbers with repeats, where "?" is any piece; or their text, a drawing or BurrTools
    XML; or a `pathlib.Path` of such a file. `length` is for bare numbers. `vary` takes six pieces
    and tries every change of one cube. Raises a `posname.Error` if the box is bad or too large.

    >>> best = posname.burr.search([256, 551, 928, 960, 992, "?"], unique=True)[0]
    >>> best.pieces, best.dotted_level
    (posname.burr.PieceSet('256-551-928-960-992-992'), '5')
    """
    if isinstance(box, Assembly | PieceSet):
        box = _native.burr_text(box._handle)
    elif isinstance(box, bytes) or not isinstance(box, Iterable | os.PathLike):
        raise wrong_type("box", "numbers, a str, a path or a burr", box)
    elif isinstance(box, os.PathLike):
        require(box)
    elif not isinstance(box, str):
        box = " ".join("?" if piece == "?" else str(Piece(piece)) for piece in box)
    wishes = _Wishes(
        vary,
        None if holes is None else integer("holes", holes, 0, 32),
        unique,
        integer("min_level", min_level, low=0),
        None if limit is None else integer("limit", limit, low=0),
        thread_count(threads),
    )
    found = []
    for handle, level, dotted_level, solutions in _native.burr_search(box, length, wishes):
        hardest = Assembly._of(handle)
        found.append(Buildable(hardest.piece_set, level, dotted_level, solutions, hardest))
    return found
