import pytest

import posname
from posname import burr, chess, go
from vectors import INPUTS, rows

ERRORS = {
    "malformed": posname.MalformedError,
    "illegal": posname.IllegalMoveError,
    "ambiguous": posname.AmbiguousMoveError,
    "impossible": posname.ImpossibleError,
}
SIDES = {"T": "top", "R": "right", "B": "bottom", "L": "left", "-": "none"}


@pytest.mark.parametrize(("grid", "sides", "code", "any_colour"), rows("go_canonical.tsv"))
def test_go_canonical(grid, sides, code, any_colour):
    edges = ",".join(SIDES[side] for side in sides)
    board = go.Board.from_rows(grid.split("/"), edges=edges)
    assert board.address == f"go/{code}"
    assert board.replace(any_colour=True).address == f"go/{any_colour}"
    assert go.names([board.to_numpy()], edges=edges) == [f"go/{code}"]
    for text in board.sgf(), board.diagram():
        assert posname.name(text) == f"go/{code}"
    assert eval(repr(board)).stones == board.stones


@pytest.mark.parametrize(("text", "written"), rows("go_read.tsv"))
def test_go_read(text, written):
    if written == "error":
        with pytest.raises(posname.Error):
            go.Board(f"go/{text}")
    else:
        assert repr(go.Board(text)) == f"posname.go.Board('{written}')"


@pytest.mark.parametrize(("fen", "name", "moves"), rows("chess_positions.tsv"))
def test_chess_positions(fen, name, moves):
    position = chess.Position(fen)
    assert position.address == posname.name(name) == f"chess/{name}"
    assert [move.uci for move in position.legal_moves] == moves.split()
    for index, move in enumerate(position.legal_moves):
        for spelling in index, move.uci, move.san, move.descriptive:
            assert chess.Move(position, spelling).index == index


@pytest.mark.parametrize(
    ("address", "expected"), rows("chess_addresses.tsv") + rows("chess_descriptive.tsv")
)
def test_chess_addresses(address, expected):
    if expected in ERRORS:
        with pytest.raises(ERRORS[expected]):
            posname.name(address)
    else:
        assert posname.name(address) == posname.parse(address).address == expected


@pytest.mark.parametrize(("ll", "pieces", "code", "af_line"), rows("burr_assemblies.tsv"))
def test_burr_assemblies(ll, pieces, code, af_line):
    assembly = burr.Assembly(ll)
    assert assembly.pieces == tuple(map(int, pieces.split()))
    assert assembly.apart_code == code
    assert assembly.af_line() == af_line
    assert assembly.address == posname.name(af_line) == f"burr/{af_line.split()[0]}"


@pytest.mark.parametrize("row", rows("burr_pieces.tsv"), ids=lambda row: row[0])
def test_burr_pieces(row):
    name, numbers, length, *counts = row
    pieces = burr.PieceSet(map(int, numbers.split()), length=int(length))
    solutions = pieces.solutions()
    assert [len(pieces.assemblies()), len(solutions), solutions[0].level] == list(map(int, counts))
    assert burr.known()[name] == pieces == posname.parse(pieces.xmpuzzle())


@pytest.mark.filterwarnings("ignore::posname.ReadWarning")
@pytest.mark.parametrize(("file", "expected"), rows("inputs/expected.tsv"))
@pytest.mark.filterwarnings("ignore::posname.KeywordWarning")
def test_input_files(file, expected):
    addresses = [None if word == "error" else word for word in expected.split()]
    items = list(posname.read(INPUTS / file, to_move=True, errors="none"))
    assert [item.address for item in items] == addresses
    assert [item.error is None for item in items] == [item.value is not None for item in items]
    (batch,) = posname.read_batches(INPUTS / file, to_move=True, errors="none")
    assert batch["address"] == addresses
    assert batch["source"] == [f"{INPUTS / file}:{n + 1}" for n in range(len(addresses))]


@pytest.mark.parametrize(
    ("game", "column", "options"),
    [
        ("go", 1, {}),
        ("go", 2, {"any_colour": True}),
        ("go", 3, {"to_move": True}),
        ("chess", 1, {}),
        ("chess", 2, {"final": True}),
    ],
)
def test_public_files(public_data, monkeypatch, game, column, options):
    monkeypatch.chdir(public_data)
    expected = {row[0]: row[column] for row in rows(public_data / game / "expected.tsv")}
    files = dict.fromkeys(source.rpartition(":")[0] for source in expected)
    items = posname.read(files, errors="none", **options)
    found = {item.source: item.address or "error" for item in items}
    assert {source: found.get(source) for source in expected} == expected
