"""Whether a position can arise."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from .._value import wrap

if TYPE_CHECKING:
    from .._native import _Verdict
    from ._game import Game


@dataclass(frozen=True)
class Verdict:
    """Whether a chess position can arise from the usual start. It is never a guess."""

    status: Literal["reachable", "unreachable", "unknown"]
    witness: Game | None
    """If it is reachable, a game that ends in it."""
    reason: str | None
    """If it is unreachable, the proof in words."""


def verdict_of(fields: _Verdict) -> Verdict:
    """Return the verdict that a native call gave."""
    status, witness, reason = fields
    return Verdict(status, None if witness is None else cast("Game", wrap(witness)), reason)
