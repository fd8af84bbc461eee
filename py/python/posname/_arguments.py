"""Keywords and checks that several calls share."""

import operator
import os
from collections.abc import Iterable
from typing import Literal, NamedTuple, SupportsIndex, TypeAlias, TypedDict

# These are spelled as unions because stubtest takes a longer `Literal` for one.
Errors: TypeAlias = Literal["raise"] | Literal["none"]
Format: TypeAlias = (
    Literal["sgf", "diagram", "pgn", "xmpuzzle", "list"]
    | Literal["table", "gib", "ngf", "ugf", "drawing", "deck"]
)
StrPath: TypeAlias = str | os.PathLike[str]


class Options(TypedDict, total=False):
    """The keywords that say how items are read and named. They match the command's flags.

    >>> posname.name("1. e4", final=True)
    'chess/rnbqkbnrpppppppp20P11PPPP1PPPRNBQKBNRcdCD-b'
    """

    any_colour: bool
    """Go: colours may be swapped."""
    to_move: bool
    """Go: add the side to move where the input gives it, and a game's ko point."""
    goal: str | None
    """Go: add this goal, such as "kill". It implies `to_move`."""
    rules: str | None
    """Go: add these rules, such as "japanese". "file" takes SGF's RU."""
    kind: Literal["game", "problem"] | None
    """Go: read every item as this."""
    edges: str | None
    """Go: these edges, such as "top,left" or "all", and not the near ones."""
    final: bool
    """Chess: a game's last position, not its moves."""
    chess960: bool
    """Chess: keep castling rights that only Chess960 allows, even if the input does not say so."""
    piece_letters: str | None
    """Chess: another language's letters for king, queen, rook, bishop and knight, as "KDTLS"."""
    max_ply: int | None
    """Games: stop after this many plies."""
    length: int | None
    """Burrs: the length of a bare LL string or of six bare numbers."""


class Reading(NamedTuple):
    every_position: bool
    variations: bool
    raises: bool
    options: Options


class Order(NamedTuple):
    sort: str | None
    shuffle: int | None
    limit: int | None


def order(sort: str | None, shuffle: int | None, limit: int | None) -> Order:
    if not isinstance(sort, str | None):
        raise wrong_type("sort", "the name of a tag", sort)
    seed = None if shuffle is None else integer("shuffle", shuffle, 0, 2**64 - 1)
    return Order(sort, seed, None if limit is None else integer("limit", limit, low=1))


def listed_names(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def reading(every_position: bool, variations: bool, errors: Errors, options: Options) -> Reading:
    if variations and not every_position:
        raise ValueError("variations=True needs every_position=True")
    return Reading(every_position, variations, raises(errors), options)


def wrong_type(name: str, wanted: str, found: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(found).__name__}")


def integer(name: str, value: object, low: int = -(2**31), high: int = 2**31 - 1) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "an int", value)
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else integer("threads", threads, 1, 1024)


def raises(errors: Errors) -> bool:
    if errors not in ("raise", "none"):
        raise ValueError(f"errors must be 'raise' or 'none', not {errors!r}")
    return errors == "raise"
