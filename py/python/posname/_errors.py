"""Exceptions and warnings."""

import inspect
import warnings


class Error(ValueError):
    """Bad input. Every exception class of this package derives from this one.

    >>> try:
    ...     posname.name("chess/e4/e4")
    ... except posname.Error as error:
    ...     print(type(error).__name__, error.offset)
    IllegalMoveError 9
    """

    offset: int = 0
    """The byte at which the fault lies, counted from the start of the item."""
    path: str | None = None
    """The file, if the input was one."""
    line: int | None = None
    """The line, from 1."""
    column: int | None = None
    """The column, in characters from 1."""
    index: int | None = None
    """Which item of a call to `names` it was, from 0."""


class MalformedError(Error):
    """The input does not follow its format."""


class IllegalMoveError(Error):
    """A move is well formed, but the position does not allow it."""


class AmbiguousMoveError(Error):
    """Several moves fit a name. The message lists them."""


class ImpossibleError(Error):
    """A position or an assembly breaks a rule of its game."""


class LimitError(Error):
    """The input is past a limit, which the message names."""


class FileError(Error, OSError):
    """A file could not be read or written to its end."""


class UnknownNameError(Error, KeyError):
    """The catalogue does not hold a name. The message suggests near ones."""

    def __str__(self) -> str:
        return BaseException.__str__(self)  # A KeyError would put it in quotes.


class NameTakenError(Error):
    """A name, or a catalogue to be restored, already holds something else."""


class CatalogError(Error):
    """The catalogue's file cannot be used."""


class ReadWarning(UserWarning):
    """A reader had to assume or drop something, such as a castling right with no rook."""


class KeywordWarning(UserWarning):
    """A keyword did nothing: it is for another game, or it names a tag that no item has."""


def warn(first: str, others: int) -> None:
    """Give one warning for several."""
    _warn(f"{first} (and {others} more)" if others else first, ReadWarning)


def warn_of_keywords(names: list[str]) -> None:
    _warn(f"these keywords do nothing for this game: {', '.join(names)}", KeywordWarning)


def warn_of_tags(names: list[str]) -> None:
    _warn(f"no item has the tag {', '.join(names)}", KeywordWarning)


def log(line: str) -> None:
    """Tell of what was passed over. It is no warning, since a filter may make those errors."""
    import logging

    logging.getLogger("posname").warning("%s", line)


def _warn(message: str, category: type[Warning]) -> None:
    """Blame the nearest caller outside this package."""
    level, frame = 1, inspect.currentframe()
    while frame and (frame.f_globals.get("__package__") or "").partition(".")[0] == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, level)
