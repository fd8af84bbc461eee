"""What a catalogue answers with."""

from dataclasses import dataclass, field

from .._errors import Error

# Verdicts that were pickled by earlier releases look for their class here.
from ..chess import Verdict as Verdict


@dataclass(frozen=True)
class Name:
    """A name in the catalogue. `str` gives its text."""

    text: str
    """The name as it stands in an address, with `%2F` for a `/` in it and `%25` for a `%`."""
    kind: str
    """One of global, line, nickname, member, mark, group and player."""
    lang: str | None
    """The language of a global name, if one was given."""
    address: str | None
    """The address that it names. A group or a player has none."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Stored:
    """Something that the catalogue holds: an imported item, or an address that was named."""

    address: str
    ply: int | None
    """The first ply at which a game or a solution has the position that was looked for."""
    name: str | None
    """Its name in its table or group, or else any name of its address."""
    source: str | None
    """Where it was first imported from, as `PATH:N`."""
    tags: dict[str, str] = field(hash=False)
    """Its tags, or the other cells of its row."""
    line: int = 0
    """The line of its tree that has the position. The main line is 0."""


@dataclass(frozen=True)
class Imported:
    """What an import did."""

    added: int
    """The items that were new."""
    present: int
    """The items that were there already."""
    names: int
    """The global names that tables added."""
    errors: tuple[Error, ...]
    """Why each bad item was left out."""


@dataclass(frozen=True)
class Removed:
    """How much `remove` took out.

    >>> posname.Catalog(":memory:").remove("The Immortal")
    Removed(names=1, items=0)
    """

    names: int
    """The name that was given, and each member, mark or nickname under it."""
    items: int
    """The imported items."""
