"""Searching files: for a position, for near copies, and for each game's opening."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._arguments import Errors, Format, Options, Reading, raises
from ._files import Column, Files, sources

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._peers import Readable
    from .catalog import Catalog


class Match(NamedTuple):
    """Where an item first has a pattern."""

    source: str
    """`PATH:N:PLY`, which `read` opens."""
    ply: int
    """The number of moves that led there."""
    next: str | None
    """The move played next: SAN, or in Go "W C14", "elsewhere" or "pass". None at the end."""
    tags: dict[str, str]
    """The item's tags."""


class Continuation(NamedTuple):
    """One row of an explorer's table. In Go, the colours are the pattern's."""

    move: str | None
    """As `Match.next`."""
    games: int
    """The items that have this move, whether or not they give a result."""
    white: int
    """Those that White won."""
    draws: int
    """Those that were drawn."""
    black: int
    """Those that Black won."""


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
        first, second = (sources(it, None, column, None, 1) for it in (self.a, self.b))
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


def find(
    pattern: Readable,
    path: Files,
    *,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Match]:
    """Return the first match in each item of the files that `read` would read.

    A chess pattern is a position, a game's last one, or a bare placement. A Go pattern is a code
    or a diagram with all its empty lines, and matches wherever it lies on the board, turned any
    way. `any_colour` lets its colours be swapped. `errors="none"` passes over bad items.

    >>> import io
    >>> posname.find("1. Nf3 d5 2. d4", io.BytesIO(b"1. d4 d5 2. Nf3 Nf6 *"))
    [Match(source='-:1:3', ply=3, next='Nf6', tags={})]
    """
    files = sources(path, format, column, encoding, threads)
    rows = _native.find(pattern, files, _reading(errors, options, variations))
    return [Match(source, ply, move, dict(tags)) for source, ply, move, tags in rows]


def continuations(
    pattern: Readable,
    path: Files,
    *,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Continuation]:
    """Count the moves that follow the matches of `find`, with their results, the commonest first.

    >>> import io
    >>> posname.continuations("1. e4", io.BytesIO(b'[Result "0-1"] 1. e4 c5 0-1'))
    [Continuation(move='c5', games=1, white=0, draws=0, black=1)]
    """
    files = sources(path, format, column, encoding, threads)
    rows = _native.continuations(pattern, files, _reading(errors, options, variations))
    return [Continuation(*row) for row in rows]


def near(
    path: Files,
    *,
    against: Files | None = None,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[NearPair]:
    """Return the Go problems and the games that are probably the same, the likeliest first.

    Items that have the same name are no pair. With `against`, each pair is an item of `path` and
    a copy of it in that collection, and exact copies count. `errors="none"` passes over bad items.

    >>> import io
    >>> problem = b"(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]"
    >>> posname.near(io.BytesIO(problem + b")" + problem + b"[gb])"))
    [NearPair(a='-:1', b='-:2', reason='1 outer point differs')]
    >>> posname.near(io.BytesIO(b"1. d4 *"), against=io.BytesIO(b"1. e4 * 1. d4 *"))
    [NearPair(a='-:1', b='-:2', reason='an exact copy')]
    """
    files = sources(path, format, column, encoding, threads)
    collection = None if against is None else sources(against, format, column, encoding, threads)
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
    files = sources(path, format, column, encoding, threads)
    rows = _native.deepest(catalog._native, lang, files, _reading(errors, options))
    return [Opening(source, ply, name, dict(tags)) for source, ply, name, tags in rows]


def _reading(errors: Errors, options: Options, variations: bool = False) -> Reading:
    return Reading(False, variations, raises(errors), options)
