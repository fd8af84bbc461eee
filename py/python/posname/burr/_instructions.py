"""Pictures to build from."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Instruction:
    """One step. `str` gives it in words, and a notebook shows its picture."""

    words: str
    svg: str = field(repr=False)
    """The pieces before and after, with those that move in full colour."""

    def __str__(self) -> str:
        return self.words

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class Instructions:
    """The steps that take a burr apart or put it together. A notebook shows the whole sheet."""

    steps: tuple[Instruction, ...]
    svg: str = field(repr=False)
    """Each piece the way round that it goes in, and then every step."""

    def _repr_svg_(self) -> str:
        return self.svg
