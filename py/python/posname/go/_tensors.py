"""Many boards as one NumPy array."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from .. import _native
from .._arguments import Errors, Format, Options, integer, reading, thread_count
from .._columns import Texts, chunks
from .._files import Column, Files, Where, sources
from .._samples import Batch, batches, tag_names
from ._arrays import recoded

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray
    from typing_extensions import Unpack


def to_numpy(
    names: Texts, *, values: tuple[int, int, int] = (0, 1, 2), threads: int | None = None
) -> NDArray[numpy.int8]:
    """Return boards of shape (n, rows, columns), from the top left, for positions of one size.

    `values` stand for empty, black and white. A problem's code is laid on a whole board, as
    `Board.sgf` lays it. A bad item raises a `posname.Error` that has its `index`.

    >>> boards = posname.go.to_numpy(["go/441---C-R"])
    >>> boards.shape, boards[0, 2:4, 2:4].tolist()
    ((1, 19, 19), [[1, 0], [0, 2]])
    """
    points, shape = _native.go_tensor(list(chunks(names, "names")), thread_count(threads))
    return recoded(points, values).reshape(-1, *shape)


def read_numpy(
    path: Files,
    *,
    size: int = 19,
    batch_size: int = 4096,
    symmetry: int = 0,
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
    """Stream the main lines of games as batches of boards, each with the move played on it.

    A batch is a dict of arrays with `batch_size` rows; the last may have fewer.

    - `boards`, (n, size, size): as the file lies, with 0 for empty, 1 for black and 2 for white.
    - `move`: `size` times the row, plus the column. A pass is `size * size`.
    - `colour`: who moves, 1 or 2.
    - `result`: 1 if White won, 0 for a draw, -1 if Black won, and otherwise NaN.
    - `key`, with `key=True`: that of the position, as `scan` gives it.
    - each of `tags`: the game's tag, or None.
    - `source` and `ply`: the game, and the number of moves before this one.

    `symmetry`, from 0 to 7, turns the boards and the moves together. It is the sum of 1 to mirror
    left and right, 2 to mirror top and bottom, and 4 to exchange rows and columns after that.

    With `errors="none"`, an item that is not a Go game of this size is logged and left out.

    >>> import io
    >>> (batch,) = posname.go.read_numpy(io.BytesIO(b"(;SZ[9];B[cd];W[])"), size=9)
    >>> batch["boards"].shape, batch["move"].tolist(), batch["colour"].tolist()
    ((2, 9, 9), [29, 81], [1, 2])
    """
    size, rows = integer("size", size, 1, 36), integer("batch_size", batch_size, low=1)
    how = reading(False, False, errors, options)
    files = sources(path, format, column, encoding, threads, where)
    turn, names = integer("symmetry", symmetry, 0, 7), tag_names(tags)
    return batches(_native.Samples.of_go(files, how, size, turn, (key, names)), rows, names)
