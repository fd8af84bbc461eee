"""Positions and games as NumPy arrays. NumPy is imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from .. import _native
from .._arguments import Errors, Format, Options, integer, reading, thread_count
from .._columns import Texts, chunks
from .._files import Column, Files, sources
from .._samples import Batch, Layout, batches

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PLANES, _SIDE = ("uint8", (12, 8, 8)), ("uint8", ())
_RIGHTS, _LEGAL = ("uint8", (4,)), ("bool", (64, 64))


def to_numpy(
    names: Texts,
    *,
    side: bool = False,
    rights: bool = False,
    legal: bool = False,
    threads: int | None = None,
) -> Any:
    """Return planes of shape (n, 12, 8, 8) for positions, or for the last positions of games.

    The axes are the position, the piece (`PNBRQKpnbrqk`), the rank from 1 and the file from a.
    If more is asked for, the result is a tuple, in this order after the planes:

    - `side`, (n,): 0 if White is to move, and 1 if Black is.
    - `rights`, (n, 4): the castling rights `KQkq`.
    - `legal`, (n, 64, 64): whether a move leads from one square to another. a1 is 0 and b1 is 1.

    A bad item raises a `posname.Error` that has its `index`.

    >>> planes, side = posname.chess.to_numpy(["1. e4"], side=True)
    >>> planes.shape, planes[0, 0, 3].tolist(), side.tolist()
    ((1, 12, 8, 8), [0, 0, 0, 0, 1, 0, 0, 0], [1])
    """
    import numpy

    buffers = _native.chess_tensors(list(chunks(names, "names")), legal, thread_count(threads))
    forms = _PLANES, side and _SIDE, rights and _RIGHTS, legal and _LEGAL
    arrays = [
        numpy.frombuffer(buffer, form[0]).reshape(-1, *form[1])
        for buffer, form in zip(buffers, forms, strict=True)
        if form
    ]
    return arrays[0] if len(arrays) == 1 else tuple(arrays)


def read_numpy(
    path: Files,
    *,
    batch_size: int = 4096,
    legal: bool = False,
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Batch]:
    """Stream the main lines of games as batches of positions, each with the move played from it.

    A batch is a dict of arrays with `batch_size` rows; the last may have fewer. It has `planes`,
    `side`, `rights` and perhaps `legal`, as `to_numpy` gives them, and also:

    - `move`: 64 times the square that the move leaves, plus the square that it goes to.
    - `promotion`: 1 to 4 for a knight, bishop, rook or queen, or else 0.
    - `source` and `ply`: the game, and the number of moves before this one.

    With `errors="none"`, an item that is bad or is not chess is logged and left out.

    >>> import io
    >>> (batch,) = posname.chess.read_numpy(io.BytesIO(b"1. e4 e5 *"))
    >>> batch["planes"].shape, divmod(int(batch["move"][0]), 64)
    ((2, 12, 8, 8), (12, 28))
    """
    size = integer("batch_size", batch_size, low=1)
    how = reading(False, False, errors, options)
    samples = _native.Samples(sources(path, format, column, encoding, threads), how, None, legal)
    layout: Layout = {"planes": _PLANES, "side": _SIDE, "rights": _RIGHTS}
    layout["legal"] = _LEGAL if legal else None
    layout |= {"move": ("int16", ()), "promotion": ("uint8", ())}
    return batches(samples, layout, size)
