"""Time posname beside python-chess and sgfmill, and check that their answers agree.

    POSNAME_TEST_DATA=FOLDER python py/bench/peers.py

It needs a release build, which `pip install .` makes.
"""

import itertools
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chess
import chess.pgn
from sgfmill import sgf, sgf_grammar

import posname

ROUNDS = 5
# A round repeats a quick call for this long, so that it meets the same noise as a slow one.
SECONDS = 0.2


def seconds_for(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    for count in itertools.count(1):
        call()
        if (elapsed := time.perf_counter() - start) >= SECONDS:
            return elapsed / count
    raise AssertionError


def compare(
    task: str, items: int, peer: Callable[[], object], **ours: Callable[[], object]
) -> None:
    """Print the best round of each, in microseconds an item."""
    rounds = [[seconds_for(call) for call in (peer, *ours.values())] for _ in range(ROUNDS)]
    theirs, *times = (min(column) / items * 1e6 for column in zip(*rounds, strict=True))
    print(f"{task} ({items:,} items): peer {theirs:.1f} µs")
    for label, each in zip(ours, times, strict=True):
        print(f"    {label:<12}{each:7.2f} µs{theirs / each:7.0f} times as fast")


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
    )


if __name__ == "__main__":
    data = Path(os.environ["POSNAME_TEST_DATA"])
    time_chess(max((data / "chess/exports").rglob("*.pgn"), key=lambda path: path.stat().st_size))
    problems = [data / "go/gokyo-shumyo", data / "go/xuanxuan-qijing"]
    time_go("SGF problems, one a file", [p for folder in problems for p in folder.rglob("*.sgf")])
    time_go("SGF books", list((data / "go/tasuki").rglob("*.sgf")))
