"""Six pieces, assembled or loose."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from .. import _native
from .._arguments import wrong_type
from .._errors import MalformedError
from .._value import Value
from ._instructions import Instruction, Instructions
from ._piece import Piece

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import Self


@dataclass(frozen=True)
class Step:
    """One step in taking a burr apart. `str` gives it in words."""

    pieces: tuple[int, ...]
    """Which of the pieces 1 to 6 move."""
    direction: int
    """Cutler's direction: 1 is +x, 2 is +z and 3 is +y."""
    forward: bool
    """Whether they go in the direction, or against it."""
    distance: int | None
    """How many cubes they go, or None if they slide away for good."""
    words: str

    def __str__(self) -> str:
        return self.words


@dataclass(frozen=True)
class Orientation:
    """How an assembly was turned to get its name."""

    symmetry: int
    """0 is the identity, 1 to 11 are the other rotations, and 12 to 23 mirror."""
    renumbering: tuple[int, ...]
    """The standard numbers of its pieces 1 to 6."""
    mirrored: bool
    """Whether the name is that of its mirror image."""


class _Burr(Value):
    @property
    def pieces(self) -> tuple[Piece, ...]:
        """The six pieces: an assembly's from 1 to 6, or a set's in rising order."""
        return tuple(map(Piece, _native.burr_pieces(self._handle)[0]))

    @property
    def length(self) -> int:
        """The length of the pieces: 6, 8, 10 or 12."""
        return _native.burr_pieces(self._handle)[1]

    def with_length(self, length: int) -> Self:
        """Return the same with pieces of another length. Raises ValueError if it is none."""
        bare = _native.burr_text(self._handle).partition(".")[0]
        return self._of(_native.parse(bare, length=length))

    def stl(self, *, unit: float = 10.0, clearance: float = 0.2) -> str:
        """Return the six pieces as STL, laid out for printing.

        `unit` is the side of a cube and `clearance` the gap between two pieces, in millimetres.
        """
        return _native.burr_stl(self._handle, unit, clearance)

    def _recipe(self) -> tuple[Callable[..., Self], tuple[object, ...], dict[str, Any]]:
        return type(self), (_native.burr_text(self._handle),), {}


class Assembly(_Burr, kind="burr.Assembly"):
    """Six pieces in place, lying as they were given.

    It is read from an LL string, an AF line or an address; anything else raises a
    `posname.Error`. `length` is for a bare LL string.

    >>> burr = posname.burr.Assembly("55551133140220226630440060666606")
    >>> burr.level, burr.outcome, burr.apart_code
    (5, 'solution', '3146 1124 * 316 1F13 *')
    """

    def __init__(self, text: str, *, length: int | None = None) -> None:
        super().__init__(_native.parse(text, length=length))

    @functools.cached_property
    def _facts(self) -> _native._BurrFacts:
        return _native.burr_facts(self._handle)

    @property
    def ll(self) -> str:
        """The LL string as it lies, with the length unless that is 6."""
        return _native.burr_text(self._handle)

    @property
    def piece_set(self) -> PieceSet:
        """Its pieces, taken loose."""
        return PieceSet(self.pieces, length=self.length)

    @property
    def holes(self) -> int:
        """How many internal cubes are empty."""
        return self._facts["holes"]

    @property
    def level(self) -> int:
        """The fewest moves that separate it, or 0 if none do."""
        return self._facts["level"]

    @property
    def dotted_level(self) -> str:
        """The moves that each separation takes, such as "12.3"."""
        return self._facts["dotted_level"]

    @property
    def level_type(self) -> tuple[int, ...]:
        """Its level at lengths 6, 8, 10 and 12."""
        return tuple(self._facts["level_type"])

    @property
    def outcome(self) -> Literal["solution", "partial", "locked"]:
        """Whether it comes apart wholly, in part, or not at all."""
        return self._facts["outcome"]

    @property
    def apart_code(self) -> str:
        """The standard Apart-Code of the assembly as it lies."""
        return self._facts["apart_code"]

    @property
    def orientation(self) -> Orientation:
        """How it is turned to get `canonical()`."""
        symmetry, renumbering, mirrored = _native.burr_orientation(self._handle)
        return Orientation(symmetry, tuple(renumbering), mirrored)

    def canonical(self) -> Self:
        """Return the assembly in the standard orientation, which may be its mirror image."""
        return type(self)(self.address)

    def af_line(self) -> str:
        """Return its AF line, which also counts the other assemblies of its pieces."""
        return _native.burr_af_line(self._handle)

    def shortest_ways(self) -> list[str]:
        """Return the Apart-Code of each shortest way to separate it."""
        return _native.burr_ways(self._handle)

    def steps(self) -> list[Step]:
        """Return the steps that take it as far apart as it goes."""
        return [Step(tuple(step[0]), *step[1:]) for step in _native.burr_steps(self._handle)]

    def take_apart(self) -> Instructions:
        """Return a picture of each step that takes it as far apart as it goes."""
        return self._instructions(takes_apart=True)

    def put_together(self) -> Instructions:
        """Return a picture of each step that builds it. Raises a `posname.Error` if none do.

        >>> burr = posname.burr.Assembly("55551133140220226630440060666606")
        >>> str(burr.put_together().steps[-1])
        'move pieces 4 and 6 one unit against direction 3'
        """
        return self._instructions(takes_apart=False)

    def _instructions(self, *, takes_apart: bool) -> Instructions:
        sheet, steps = _native.burr_instructions(self._handle, takes_apart)
        return Instructions(tuple(Instruction(*step) for step in steps), sheet)

    def replay(self, code: str) -> bool:
        """Make the moves of an Apart-Code, and say whether the assembly then separates.

        Raises a `posname.Error` if the code is malformed or a move is blocked.
        """
        return _native.burr_replay(self._handle, code)

    def to_numpy(self) -> NDArray[numpy.uint8]:
        """Return a cube of voxels, indexed [x, y, z]: the piece from 1 to 6, or 0 for none."""
        import numpy

        owners = bytearray(_native.burr_owners(self._handle))
        return numpy.frombuffer(owners, numpy.uint8).reshape((self.length,) * 3)

    def xmpuzzle(self) -> str:
        """Return its pieces as the XML of a BurrTools file."""
        return self.piece_set.xmpuzzle()


class PieceSet(_Burr, kind="burr.PieceSet"):
    """Six loose pieces of one length.

    It is made from six numbers, or read from their text, an address, a drawing or BurrTools XML.
    Anything else raises a `posname.Error`. `length` is for bare numbers.

    >>> pieces = posname.burr.PieceSet([992, 992, 960, 928, 551, 256])
    >>> pieces.address, len(pieces.assemblies()), len(pieces.solutions())
    ('burr/256-551-928-960-992-992', 30, 1)
    """

    def __init__(self, pieces: str | Iterable[int], *, length: int | None = None) -> None:
        if isinstance(pieces, bytes) or not isinstance(pieces, Iterable):
            raise wrong_type("pieces", "a str or six numbers", pieces)
        if not isinstance(pieces, str):
            numbers = [str(Piece(number)) for number in pieces]
            if len(numbers) != 6:
                raise MalformedError(f"a burr has six pieces, not {len(numbers)}")
            pieces = "-".join(numbers)
        super().__init__(_native.parse(pieces, length=length))

    def assemblies(self) -> list[Assembly]:
        """Return every way that the pieces fit together. Rotations count as one."""
        return [Assembly._of(handle) for handle in _native.burr_assemblies(self._handle)]

    def solutions(self) -> list[Assembly]:
        """Return the assemblies that come wholly apart, the highest level first."""
        return [Assembly._of(handle) for handle in _native.burr_solutions(self._handle)]

    def to_numpy(self) -> NDArray[numpy.bool_]:
        """Return the voxels of the pieces, indexed [piece, x, y, z]."""
        import numpy

        return numpy.stack([piece.to_numpy(self.length) for piece in self.pieces])

    def xmpuzzle(self) -> str:
        """Return the XML of a BurrTools file."""
        return _native.burr_xmpuzzle(self._handle)
