"""Games as batches of boards, each with its next move."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native

if TYPE_CHECKING:
    from numpy.typing import NDArray

Batch: TypeAlias = dict[str, "NDArray[Any]"]


def batches(samples: _native.Samples, size: int) -> Iterator[Batch]:
    """Batches of exactly `size` samples, but for the last."""
    while True:
        try:
            samples.fill(size)
        except ValueError:
            if rest := samples.cut(size):
                yield _batch(*rest)  # A bad item raises only after the good ones have been given.
            raise
        if not (cut := samples.cut(size)):
            return
        yield _batch(*cut)


def named_arrays(arrays: list[_native._Array]) -> Batch:
    """NumPy's views of native memory."""
    import numpy

    return {
        name: numpy.asarray(memory).view(dtype).reshape(-1, *shape)
        for name, memory, dtype, shape in arrays
    }


def _batch(arrays: list[_native._Array], games: list[tuple[str, int]]) -> Batch:
    import numpy

    batch = named_arrays(arrays)
    sources, lengths = zip(*games, strict=True)
    batch["source"] = numpy.array(sources, object).repeat(lengths)
    batch["ply"] = batch.pop("ply")
    return batch
