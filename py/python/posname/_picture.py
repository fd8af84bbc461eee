"""The options of pictures."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from ._arguments import integer


class Style(TypedDict, total=False):
    """The keywords that say how a picture looks.

    size: its width in pixels.
    coordinates: name the lines. By default they are named in chess and on a whole Go board.
    from_black: chess from Black's side.
    monochrome: no colour, for print.
    """

    size: int | None
    coordinates: bool | None
    from_black: bool
    monochrome: bool


@dataclass
class Look:
    """A `Style` with every field, as the native module takes it."""

    size: int | None = None
    coordinates: bool | None = None
    from_black: bool = False
    monochrome: bool = False

    def __post_init__(self) -> None:
        if self.size is not None:
            self.size = integer("size", self.size, low=1)


def listed(marks: str | Iterable[str]) -> list[str]:
    """One mark, or any number, as a list."""
    return [marks] if isinstance(marks, str) else list(marks)
