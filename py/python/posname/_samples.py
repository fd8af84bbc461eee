"""Games as batches of boards, each with its next move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._arguments import listed_names

if TYPE_CHECKING:
    from numpy.typing import NDArray

Batch: TypeAlias = dict[str, "NDArray[Any]"]


_ARRAYS = {"planes", "squares", "boards", "side", "rights", "legal", "move", "promotion", "colour"}
_ARRAYS |= {"clock", "eval", "mate", "key", "result", "source", "ply"}


def tag_names(tags: str | Iterable[str]) -> list[str]:
    names = listed_names(tags)
    if taken := _ARRAYS.intersection(names):
        raise ValueError(f"a tag cannot have the name of the array {min(taken)!r}")
    return names


def batches(samples: _native.Samples, size: int, tags: list[str]) -> Iterator[Batch]:
    """Batches of exactly `size` samples, but for the last."""
    while True:
        try:
            samples.fill(size)
        except ValueError:
            if rest := samples.cut(size):
                yield _batch(*rest, tags)  # The good items come before a bad one raises.
            raise
        if not (cut := samples.cut(size)):
            return
        yield _batch(*cut, tags)


def named_arrays(arrays: list[_native._Array]) -> Batch:
    """NumPy's views of native memory."""
    import numpy

    return {
        name: numpy.asarray(memory).view(dtype).reshape(-1, *shape)
        for name, memory, dtype, shape in arrays
    }


def _batch(arrays: list[_native._Array], games: list[_native._Game], tags: list[str]) -> Batch:
    import numpy

    batch = named_arrays(arrays)
    lengths, sources, results, values = zip(*games, strict=True)
    batch["result"] = numpy.array(results, numpy.float32).repeat(lengths)
    for name, column in zip(tags, zip(*values, strict=True), strict=True):
        batch[name] = numpy.array(column, object).repeat(lengths)
    batch["source"] = numpy.array(sources, object).repeat(lengths)
    batch["ply"] = batch.pop("ply")
    return batch
