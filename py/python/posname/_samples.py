"""Games as batches of boards, each with its next move."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native

if TYPE_CHECKING:
    from numpy.typing import NDArray

Batch: TypeAlias = dict[str, "NDArray[Any]"]
Layout: TypeAlias = dict[str, tuple[str, tuple[int, ...]] | None]
"""The name of each native array, with its dtype and one sample's shape. None leaves it out."""


def batches(samples: _native.Samples, layout: Layout, size: int) -> Iterator[Batch]:
    """Batches of exactly `size` samples, but for the last."""
    import numpy

    rest: Batch = {}
    while True:
        try:
            taken = samples.take(size - _length(rest))
        except ValueError:
            if _length(rest):
                yield rest  # A bad item raises only after the good ones have been given.
            raise
        if taken is None:
            break
        arrays = _arrays(*taken, layout)
        start = 0
        if _length(rest):
            start = size - _length(rest)
            rest = {name: numpy.concatenate([rest[name], arrays[name][:start]]) for name in rest}
            if _length(rest) < size:
                continue
            yield rest
        while start + size <= _length(arrays):
            yield {name: array[start : start + size] for name, array in arrays.items()}
            start += size
        rest = {name: array[start:] for name, array in arrays.items()}
    if _length(rest):
        yield rest


def _length(batch: Batch) -> int:
    return len(batch["ply"]) if batch else 0


def _arrays(buffers: list[bytearray], games: list[tuple[str, int]], layout: Layout) -> Batch:
    import numpy

    arrays = {
        name: numpy.frombuffer(buffer, form[0]).reshape(-1, *form[1])
        for (name, form), buffer in zip(layout.items(), buffers, strict=True)
        if form
    }
    sources, lengths = zip(*games, strict=True)
    starts = numpy.cumsum(lengths) - lengths
    arrays["source"] = numpy.array(sources, object).repeat(lengths)
    arrays["ply"] = numpy.arange(sum(lengths)) - starts.repeat(lengths)
    return arrays
