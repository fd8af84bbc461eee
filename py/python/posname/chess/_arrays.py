"""Positions and games as NumPy arrays. NumPy is imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from .. import _native
from .._arguments import Errors, Format, Options, integer, reading, thread_count
from .._columns import Texts, chunks
from .._files import Column, Files, Where, sources
from .._samples import Batch, batches, named_arrays, tag_names

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    native = _native.chess_tensors(list(chunks(names, "names")), legal, thread_count(threads))
    is_wanted = {"planes": True, "side": side, "rights": rights, "legal": legal}
    arrays = [array for name, array in named_arrays(native).items() if is_wanted[name]]
    return arrays[0] if len(arrays) == 1 else tuple(arrays)


def read_numpy(
    path: Files,
    *,
    batch_size: int = 4096,
    form: Literal["planes", "squares"] = "planes",
    legal: bool = False,
    clocks: bool = False,
    key: bool = False,
    tags: str | Iterable[str] = (),
    format: Format | None = None,
    column: Column | None = None,
    encoding: str | None = None,
    where: Where = (),
    errors: Errors = "raise",
    threads: int | None = None,
    **options: Unpack[Options],
) -> Iterator[Batch]:
    """Stream the main lines of games as batches of positions, each with the move played from it.

    A batch is a dict of arrays with `batch_size` rows; the last may have fewer. It has `planes`,
    `side`, `rights` and perhaps `legal`, as `to_numpy` gives them, and also:

    - `move`: 64 times the square that the move leaves, plus the square that it goes to.
    - `promotion`: 1 to 4 for a knight, bishop, rook or queen, or else 0.
    - `result`: 1 if White won, 0 for a draw, -1 if Black won, and otherwise NaN.
    - `key`, with `key=True`: that of the position, as `scan` gives it.
    - each of `tags`: the game's tag, or None.
    - `source` and `ply`: the game, and the number of moves before this one.

    `form="squares"` gives `squares`, (n, 8, 8), in place of `planes`: by rank from 1 and file from
    a, with 0 for an empty square and 1 to 12 for `PNBRQKpnbrqk`.

    `clocks` adds what the comments after each move say, as float32, with NaN where they do not:

    - `clock`: the seconds that the mover has left, from `[%clk]`.
    - `eval`: White's lead in pawns, from `[%eval]`.
    - `mate`: in its place, the moves to mate. It is negative if Black mates.

    With `errors="none"`, an item that is bad or is not chess is logged and left out.

    >>> import io
    >>> (batch,) = posname.chess.read_numpy(io.BytesIO(b"1. e4 e5 *"))
    >>> batch["planes"].shape, divmod(int(batch["move"][0]), 64)
    ((2, 12, 8, 8), (12, 28))
    >>> game = io.BytesIO(b"1. e4 {[%clk 0:02:58]} e5 *")
    >>> (batch,) = posname.chess.read_numpy(game, form="squares", clocks=True)
    >>> batch["squares"][0, 0].tolist(), batch["clock"].tolist()
    ([4, 2, 3, 5, 6, 3, 2, 4], [178.0, nan])
    """
    if form not in ("planes", "squares"):
        raise ValueError(f"form must be 'planes' or 'squares', not {form!r}")
    size = integer("batch_size", batch_size, low=1)
    how = reading(False, False, errors, options)
    files = sources(path, format, column, encoding, threads, where)
    names = tag_names(tags)
    samples = _native.Samples.of_chess(files, how, form == "squares", legal, clocks, (key, names))
    return batches(samples, size, names)
