"""Analyses of many burrs at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from .. import _native
from .._arguments import wrong_type
from ._assembly import Assembly, PieceSet
from ._census import Census as Census  # Pickles that commit c9deb2d wrote look for it here.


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


def _handle(burr: object) -> _native.Handle:
    if not isinstance(burr, Assembly | PieceSet):
        raise wrong_type("a burr", "an Assembly or a PieceSet", burr)
    return burr._handle
