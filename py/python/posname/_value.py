"""What every value with an address can do."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NoReturn, cast

from . import _native
from ._errors import MalformedError
from ._peers import Readable, is_shown_in_a_table
from ._picture import Look, Style, listed

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

    from ._arguments import Options


class Immutable:
    """A class whose attributes are set once, through `vars`."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} is immutable")


@functools.total_ordering
class Value(Immutable):
    """Anything that has an address: the base of the classes in `go`, `chess` and `burr`.

    A value is immutable and lies as it was given. Values compare, sort and hash by their
    canonical addresses, so two copies of one problem in different corners are equal.
    `print` draws it, a notebook shows it as a picture, and its `repr` can be pasted back.

    >>> posname.parse("(;AB[cc]AW[dd])") == posname.parse("(;AB[qq]AW[pp])")
    True
    """

    _classes: ClassVar[dict[str, type[Value]]] = {}
    _kind: ClassVar[str]
    _handle: _native.Handle

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind:
            cls._kind = kind
            cls._classes[kind] = cls

    def __init__(self, handle: _native.Handle) -> None:
        if handle.kind != self._kind:
            raise MalformedError(f"this is a {handle.kind}, not a {self._kind}")
        vars(self)["_handle"] = handle

    @classmethod
    def _of(cls, handle: _native.Handle) -> Self:
        value = object.__new__(cls)
        Value.__init__(value, handle)
        return value

    @functools.cached_property
    def address(self) -> str:
        """The canonical address."""
        return self._handle.address()

    @property
    def key(self) -> int:
        """The 64-bit key of the address."""
        return _native.key64(self.address)

    def svg(self, *, marks: str | Iterable[str] = (), **style: Unpack[Style]) -> str:
        """Return a picture, as an SVG document.

        A mark is a square (`e4`), a Go point (`D16`, `D16=A`) or an arrow (`e2e4`, `D16-F17`).
        `size` is the width in pixels; `coordinates`, `from_black` and `monochrome` are bools.

        >>> 'width="200"' in posname.parse("1. e4").svg(size=200, marks=["e7e5"], from_black=True)
        True
        """
        return _native.picture(self._handle, listed(marks), Look(**style))

    def _repr_svg_(self) -> str:
        return self.svg()

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        """The call that makes this value again, lying as it does now."""
        raise NotImplementedError

    def __repr__(self) -> str:
        make, arguments, keywords = self._recipe()
        method = "" if make is type(self) else f".{make.__name__}"
        listed = [*map(repr, arguments), *(f"{name}={value!r}" for name, value in keywords.items())]
        return f"posname.{self._kind}{method}({', '.join(listed)})"

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        make, arguments, keywords = self._recipe()
        return functools.partial(make, **keywords) if keywords else make, arguments

    def __str__(self) -> str:
        return self.address if is_shown_in_a_table() else self._handle.draw().rstrip("\n")

    def __hash__(self) -> int:
        return hash(self.address)

    def __eq__(self, other: object) -> bool:
        return self.address == other.address if isinstance(other, Value) else NotImplemented

    def __lt__(self, other: Value) -> bool:
        return self.address < other.address if isinstance(other, Value) else NotImplemented


def wrap(handle: _native.Handle) -> Value:
    return Value._classes[handle.kind]._of(handle)


if TYPE_CHECKING:

    class AnyValue(Value, Any):  # type: ignore[misc]
        """A value whose class only its text can tell, so a type checker allows any of them."""


def parse(text: Readable, **options: Unpack[Options]) -> AnyValue:
    """Read text that holds exactly one item, in any format. It is never taken for a path.

    Raises a `posname.Error` if the text holds no item, several, or a bad one.

    >>> posname.parse("chess/8/13")
    posname.chess.Game('1. e4 e5')
    """
    return cast("AnyValue", wrap(_native.parse(text, **options)))


def key(
    text: Readable, *, bits: Literal[64, 128] = 64, signed: bool = False, **options: Unpack[Options]
) -> int:
    """Return the key of `name(text)`: its XXH3 hash, for tables that want a fixed width.

    `signed` gives the same bits as a signed number, which is what SQLite stores.

    >>> posname.key("1. e4 e5") == posname.key("chess/8/13")
    True
    """
    if bits not in (64, 128):
        raise ValueError(f"bits must be 64 or 128, not {bits!r}")
    address = _native.name(text, **options)
    number = _native.key64(address) if bits == 64 else _native.key128(address)
    return number - (1 << bits) if signed and number >> (bits - 1) else number
