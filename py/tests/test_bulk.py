import _thread
import gzip
import io
import itertools
import multiprocessing
import signal
import subprocess
import sys
import threading

import numpy
import pandas
import polars
import pytest
import zstandard

import posname

TEXTS = ["e4 e5", "351ga-yzmmi", "256 551 928 960 992 992"]
ADDRESSES = ["chess/8/13", "go/461GA-YZMMI", "burr/256-551-928-960-992-992"]
GOOD = b'[Event "Casual"]\n[White "M\xc3\xbcller"]\n\n1. e4 e5 2. Nf3 { a comment } Nc6 1-0\n\n'
BAD = b'[Event "Bad"]\n\n1. e4 e4 *\n\n'


@pytest.mark.parametrize("column", [list, tuple, iter, numpy.array, pandas.Series, polars.Series])
def test_names_takes_any_column(column):
    assert posname.names(column(TEXTS * 7000)) == ADDRESSES * 7000


@pytest.mark.parametrize(
    "column", [list, pandas.Series, polars.Series, lambda it: pandas.Series(it, dtype="string")]
)
def test_empty_cells_and_bad_items_can_give_none(column):
    assert posname.names(column(["e4", None, "e5"]), errors="none") == ["chess/8", None, None]


def test_names_raises_for_the_first_bad_item():
    with pytest.raises(posname.IllegalMoveError, match=r"^item 20000: ") as caught:
        posname.names(["e4"] * 20_000 + ["e5", "nonsense"])
    assert caught.value.index == 20_000


def test_names_warns_once():
    with pytest.warns(posname.ReadWarning, match=r"item 1: .*castling.*\(and 2 more\)") as caught:
        posname.names(["e4", *["4k3/8/8/8/8/8/8/4K3 w KQ -"] * 3])
    assert [warning.filename for warning in caught] == [__file__]


def test_read_walks_folders_and_decompresses(tmp_path):
    (tmp_path / "a.pgn.gz").write_bytes(gzip.compress(GOOD))
    (tmp_path / "b.pgn.zst").write_bytes(zstandard.compress(GOOD * 2))
    items = list(posname.read(tmp_path))
    sources = ["a.pgn.gz:1", "b.pgn.zst:1", "b.pgn.zst:2"]
    assert [item.source for item in items] == [str(tmp_path / source) for source in sources]
    assert items[0].tags == {"Event": "Casual", "White": "Müller", "Result": "1-0"}
    assert items[0].value == posname.chess.Game("e4 e5 Nf3 Nc6")


@pytest.mark.parametrize("threads", [1, 3])
def test_small_and_large_files_keep_their_order(tmp_path, threads):
    sizes = [1] * 1500 + [3000, 2] + [1200] * 14 + [3000]
    paths = [tmp_path / f"{number:04}.pgn" for number in range(len(sizes))]
    for path, games in zip(paths, sizes, strict=True):
        path.write_bytes(gzip.compress(GOOD * games) if path == paths[-1] else GOOD * games)
    expected = [
        f"{path}:{n + 1}" for path, size in zip(paths, sizes, strict=True) for n in range(size)
    ]
    inputs = [tmp_path / "missing.pgn", tmp_path, paths[0]]
    batches = posname.read_batches(inputs, batch_size=700, errors="none", threads=threads)
    sources = [source for batch in batches for source in batch["source"]]
    assert sources == [str(inputs[0]), *expected, expected[0]]


def test_a_bad_item_raises_only_after_the_good_ones():
    batches = posname.read_batches(io.BytesIO(GOOD * 5000 + BAD + GOOD), batch_size=3000)
    assert [len(next(batches)["key"]) for _ in range(2)] == [3000, 2000]
    with pytest.raises(posname.IllegalMoveError) as caught:
        next(batches)
    assert (caught.value.line, caught.value.column) == (5 * 5000 + 3, 7)


def test_a_cut_archive_is_an_error(tmp_path):
    (path := tmp_path / "cut.pgn.gz").write_bytes(gzip.compress(GOOD * 20_000)[:-40])
    with pytest.raises(posname.FileError):
        list(posname.read_batches(path))
    *_, batch = posname.read_batches(path, errors="none")
    assert batch["address"][-1] is None
    assert str(path) in batch["error"][-1]


def test_an_exception_from_a_file_object_comes_through():
    class Dropped(io.BytesIO):
        def read(self, size):
            if not (data := super().read(size)):
                raise ConnectionResetError
            return data

    with pytest.raises(ConnectionResetError):
        list(posname.read_batches(Dropped(GOOD), errors="none"))


def test_every_position_up_to_a_ply():
    (batch,) = posname.read_batches(
        io.BytesIO(GOOD), tags=["White"], every_position=True, max_ply=2
    )
    assert list(batch) == ["source", "ply", "address", "key", "White"]
    assert batch["ply"] == [0, 1, 2]
    assert batch["address"] == [it.address for it in posname.chess.Game("e4 e5").positions]
    assert batch["White"] == ["Müller"] * 3
    boards = posname.read(io.BytesIO(b"(;SZ[9];B[cc];W[gg])"), every_position=True)
    assert [(item.ply, len(item.value.stones)) for item in boards] == [(0, 0), (1, 1), (2, 2)]


@pytest.mark.parametrize("frame", [pandas.DataFrame, polars.DataFrame])
@pytest.mark.parametrize("last", ["d4", "e5"])
def test_keys_reach_a_data_frame_unrounded(frame, last):
    lines = [move.san for move in posname.chess.Position().legal_moves] + [last]
    (batch,) = posname.read_batches(io.BytesIO("\n".join(lines).encode()), errors="none")
    assert frame(batch)["key"].to_list() == [a and posname.key(a) for a in batch["address"]]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak from /proc")
def test_memory_does_not_grow_with_the_file(tmp_path):
    script = """if True:
        import posname, re, sys
        batches = posname.read_batches(sys.argv[1], tags=["White"], batch_size=2000, threads=2)
        rows = sum(len(batch["key"]) for batch in batches)
        print(rows, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
    """

    def peak(games):
        (path := tmp_path / "games.pgn.zst").write_bytes(zstandard.compress(GOOD * games))
        rows, kilobytes = map(
            int, subprocess.check_output([sys.executable, "-c", script, path]).split()
        )
        assert rows == games
        return kilobytes

    assert peak(300_000) < 1.15 * peak(30_000)


class Endless(io.RawIOBase):
    def read(self, size):
        return (GOOD * (size // len(GOOD))) or b"\n"


@pytest.mark.parametrize(
    "endless",
    [
        lambda: posname.names(itertools.repeat("55551133140220226630440060666606")),
        lambda: next(posname.read_batches(Endless(), batch_size=2**31 - 1)),
        lambda: posname.burr.census("all", shard="1/200"),
    ],
)
def test_long_calls_release_the_gil_and_can_be_interrupted(endless):
    # A job that a shell started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        endless()


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_can_use_threads_too():
    assert posname.names(TEXTS * 100, threads=2) == ADDRESSES * 100
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(posname.names, [TEXTS * 100]).get(60) == ADDRESSES * 100
