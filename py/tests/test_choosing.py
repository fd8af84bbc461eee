"""Filters, patterns, trees and books, beside python-chess and Polars; and items as inputs."""

import inspect
import io
import pickle

import chess
import chess.pgn
import chess.polyglot
import numpy
import polars
import pyarrow
import pytest

import posname

LICHESS = "chess/exports/lichess/lichess_2017_first2000.pgn"
GAMES = b"""[White "Ann"] 1. e4 c5 (1... e5 2. Nf3 (2. f4)) 2. Nf3 1-0
[White "Bo"] 1. d4 d5 1/2-1/2
"""
COUNT = 400


@pytest.fixture
def games(public_data):
    """A range of the public games, and python-chess's reading of it."""
    with open(public_data / LICHESS, encoding="utf-8") as file:
        return f"{public_data / LICHESS}:1-{COUNT}", [
            chess.pgn.read_game(file) for _ in range(COUNT)
        ]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.pgn").write_bytes(GAMES)
    return tmp_path / "a.pgn"


def numbers(things):
    return [int(thing.source.split(":")[1]) for thing in things]


def boards(game):
    yield (board := game.board())
    for move in game.mainline_moves():
        board.push(move)
        yield board


def material(board, colour):
    men = (
        board.pieces_mask(role, colour).bit_count() * chess.piece_symbol(role)
        for role in range(6, 0, -1)
    )
    return "".join(men).upper()


def test_filters_equal_python_chess(games):
    source, theirs = games
    cases = {
        ("WhiteElo>=1800", "blackelo<1900"): lambda it: (
            int(it["WhiteElo"]) >= 1800 and int(it["BlackElo"]) < 1900
        ),
        ("Opening~SICILIAN", "Result!=1-0"): lambda it: (
            "sicilian" in it["Opening"].lower() and it["Result"] != "1-0"
        ),
        ("ECO>=B20", "ECO<=C19"): lambda it: "B20" <= it["ECO"] <= "C19",
    }
    for where, holds in cases.items():
        expected = [number for number, game in enumerate(theirs, 1) if holds(game.headers)]
        assert expected and numbers(posname.read(source, where=where)) == expected


def test_patterns_equal_python_chess(games):
    source, theirs = games
    french = chess.BaseBoard("8/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/8")
    full = "KQRRBNNPPPPPPPP", "KQRRBBNPPPPPPPP"

    def has_french_pawns(board):
        return (
            board.pawns == french.pawns
            and board.pawns & board.occupied_co[1] == french.occupied_co[1]
        )

    def sides(board):
        return material(board, chess.WHITE), material(board, chess.BLACK)

    cases = [
        ("v".join(full), {}, lambda board: sides(board) == full),
        ("v".join(full), {"any_colour": True}, lambda board: sides(board) in (full, full[::-1])),
        ("kqq v k", {"partial": True}, lambda board: "QQ" in material(board, chess.WHITE)),
        (french.board_fen() + " w - - 0 1", {}, has_french_pawns),
        (
            "6k1/8/8/3N4/8/8/8/8",
            {"partial": True},
            lambda board: (
                board.king(chess.BLACK) == chess.G8 and str(board.piece_at(chess.D5)) == "N"
            ),
        ),
    ]
    first = [{} for _ in cases]
    for number, game in enumerate(theirs, 1):
        for ply, board in enumerate(boards(game)):
            for found, (_, _, holds) in zip(first, cases, strict=True):
                if number not in found and holds(board):
                    found[number] = ply
    for expected, (pattern, keywords, _) in zip(first, cases, strict=True):
        matches = posname.find(pattern, source, **keywords)
        assert (
            expected
            and dict(zip(numbers(matches), (it.ply for it in matches), strict=True)) == expected
        )


def test_polars_reproduces_the_tree_and_python_chess_reads_the_book(public_data, tmp_path):
    source, size = public_data / LICHESS, {"depth": 8, "min_games": 3}
    table = polars.DataFrame(posname.scan(source, moves=True, max_ply=7, tags=["Result"]))
    table = table.unique(["source", "key"], keep="first", maintain_order=True)
    table = table.group_by("key", "san").agg(polars.len(), (polars.col("Result") == "1-0").sum())
    counts = {(key, san): (games, wins) for key, san, games, wins in table.rows() if games >= 3}

    rows = posname.continuations("chess", source, **size)
    rows = [it for it in rows if it.move and "end" not in it.move]
    (tmp_path / "book.bin").write_bytes(posname.opening_book("chess", source, **size))
    with chess.polyglot.open_reader(tmp_path / "book.bin") as book:
        assert len(book) == len(rows) > 500
        for row in rows:
            *before, last = row.move.split()
            board = chess.Board()
            for san in before:
                board.push_san(san)
            assert counts[posname.key(board), last] == (row.games, row.white)
            weights = {board.san(entry.move): entry.weight for entry in book.find_all(board)}
            key = posname.key(board)
            assert weights == {san: it[0] for (at, san), it in counts.items() if at == key and san}
    tree = posname.opening_tree("chess", source, **size)
    assert (
        len(tree.nodes) == len(rows) + 1 and not chess.pgn.read_game(io.StringIO(tree.pgn())).errors
    )


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
@pytest.mark.parametrize("any_colour", [False, True])
def test_each_go_label_is_an_empty_point_of_its_own_board(public_data, any_colour):
    books = ["gokyo-shumyo", "xuanxuan-qijing", "archives/guanzipu.zip", "../near/problems.zip"]
    inputs = [public_data / "go" / book for book in books]
    scan = posname.scan(inputs, moves=True, variations=True, any_colour=any_colour, errors="none")
    table = polars.DataFrame(scan).filter(polars.col("point") != "pass")
    labelled = table.drop_nulls("row")
    assert len(labelled) > 0.995 * len(table) > 10_000
    for address, row, column in labelled.select("address", "row", "column").rows():
        assert posname.go.to_numpy([address], threads=1)[0, row, column] == 0


def test_the_label_of_a_side_problem_is_its_move():
    problem = b"(;SZ[19]AB[ib][jb][kb]AW[ic][jc][kc];B[ja])"
    first, after = polars.DataFrame(
        posname.scan(io.BytesIO(problem), moves=True, variations=True)
    ).to_dicts()
    board = posname.go.to_numpy([first["address"]])[0].copy()
    board[first["row"], first["column"]] = 1
    assert posname.go.Board.from_numpy(board, edges="near").address == after["address"]


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
def test_every_move_of_a_tree_has_a_row(public_data):
    source = public_data / "chess/repertoire"
    table = polars.DataFrame(posname.scan(source, moves=True, variations=True)).drop_nulls("san")
    moves = [
        (node.parent.position.address, node.name)
        for item in posname.read(source)
        for node in item.tree.nodes[1:]
    ]
    assert sorted(table.select("address", "san").rows()) == sorted(moves)
    for source, ply, line, address in table.select("source", "ply", "line", "address").rows()[::7]:
        assert next(posname.read(f"{source}:{ply}.{line}")).address == address


def test_samples_have_keys_results_and_tags(path):
    (batch,) = posname.chess.read_numpy(path, key=True, tags=["White"])
    table = polars.DataFrame(posname.scan(path, moves=True)).drop_nulls("san")
    assert batch["key"].tolist() == table["key"].to_list()
    assert batch["result"].tolist() == [1, 1, 1, 0, 0]
    assert batch["White"].tolist() == ["Ann"] * 3 + ["Bo"] * 2
    with pytest.raises(ValueError, match="name of the array"):
        posname.chess.read_numpy(path, tags=["move"])


@pytest.mark.parametrize("symmetry", range(8))
def test_a_symmetry_turns_boards_and_moves_together(symmetry):
    def batch(symmetry):
        game = io.BytesIO(b"(;SZ[9]RE[B+R];B[bc];W[gd];B[])")
        return next(posname.go.read_numpy(game, size=9, symmetry=symmetry, key=True))

    plain, turned = batch(0), batch(symmetry)
    expected = plain["boards"][:, :: -1 if symmetry & 2 else 1, :: -1 if symmetry & 1 else 1]
    assert numpy.array_equal(
        turned["boards"], expected.swapaxes(1, 2) if symmetry & 4 else expected
    )
    assert turned["boards"][2].flat[turned["move"][:2]].tolist() == [1, 2]
    assert (turned["move"][2], turned["result"][0]) == (81, -1)
    assert numpy.array_equal(turned["key"], plain["key"])


def test_items_values_and_columns_are_inputs(path):
    def rows(things, *columns):
        return (
            polars.DataFrame(posname.scan(things, moves=True, tags=columns)).drop("source").rows()
        )

    items = list(posname.read(path))
    addresses = polars.DataFrame(posname.scan(path))["address"]
    for same in items, pickle.loads(pickle.dumps(items)), [item.tree for item in items]:
        assert rows(same, "White") == rows(path, "White")
    for same in (
        addresses,
        addresses.to_pandas(),
        pyarrow.array(addresses),
        [it.value for it in items],
    ):
        assert rows(same) == rows(path)
    assert [it.source for it in posname.read(addresses)] == addresses.to_list()
    assert posname.find("1. d4", items, where="White=bo")[0].source == f"{path}:2:1"
    assert posname.names(items) == [posname.name(item.tree) for item in items] == list(addresses)
    assert posname.Tree(items[0]) == items[0].tree
    assert posname.Tree(items[1].value).lines[0].moves == ["d4", "d5"]
    positions = list(posname.read(path, every_position=True, variations=True))
    assert [it.address for it in posname.read(positions)] == [it.address for it in positions]

    wall = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]"
    one, other = posname.parse(wall + ")"), posname.parse(wall + "[gb])")
    assert posname.near([one, other])[0][:2] == (one.address, other.address)


def test_find_writes_whole_items_and_spares_its_inputs(path, tmp_path):
    posname.find("1. e4", path, output=tmp_path / "e4.pgn")
    assert (tmp_path / "e4.pgn").read_bytes().strip() == GAMES.splitlines()[0]
    with pytest.raises(posname.Error, match="one of the inputs"):
        posname.leaves(tmp_path / "e4.pgn", path, output=tmp_path / "e4.pgn")


def test_decks_and_sheets_take_an_order(tmp_path):
    book = "".join(f"(;GN[p{n}]RA[{n}]AB[cc]AW[dd];B[cd])" for n in (30, 4, 200)).encode()
    deck = posname.pack(io.BytesIO(book), title="GN", sort="-RA", limit=2)
    assert [item.tags["Title"] for item in posname.read(io.BytesIO(deck.data))] == ["p200", "p30"]
    assert "<b>1.</b> p4<" in posname.sheet(posname.read(io.BytesIO(book)), sort="RA")


def test_nodes_and_lines_pickle(path):
    merged = next(posname.read(path)).tree.merge("1. e4 e5 2. Nc3 *").tree
    for tree in merged, posname.Tree("(;AB[cc]AW[dd](;B[cd]C[Correct])(;B[dc];W[cd]))"):
        copy, nodes, lines = pickle.loads(pickle.dumps((tree, tree.nodes, tree.lines)))
        assert nodes == copy.nodes and [it.name for it in nodes] == [it.name for it in tree.nodes]
        assert [(it.moves, it.verdict) for it in lines] == [
            (it.moves, it.verdict) for it in tree.lines
        ]


@pytest.mark.parametrize("call", [posname.name, posname.scan, posname.Tree, posname.Catalog.parse])
def test_signatures_show_the_shared_keywords(call):
    assert set(posname.Options.__annotations__) <= set(inspect.signature(call).parameters)
