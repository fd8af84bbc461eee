"""Finding a position in files, and what was played from it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._arguments import Errors, Format, Options, Reading, StrPath, integer, raises
from ._files import Column, Files, Sources, Where, sources
from ._tree import Tree

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._peers import Readable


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
    """As `Match.next`. With a `depth`, it is the whole line from the pattern."""
    games: int
    """The items that have this move, whether or not they give a result."""
    white: int
    """Those that White won."""
    draws: int
    """Those that were drawn."""
    black: int
    """Those that Black won."""


class Departure(NamedTuple):
    """Where a game leaves a repertoire."""

    source: str
    """`PATH:N:PLY` of its last position in the repertoire."""
    ply: int
    """The number of moves that led there."""
    next: str
    """The move that the repertoire lacks."""
    prepared: list[str]
    """The repertoire's own moves there."""
    tags: dict[str, str]
    """The game's tags."""


class Query(NamedTuple):
    pattern: Readable
    partial: bool
    sources: Sources
    reading: Reading


def find(
    pattern: Readable,
    path: Files,
    *,
    output: StrPath | None = None,
    partial: bool = False,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Match]:
    """Return the first match in each item of the files that `read` would read.

    A chess pattern is a position, a game's last one, a bare placement, a placement of only pawns,
    or material such as "KRPvKR". With `partial`, any other men may stand beside its own. A Go
    pattern is a code or a diagram with all its empty lines, and matches wherever it lies on the
    board, turned any way. `any_colour` lets its colours be swapped, and those of a chess pattern
    that is no whole position. The file `output` gets the items that match, whole, if any do.
    `errors="none"` passes over bad items.

    >>> import io
    >>> posname.find("1. Nf3 d5 2. d4", io.BytesIO(b"1. d4 d5 2. Nf3 Nf6 *"))
    [Match(source='-:1:3', ply=3, next='Nf6', tags={})]
    """
    files = sources(path, format, column, encoding, threads, where)
    query = Query(pattern, partial, files, Reading(False, variations, raises(errors), options))
    rows = _native.find(query, None if output is None else os.fspath(output))
    return [Match(source, ply, move, dict(tags)) for source, ply, move, _, tags in rows]


def leaves(
    repertoire: Files,
    path: Files,
    *,
    output: StrPath | None = None,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Departure]:
    """Return the move with which each chess game leaves a repertoire for good.

    Positions are compared, so a game may leave and transpose back. A game that ends in the
    repertoire is not listed. The other arguments are those of `find`.

    >>> repertoire = posname.Tree("1. d4 d5 2. Nf3 Nf6 (2... e6) *")
    >>> (left,) = posname.leaves(repertoire, posname.parse("1. Nf3 d5 2. d4 c5"))
    >>> left.ply, left.next, left.prepared
    (3, 'c5', ['Nf6', 'e6'])
    """
    rows = _native.leaves(
        sources(repertoire, None, None, encoding, threads, ()),
        sources(path, format, column, encoding, threads, where),
        Reading(False, False, raises(errors), options),
        None if output is None else os.fspath(output),
    )
    return [Departure(at, ply, move or "", own, dict(tags)) for at, ply, move, own, tags in rows]


def continuations(
    pattern: Readable,
    path: Files,
    *,
    depth: int = 1,
    min_games: int = 1,
    partial: bool = False,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> list[Continuation]:
    """Count the moves that follow the matches of `find`, with their results, the commonest first.

    It goes on for `depth` plies, and leaves out the moves of fewer than `min_games` games.

    >>> import io
    >>> posname.continuations("1. e4", io.BytesIO(b'[Result "0-1"] 1. e4 c5 0-1'))
    [Continuation(move='c5', games=1, white=0, draws=0, black=1)]
    """
    files = sources(path, format, column, encoding, threads, where)
    query = Query(pattern, partial, files, Reading(False, variations, raises(errors), options))
    return [Continuation(*row) for row in _native.continuations(query, *_size(depth, min_games))]


def opening_tree(
    pattern: Readable,
    path: Files,
    *,
    depth: int | None = None,
    min_games: int = 1,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Tree:
    """Return `continuations` as a tree, with the counts as comments. It has 12 plies unless told.

    >>> games = [posname.parse(moves) for moves in ("e4 c5", "e4 e5", "e4 e5")]
    >>> [line.moves for line in posname.opening_tree("1. e4", games).lines]
    [['e4', 'e5'], ['e4', 'c5']]
    """
    files = sources(path, format, column, encoding, threads, where)
    query = Query(pattern, False, files, Reading(False, variations, raises(errors), options))
    return Tree._of(_native.opening_tree(query, *_size(depth, min_games)), {})


def opening_book(
    pattern: Readable,
    path: Files,
    *,
    depth: int | None = None,
    min_games: int = 1,
    variations: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> bytes:
    """Return the moves of `opening_tree` as a Polyglot book, each weighted by its games.

    >>> len(posname.opening_book("chess", posname.parse("e4 e5")))
    32
    """
    files = sources(path, format, column, encoding, threads, where)
    query = Query(pattern, False, files, Reading(False, variations, raises(errors), options))
    return _native.opening_book(query, *_size(depth, min_games))


def _size(depth: int | None, min_games: int) -> tuple[int | None, int]:
    plies = None if depth is None else integer("depth", depth, 1, 1000)
    return plies, integer("min_games", min_games, low=0)
