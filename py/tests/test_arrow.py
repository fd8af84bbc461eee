import io
import itertools
import sqlite3

import chess.pgn
import duckdb
import numpy
import pandas
import polars
import pyarrow
import pytest

import posname

PGN = '[White "A"]\n1. e4 e5 (1... c5 2. Nf3) 2. Qh5 *\n\n[ECO "D00"]\n1. d4 *\n\n'
TEXTS, ADDRESSES = ["e4", None, "131W", "e5"], ["chess/8", None, "go/131W", None]


@pytest.fixture
def games(tmp_path):
    (path := tmp_path / "games.pgn").write_text(PGN)
    return path


@pytest.mark.parametrize(
    "how",
    [{}, {"every_position": True, "max_ply": 1}, {"every_position": True, "variations": True}],
)
def test_a_scan_has_what_read_batches_has(tmp_path, how):
    (tmp_path / "a.pgn").write_text(PGN * 3000 + "1. e5 *")
    (tmp_path / "b.sgf").write_text("(;SZ[9];B[cc];W[gg])(;AB[cc]AW[dd];B[cd])")
    (tmp_path / "c.txt").write_text("256 551 928 960 992 992\n4k3/8/8/8/8/8/8/4K3 w - -")
    how = {"tags": ["ECO"], "errors": "none", "batch_size": 999, **how}
    batches = list(posname.read_batches(tmp_path, **how))
    expected = {name: [cell for it in batches for cell in it[name]] for name in batches[0]}
    table = pyarrow.table(posname.scan(tmp_path, **how))
    table.validate(full=True)
    assert list(table.to_pydict().items()) == list(expected.items())


def test_polars_pyarrow_and_duckdb_take_one_scan(games):
    scan = posname.scan(games, moves=True, tags=["ECO"])
    frame = polars.DataFrame(scan)
    assert frame.columns == scan.columns
    assert frame.schema["key"] == polars.UInt64
    assert frame.rows() == duckdb.sql("SELECT * FROM scan").fetchall()
    assert frame.to_dicts() == pyarrow.table(scan).to_pylist()
    assert pyarrow.schema(scan) == pyarrow.schema(posname.scan([], moves=True, tags=["ECO"]))
    assert polars.DataFrame(posname.scan([], moves=True, tags=["ECO"])).schema == frame.schema


def test_the_moves_are_python_chesss(public_data):
    (path,) = public_data.rglob("linares_2002.pgn")
    expected = []
    with path.open(encoding="latin-1") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for move in game.mainline_moves():
                expected.append((posname.name(board.fen()), move.uci(), board.san_and_push(move)))
    frame = polars.DataFrame(posname.scan(path, moves=True)).drop_nulls("san")
    assert frame.select("address", "uci", "san").rows() == expected
    for address, index, uci in frame.select("address", "move_index", "uci").rows()[:200]:
        assert posname.parse(address).legal_moves[index].uci == uci


def test_the_last_position_wanted_has_its_move(games):
    frame = polars.DataFrame(posname.scan(games, moves=True, variations=True, max_ply=2))
    rows = [(0, 0, "e4"), (1, 0, "e5"), (1, 1, "c5"), (2, 0, "Qh5"), (2, 1, "Nf3")]
    rows += [(0, 0, "d4"), (1, 0, None)]
    assert frame.select("ply", "line", "san").rows() == rows


@pytest.mark.parametrize("any_colour", [False, True])
def test_a_go_move_lies_as_the_address_does(any_colour):
    sgf = b"(;SZ[9];B[gc];W[cd];B[hh];W[ab];B[])"
    frame = polars.DataFrame(posname.scan(io.BytesIO(sgf), moves=True, any_colour=any_colour))
    assert frame["point"].to_list() == ["G7", "C6", "H2", "A8", "pass", None]
    rows = frame.select("address", "row", "column", "colour").rows()
    for (address, *point, colour), after in itertools.pairwise(rows[:5]):
        board = posname.go.Board(address, any_colour=any_colour)
        assert board.play(tuple(point), colour).address == after[0]


def test_all_tags_make_a_map(games):
    scan = posname.scan(games, tags="all")
    assert pyarrow.table(scan)["tags"].to_pylist() == [[("White", "A")], [("ECO", "D00")]]
    assert duckdb.sql("SELECT tags['ECO'] FROM scan").fetchall() == [(None,), ("D00",)]
    assert len(polars.DataFrame(scan)) == 2
    with pytest.raises(ValueError, match="'san'"):
        posname.scan(games, moves=True, tags=["san"])


def test_a_bad_item_ends_the_stream_after_the_good_ones():
    scan = posname.scan(io.BytesIO((PGN + "1. e5 *\n" + PGN).encode()))
    reader = pyarrow.RecordBatchReader.from_stream(scan)
    assert len(reader.read_next_batch()) == 2
    with pytest.raises(pyarrow.ArrowException, match=r"IllegalMoveError: -:7:4"):
        reader.read_next_batch()


def test_an_open_file_is_scanned_once():
    scan = posname.scan(io.BytesIO(PGN.encode()))
    assert duckdb.sql("SELECT count(*) FROM scan").fetchall() == [(2,)]
    with pytest.raises(pyarrow.ArrowException, match="only once"):
        pyarrow.table(scan)


@pytest.mark.parametrize(
    "column",
    [
        pyarrow.array,
        lambda it: pyarrow.array(["d4", *it], pyarrow.large_string())[1:],
        lambda it: pyarrow.array(it).dictionary_encode(),
        lambda it: pyarrow.chunked_array([it[:3], it[3:]]),
        polars.Series,
        lambda it: polars.Series(it, dtype=polars.Categorical),
        lambda it: polars.Series(it, dtype=polars.Object),
    ],
)
def test_names_and_keys_take_and_give_arrow(column):
    keys = [address and posname.key(address) for address in ADDRESSES]
    assert posname.names(column(TEXTS), errors="none") == ADDRESSES
    assert posname.keys(column(TEXTS), errors="none") == keys
    names = posname.names(column(TEXTS), errors="none", arrow=True)
    assert pyarrow.array(names).to_pylist() == list(names) == ADDRESSES
    assert polars.Series(posname.keys(names, errors="none", arrow=True)).to_list() == keys
    with pytest.raises(TypeError, match="item 1"):
        posname.names(column(TEXTS))


def test_other_columns():
    with pytest.raises(TypeError, match="item 0"):
        posname.names(pyarrow.array([1]))
    assert posname.keys(numpy.eye(2, dtype=int)[None]) == [
        posname.go.Board.from_numpy(numpy.eye(2, dtype=int)).key
    ]


def test_signed_keys_fit_sqlite(games):
    frame = polars.DataFrame(posname.scan(games, every_position=True, signed=True))
    keys = posname.keys(frame["address"], signed=True)
    assert (
        keys == frame["key"].to_list() == [posname.key(it, signed=True) for it in frame["address"]]
    )
    assert min(keys) < 0
    assert [key % 2**64 for key in keys] == posname.keys(frame["address"])
    assert sqlite3.connect(":memory:").execute("SELECT ?", [min(keys)]).fetchone() == (min(keys),)


def test_pyarrow_takes_a_batch(games):
    (batch,) = posname.read_batches(games, every_position=True)
    assert max(batch["key"]) >= 2**63
    assert pyarrow.table(batch)["key"].to_pylist() == batch["key"]


def test_a_value_in_a_data_frame_shows_as_its_address():
    values = [posname.parse(text) for text in ("e4 e5", "131W", "4k3/8/8/8/8/8/8/4K3 w - -")]
    frames = (
        pandas.DataFrame({"value": values}),
        polars.Series(values, dtype=polars.Object).to_frame(),
    )
    for frame in frames:
        for shown in repr(frame), frame._repr_html_():
            assert all(value.address in shown for value in values)
    assert "\n" in str(values[0])
    assert not hasattr(values[0], "__next__")


@pytest.mark.parametrize("count", [0, 2])
@pytest.mark.parametrize(
    "nulls",
    [
        lambda count: polars.Series([None] * count),
        lambda count: polars.Series([None] * count, dtype=polars.Categorical),
        lambda count: polars.Series([None] * count, dtype=polars.Int128),
        pyarrow.nulls,
        lambda count: pyarrow.chunked_array([pyarrow.nulls(count, pyarrow.float64())]),
    ],
)
def test_a_column_with_no_text(nulls, count):
    for call in posname.names, posname.keys:
        assert call(nulls(count), errors="none") == [None] * count
    for call in posname.chess.to_numpy, posname.go.to_numpy:
        assert len(call(nulls(0))) == 0
        with pytest.raises(TypeError, match="item 0"):
            call(nulls(1))


@pytest.mark.parametrize(
    "call", [posname.names, posname.keys, posname.chess.to_numpy, posname.go.to_numpy]
)
def test_a_stream_of_tables_is_refused_unread(call):
    reader = pyarrow.table({"moves": ["e4"]}).to_reader()
    with pytest.raises(TypeError, match="one column"):
        call(reader)
    assert len(reader.read_all()) == 1


def test_the_type_that_is_asked_for_is_given(games):
    names = posname.names(TEXTS, errors="none", arrow=True)
    words = pyarrow.dictionary(pyarrow.int32(), pyarrow.string())
    for kind in pyarrow.string(), pyarrow.large_string(), pyarrow.string_view(), words:
        array = pyarrow.array(names, type=kind)
        assert (array.type, array.to_pylist()) == (kind, ADDRESSES)
    keys = posname.keys(["e4"], arrow=True)
    assert pyarrow.array(keys, type=pyarrow.string()).to_pylist() == [str(key) for key in keys]
    scan = posname.scan(games)
    schema = pyarrow.schema([(name, pyarrow.string()) for name in scan.columns])
    assert pyarrow.RecordBatchReader.from_stream(scan, schema=schema).read_all().schema == schema
