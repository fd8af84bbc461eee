"""Time posname beside its peers, and check that their answers agree.

    POSNAME_TEST_DATA=FOLDER python py/bench/peers.py

It needs a release build, which `pip install .` makes. On a busy machine, pass `--processor-time`,
and read only the rows for one thread.
"""

import io
import itertools
import os
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal

import chess
import chess.pgn
import numpy
import polars
import rust_pgn_reader_python_binding as rust_pgn
from sgfmill import sgf, sgf_grammar, sgf_moves

import posname

ROUNDS = 5
# A round repeats a quick call for this long, so that it meets the same noise as a slow one.
SECONDS = 0.2
CLOCK = time.process_time if "--processor-time" in sys.argv else time.perf_counter


def seconds_for(call: Callable[[], object]) -> float:
    start = CLOCK()
    for count in itertools.count(1):
        call()
        if (elapsed := CLOCK() - start) >= SECONDS:
            return elapsed / count
    raise AssertionError


def compare(
    task: str, items: int, peer: Callable[[], object], **ours: Callable[[], object]
) -> None:
    """Print the best round of each, in microseconds an item."""
    rounds = [[seconds_for(call) for call in (peer, *ours.values())] for _ in range(ROUNDS)]
    theirs, *times = (min(column) / items * 1e6 for column in zip(*rounds, strict=True))
    print(f"{task} ({items:,} items): peer {theirs:.3f} µs")
    for label, each in zip(ours, times, strict=True):
        print(f"    {label:<12}{each:7.3f} µs{theirs / each:8.2f} times as fast")


def addresses(paths: list[Path], threads: int | None = None) -> list[str]:
    batches = posname.read_batches(paths, threads=threads)
    return [address for batch in batches for address in batch["address"]]


def read_games(path: Path) -> list[chess.pgn.Game]:
    with path.open(encoding="utf-8") as file:
        return list(iter(lambda: chess.pgn.read_game(file), None))


def time_chess(path: Path) -> None:
    games = read_games(path)
    assert addresses([path]) == [posname.chess.Game.from_python_chess(g).address for g in games]
    fens = [
        p.fen for game in games[:100] for p in posname.chess.Game.from_python_chess(game).positions
    ]
    assert posname.names(fens) == [posname.name(chess.Board(fen).epd()) for fen in fens]
    count = len(games)
    del games  # The garbage collector would keep visiting them, at the peer's cost.
    compare(
        "FEN to name, beside Board(fen).epd()",
        len(fens),
        lambda: [chess.Board(fen).epd() for fen in fens],
        name=lambda: [posname.name(fen) for fen in fens],
        names=lambda: posname.names(fens),
    )

    def skim() -> None:
        with path.open(encoding="utf-8") as file:
            while chess.pgn.read_game(file):
                pass

    compare(
        "PGN file to names, beside read_game",
        count,
        skim,
        one_thread=lambda: addresses([path], threads=1),
        all_cores=lambda: addresses([path]),
    )


def time_go(task: str, paths: list[Path]) -> None:
    def parse() -> list[Any]:
        trees = (tree for p in paths for tree in sgf_grammar.parse_sgf_collection(p.read_bytes()))
        return [sgf.Sgf_game.from_coarse_game_tree(tree) for tree in trees]

    compare(
        f"{task} to names, beside sgfmill's parse",
        len(addresses(paths)),
        parse,
        one_thread=lambda: addresses(paths, threads=1),
        all_cores=lambda: addresses(paths),
        scan_on_one=lambda: polars.DataFrame(posname.scan(paths, threads=1)),
    )


def time_columns(path: Path) -> None:
    def by_batches() -> polars.DataFrame:
        batches = posname.read_batches(path, every_position=True, threads=1)
        types = {"key": polars.UInt64}
        return polars.concat(polars.DataFrame(it, schema_overrides=types) for it in batches)

    def by_scan(moves: bool) -> polars.DataFrame:
        return polars.DataFrame(posname.scan(path, every_position=True, moves=moves, threads=1))

    table = by_batches()
    assert table.rows() == by_scan(True).select(table.columns).rows()
    compare(
        "Positions to Polars on one thread, beside read_batches",
        len(table),
        by_batches,
        scan=lambda: by_scan(False),
        with_moves=lambda: by_scan(True),
    )
    time_planes(table["address"].head(10_000))


def time_planes(names: polars.Series) -> None:
    fens = [posname.chess.Position(name).fen for name in names]

    def by_python_chess() -> Any:
        men = [(role, colour) for colour in chess.COLORS for role in chess.PIECE_TYPES]
        masks = [[board.pieces_mask(*it) for it in men] for board in map(chess.Board, fens)]
        ranks = numpy.array(masks, "<u8").view(numpy.uint8)
        return numpy.unpackbits(ranks, bitorder="little").reshape(-1, 12, 8, 8)

    assert numpy.array_equal(by_python_chess(), posname.chess.to_numpy(names))
    compare(
        "Chess planes on one thread, beside Board(fen) and its bitboards",
        len(fens),
        by_python_chess,
        from_names=lambda: posname.chess.to_numpy(names, threads=1),
        from_fens=lambda: posname.chess.to_numpy(fens, threads=1),
    )


def time_samples(task: str, texts: list[str], clocks: bool) -> None:
    """The peer is given the games ready cut, and we read them from a file."""

    def peer() -> Any:
        return rust_pgn.parse_games_from_strings(texts, num_threads=1)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        path.write_text("\n\n".join(texts), encoding="utf-8")

        def ours(form: Literal["planes", "squares"]) -> Iterator[dict[str, Any]]:
            return posname.chess.read_numpy(path, form=form, clocks=clocks, threads=1)

        def column(name: str) -> Any:
            form: Literal["planes", "squares"] = "planes" if name == "planes" else "squares"
            return numpy.concatenate([batch[name] for batch in ours(form)])

        (theirs,) = peer().chunks
        boards = numpy.delete(theirs.boards, theirs.position_offsets[1:] - 1, axis=0)
        assert numpy.array_equal(column("squares"), boards)
        codes = numpy.arange(1, 13).reshape(12, 1, 1)
        assert numpy.array_equal(column("planes"), boards[:, None] == codes)
        moves = 64 * theirs.from_squares.astype(int) + theirs.to_squares
        assert numpy.array_equal(column("move"), moves)
        if clocks:
            assert numpy.array_equal(column("clock"), theirs.clocks, equal_nan=True)
            assert numpy.array_equal(column("eval"), theirs.evals, equal_nan=True)
        compare(
            f"{task} on one thread, beside rust_pgn_reader_python_binding",
            len(boards),
            peer,
            squares=lambda: deque(ours("squares"), maxlen=0),
            planes=lambda: deque(ours("planes"), maxlen=0),
            planes_kept=lambda: list(ours("planes")),
        )


def with_clocks(text: str) -> str:
    """The game with a clock after every move, as Lichess now writes them."""
    game = chess.pgn.read_game(io.StringIO(text))
    assert game
    for ply, node in enumerate(game.mainline()):
        node.set_clock(max(600 - ply, 0))
    return str(game)


def time_go_boards(archive: Path) -> None:
    book = "".join(str(item.text) for item in itertools.islice(posname.read(archive), 100)).encode()

    def replay(see: Callable[[Any], object]) -> None:
        for tree in sgf_grammar.parse_sgf_collection(book):
            board, moves = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_coarse_game_tree(tree))
            for colour, point in moves:
                see(board)
                if point:
                    board.play(*point, colour)

    def ours() -> list[Any]:
        return [batch["boards"] for batch in posname.go.read_numpy(io.BytesIO(book), threads=1)]

    theirs: list[Any] = []
    replay(lambda board: theirs.append(posname.go.Board.from_sgfmill(board).to_numpy()))
    assert numpy.array_equal(theirs, numpy.concatenate(ours()))
    task = "Go boards on one thread, beside sgfmill's replay alone"
    compare(task, len(theirs), lambda: replay(id), read_numpy=ours)


if __name__ == "__main__":
    data = Path(os.environ["POSNAME_TEST_DATA"])
    games = max((data / "chess/exports").rglob("*.pgn"), key=lambda path: path.stat().st_size)
    time_chess(games)
    time_columns(games)
    texts = [str(item.text) for item in posname.read(games)]
    time_samples("PGN to boards and moves", texts, clocks=False)
    time_samples("The same with clocks", [with_clocks(text) for text in texts], clocks=True)
    time_go_boards(data / "go/archives/tengen.tgz")
    problems = [data / "go/gokyo-shumyo", data / "go/xuanxuan-qijing"]
    time_go("SGF problems, one a file", [p for folder in problems for p in folder.rglob("*.sgf")])
    time_go("SGF books", list((data / "go/tasuki").rglob("*.sgf")))
