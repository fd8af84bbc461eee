"""Counting every assembly."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from .. import _native
from .._arguments import StrPath, integer, thread_count, wrong_type
from ._assembly import Assembly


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
    """Those of the assemblies that reach `min_level`, unless they were saved to a file."""
    solution_levels: tuple[int, ...] = field(default=(), repr=False, compare=False)
    """Logical solutions by level, from 0."""
    holes_by_level: tuple[tuple[int, ...], ...] = field(default=(), repr=False, compare=False)
    """For each level, its logical assemblies by their number of holes."""
    hardest_unique: tuple[Assembly, ...] = field(default=(), repr=False, compare=False)
    """Up to 100 of the unique solutions of the highest level above 1 that has any."""
    json: str = field(default="", repr=False, compare=False)
    """The line that `posname burr census --json` prints, for `merge_shards`."""


class _Wishes(NamedTuple):
    holes: int | None
    complete: bool
    min_level: int | None
    threads: int | None
    save: StrPath | None
    resume: StrPath | None


def census(
    pieces: Literal["notchable", "all"],
    *,
    holes: int | None = None,
    length: int = 6,
    shard: str = "1/1",
    complete: bool = False,
    min_level: int | None = None,
    threads: int | None = None,
    save: StrPath | None = None,
    resume: StrPath | None = None,
) -> Census:
    """Count every assembly by level, on all cores. It may take long, and can be interrupted.

    `shard="I/N"` takes one of N even shares. `complete` also counts the solutions, and
    `min_level` keeps the AF lines of assemblies of at least that level, in the file `save` if one
    is named. The counts so far are kept in the file `resume`, and a later call goes on from it.

    >>> counts = posname.burr.census("notchable", holes=0, complete=True)
    >>> counts.logical, counts.physical_solutions
    (588, 314)
    """
    if save is not None and min_level is None:
        raise ValueError("save needs min_level")
    if save is None and min_level is not None and resume is not None:
        raise ValueError("with resume, min_level needs save, so that no earlier line is lost")
    wishes = _Wishes(
        None if holes is None else integer("holes", holes, 0, 32),
        complete,
        None if min_level is None else integer("min_level", min_level, low=0),
        thread_count(threads),
        save,
        resume,
    )
    return _census(*_native.burr_census(pieces, length, shard, wishes))


def merge_shards(shards: Iterable[Census | str]) -> list[Census]:
    """Add up all the shards of a census, and give the whole at each of their lengths, rising.

    A shard is a result of `census`, or what `posname burr census --json` printed. Raises a
    `posname.Error` if one is missing, comes twice, or is of another census.

    >>> halves = [posname.burr.census("notchable", holes=0, shard=f"{i}/2") for i in (1, 2)]
    >>> posname.burr.merge_shards(halves)[0].logical
    588
    """
    if isinstance(shards, str):
        shards = [shards]
    lines: list[str] = []
    for shard in shards:
        if not isinstance(shard, Census | str):
            raise wrong_type("a shard", "a Census or a str", shard)
        text = shard if isinstance(shard, str) else shard.json
        lines += filter(str.strip, text.splitlines())
    return [_census(counts, []) for counts in _native.burr_merge_shards(lines)]


def _census(counts: _native._BurrCounts, af_lines: list[str]) -> Census:
    return Census(
        counts["logical"],
        counts["physical"],
        tuple(counts["levels"]),
        counts["logical_solutions"],
        counts["physical_solutions"],
        tuple(af_lines),
        tuple(counts["solution_levels"]),
        tuple(map(tuple, counts["holes_by_level"])),
        tuple(map(Assembly._of, counts["hardest_unique"])),
        counts["json"],
    )
