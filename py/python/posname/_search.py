"""Searching files: for near copies, and for each game's opening."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._arguments import Errors, Format, Options, Reading, raises
from ._files import Column, Files, Where, sources

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .catalog import Catalog


class NearPair(NamedTuple):
    """Two items that are probably the same."""

    a: str
    """The earlier or the new one, as `PATH:N`."""
    b: str
    """The later one, or the collection's."""
    reason: str
    """How they differ and agree, in words for people to read."""

    def svg(self, *, column: Column | None = None, **options: Unpack[Options]) -> str | None:
        """Draw two Go problems side by side, with the differing points marked. Games give None.

        Both are read again from their files, so pass any keywords that they were read with.
        """
        first, second = (sources(it, None, column, None, 1, ()) for it in (self.a, self.b))
        return _native.near_svg(first, second, _reading("raise", options))


class Opening(NamedTuple):
    """A game's last named position."""

    source: str
    """The game, as `PATH:N`."""
    ply: int | None
    """The number of moves that led there, or None if no position of the game has a name."""
    name: str | None
    """The position's global name, or else the name of a table's line that ends there."""
    tags: dict[str, str]
    """The other cells of that line's row, such as its ECO code."""


def near(
    path: Files,
    *,
    against: Files | None = None,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[NearPair]:
    """Return the Go problems and the games that are probably the same, the likeliest first.

    Items that have the same name are no pair. With `against`, each pair is an item of `path` and
    a copy of it in that collection, and exact copies count. `where` chooses only from `path`.
    `errors="none"` passes over bad items.

    >>> import io
    >>> problem = b"(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]"
    >>> posname.near(io.BytesIO(problem + b")" + problem + b"[gb])"))
    [NearPair(a='-:1', b='-:2', reason='1 outer point differs')]
    >>> posname.near(io.BytesIO(b"1. d4 *"), against=io.BytesIO(b"1. e4 * 1. d4 *"))
    [NearPair(a='-:1', b='-:2', reason='an exact copy')]
    """
    files, collection = sources(path, format, column, encoding, threads, where), None
    if against is not None:
        collection = sources(against, format, column, encoding, threads, ())
    rows = _native.near(files, collection, _reading(errors, options))
    return [NearPair(*row) for row in rows]


def openings(
    catalog: Catalog,
    path: Files,
    *,
    lang: str | None = None,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Opening]:
    """Give each game the name and tags of its last position that the catalogue has a name for.

    >>> import io
    >>> catalog = posname.Catalog(":memory:")
    >>> _ = catalog.alias("Sicilian", "1. e4 c5")
    >>> posname.openings(catalog, io.BytesIO(b"1. e4 c5 2. Nf3 *"))
    [Opening(source='-:1', ply=2, name='Sicilian', tags={})]
    """
    files = sources(path, format, column, encoding, threads, where)
    rows = _native.deepest(catalog._native, lang, files, _reading(errors, options))
    return [Opening(source, ply, name, dict(tags)) for source, ply, name, tags in rows]


def _reading(errors: Errors, options: Options) -> Reading:
    return Reading(False, False, raises(errors), options)
