"""Analyses of many burrs at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from .. import _native
from .._arguments import integer, thread_count, wrong_type
from ._assembly import Assembly, PieceSet


@dataclass(frozen=True)
class SummaryLine:
    """What the assemblies with one Apart-Code have in common."""

    code: str
    """The code, with `*` where all of them have a star and `#` where only some do."""
    assemblies: int
    unique: int
    """How many are unique solutions."""
    pieces_moved: int
    example: str
    """The AF line of one of them."""


@dataclass(frozen=True)
class Census:
    """What `census` counted. Logical counts take mirror images as one, and physical as two."""

    logical: int
    physical: int
    levels: tuple[int, ...]
    """Logical assemblies by level, from 0."""
    logical_solutions: int | None
    physical_solutions: int | None
    af_lines: tuple[str, ...]
    """Those of the assemblies that reach `min_level`."""


def known() -> dict[str, PieceSet]:
    """Return the built-in burrs by name.

    >>> posname.burr.known()["Love's Dozen"]
    posname.burr.PieceSet('88-512-704-960-992-1008')
    """
    return {name: PieceSet._of(handle) for name, handle in _native.burr_known()}


def similar(
    burr: Assembly | PieceSet, among: Iterable[Assembly | PieceSet] | None = None
) -> dict[Assembly | PieceSet, list[str]]:
    """Find the burrs that come apart the same way, among these or the built-in ones.

    Each has the standard codes, stars aside, that it shares with `burr`.

    >>> posname.burr.similar(posname.burr.Assembly("55551133140220226630440060666606"))
    {posname.burr.PieceSet('256-551-928-960-992-992'): ['1126 2146 112 2F35']}
    """
    others = list(known().values() if among is None else among)
    shared = _native.burr_shared_codes(_handle(burr), [_handle(other) for other in others])
    return {other: codes for other, codes in zip(others, shared, strict=True) if codes}


def summary(assemblies: Iterable[Assembly]) -> list[SummaryLine]:
    """Group assemblies by their standard Apart-Codes, the longest code first.

    >>> pieces = posname.burr.known()["L5 Notchable"]
    >>> posname.burr.summary(pieces.solutions())[0].code
    '1126 2146 * 112 2F35 *'
    """
    return [SummaryLine(*line) for line in _native.burr_summary(list(map(_handle, assemblies)))]


def census(
    pieces: Literal["notchable", "all"],
    *,
    holes: int | None = None,
    length: int = 6,
    shard: str = "1/1",
    complete: bool = False,
    min_level: int | None = None,
    threads: int | None = None,
) -> Census:
    """Count every assembly by level, on all cores. It may take long, and can be interrupted.

    `shard="I/N"` takes one of N even shares. `complete` also counts the solutions, and
    `min_level` keeps the AF lines of assemblies of at least that level.

    >>> counts = posname.burr.census("notchable", holes=0, complete=True)
    >>> counts.logical, counts.physical_solutions
    (588, 314)
    """
    holes = None if holes is None else integer("holes", holes, 0, 32)
    min_level = None if min_level is None else integer("min_level", min_level, low=0)
    logical, physical, levels, solutions, af_lines = _native.burr_census(
        pieces, holes, length, shard, complete, min_level, thread_count(threads)
    )
    logical_solutions, physical_solutions = solutions or (None, None)
    return Census(
        logical, physical, tuple(levels), logical_solutions, physical_solutions, tuple(af_lines)
    )


def _handle(burr: object) -> _native.Handle:
    if not isinstance(burr, Assembly | PieceSet):
        raise wrong_type("a burr", "an Assembly or a PieceSet", burr)
    return burr._handle
