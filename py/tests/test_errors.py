import contextlib
import io
import pickle
import random
import subprocess
import sys

import numpy
import pytest

import posname
from posname import burr, chess, go
from vectors import INPUTS

BOARD = go.Board("131W")


@pytest.mark.parametrize(
    ("text", "kind", "offset"),
    [
        ("chess/e4/e9", posname.MalformedError, 9),
        ("chess/e4/e4", posname.IllegalMoveError, 9),
        ("chess/P-B4", posname.AmbiguousMoveError, 6),
        ("go/461GA_YZMMI", posname.MalformedError, 8),
    ],
)
def test_an_error_says_what_and_where_even_from_another_process(text, kind, offset):
    with pytest.raises(ValueError) as caught:
        posname.name(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(error, posname.Error)
    assert (type(error), error.offset, str(error)) == (kind, offset, str(caught.value))


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: posname.name(b"e4"), TypeError, "text must be a str, not bytes"),
        (lambda: posname.name("e4", colour=True), TypeError, "'colour'"),
        (lambda: posname.name("e4", colour=None), TypeError, "'colour'"),
        (lambda: posname.name("e4", final="yes"), TypeError, "final must be a bool"),
        (lambda: posname.name("e4", max_ply=-1), ValueError, "max_ply=-1"),
        (lambda: posname.name("e4", goal="win"), ValueError, "goal='win'"),
        (lambda: posname.name("e4", length=7), ValueError, "length=7"),
        (lambda: posname.names("e4"), TypeError, "iterable of str, not str"),
        (lambda: posname.names(["e4", None]), TypeError, "item 1 must be a str, not NoneType"),
        (lambda: posname.names([3], errors="none"), TypeError, "item 0 must be a str, not int"),
        (lambda: posname.names([], errors="skip"), ValueError, "'skip'"),
        (lambda: posname.names([], threads=0), ValueError, "threads"),
        (lambda: posname.names(numpy.zeros((9, 9), int)), ValueError, r"\(9, 9\)"),
        (lambda: posname.names(numpy.zeros((1, 9, 9))), TypeError, "float64"),
        (lambda: go.names(numpy.zeros((1, 37, 9), int)), ValueError, "36"),
        (lambda: go.names(numpy.zeros((1, 0, 9), int)), ValueError, "36"),
        (lambda: posname.read("no such file.pgn"), FileNotFoundError, "no such file.pgn"),
        (lambda: posname.read(io.StringIO("e4")), TypeError, "binary mode, not StringIO"),
        (lambda: posname.read(INPUTS, format="pdf"), ValueError, "format='pdf'"),
        (lambda: posname.read_batches(INPUTS, batch_size=0), ValueError, "batch_size"),
        (lambda: posname.read_batches(INPUTS, tags=["key"]), ValueError, "'key'"),
        (lambda: go.Board("e4"), ValueError, "a chess.Game, not a go.Board"),
        (lambda: go.Board.from_rows(["X.", "X"]), ValueError, "one length"),
        (lambda: go.Board.from_rows(["X?"]), ValueError, r"'\?'"),
        (lambda: go.Board.from_rows([1]), TypeError, "int"),
        (lambda: go.Board.from_sgfmill([]), TypeError, "not list"),
        (lambda: BOARD.replace(goal="kill"), ValueError, "needs to_move"),
        (lambda: BOARD.replace(to_move="b", ko=(0, 0)), ValueError, "ko"),
        (lambda: BOARD.replace(edges=3), TypeError, "edges must be a str, not int"),
        (lambda: BOARD.play((0, 2**40), "b"), ValueError, "column"),
        (lambda: BOARD.play((0, 0), "black"), ValueError, "black"),
        (lambda: BOARD[1, 0], IndexError, "off a board"),
        (lambda: chess.Position()["i9"], ValueError, "square='i9'"),
        (lambda: chess.Position().play(20), posname.IllegalMoveError, "0 to 19"),
        (lambda: chess.Position().play(2**70), ValueError, "move="),
        (lambda: chess.Position().play(1.5), TypeError, "not float"),
        (lambda: chess.Game.from_python_chess("e4"), TypeError, "not str"),
        (lambda: burr.PieceSet([1, 2]), ValueError, "six pieces, not 2"),
        (lambda: burr.Piece.from_numpy(numpy.ones((2, 2, 6), bool)), ValueError, r"\(2, 2, 6\)"),
        (lambda: burr.summary([burr.known()["Hoffmann"]]), TypeError, "PieceSet"),
        (lambda: burr.census("some"), ValueError, "pieces='some'"),
    ],
)
def test_a_wrong_call_names_its_fault(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
def test_damaged_files_give_values_or_errors_but_no_panic():
    chance, outcomes = random.Random(3), set()
    for path in sorted(INPUTS.iterdir()) * 20:
        data = bytearray(path.read_bytes())
        for _ in range(2):
            data[chance.randrange(len(data))] = chance.choice([*data, chance.randrange(256)])
        for item in posname.read(io.BytesIO(data), errors="none"):
            outcomes.add(item.error is None)
            assert item.error or eval(repr(item.value)).address == item.address
        with contextlib.suppress(ValueError):
            posname.name(data.decode(errors="surrogateescape"))
    assert outcomes == {True, False}


def test_importing_needs_no_other_package():
    script = "import posname, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    others = {"numpy", "pandas", "polars", "pyarrow", "chess", "sgfmill", "typing_extensions"}
    assert not others & {*modules}
