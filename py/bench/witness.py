"""Time the search for a witness on one thread, and have python-chess replay each that it finds.

    POSNAME_TEST_DATA=FOLDER python py/bench/witness.py [SET...]

It needs a release build, which `pip install .` makes. Times are processor times.
"""

import csv
import os
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import chess

import posname
from posname.chess import Game, Position

DATA = Path(os.environ["POSNAME_TEST_DATA"]) / "chess"


def _puzzles() -> list[str]:
    lines = [
        line
        for path in sorted(DATA.glob("puzzles/*.csv"))
        for line in path.read_text().splitlines()
    ]
    return [row[1] for row in csv.reader(lines) if row[1] != "FEN"]


def _last_positions() -> list[str]:
    items = posname.read(DATA / "exports/lichess/lichess_2017_first2000.pgn")
    return [item.value.end.fen for item in items if isinstance(item.value, Game)]


def _texel(label: str) -> list[str]:
    lines = (DATA / "retro/Texel.out.923").read_text().splitlines()
    return [line.split(label)[0] for line in lines if label in line]


SETS: dict[str, Callable[[], list[str]]] = {
    "puzzles": _puzzles,
    "games": _last_positions,
    "legal": lambda: _texel(" legal:"),
    "illegal": lambda: _texel(" illegal:"),
}


def _replay(witness: Game, fen: str) -> int:
    board = chess.Board()
    for move in witness.uci:
        board.push_uci(move)
    if board.epd() != chess.Board(fen).epd():
        sys.exit(f"{witness.address} does not reach {fen}")
    return board.ply()


def _measure(title: str) -> None:
    verdicts: Counter[str] = Counter()
    seconds, plies = [], []
    for fen in SETS[title]():
        start = time.process_time()
        verdict = Position(fen).check()
        seconds.append(time.process_time() - start)
        verdicts[verdict.status] += 1
        if verdict.witness is not None:
            plies.append(_replay(verdict.witness, fen))
    times = f"mean {statistics.mean(seconds) * 1000:.0f} ms, most {max(seconds):.2f} s"
    print(f"{title}: {dict(verdicts)}; {times}; median {statistics.median(plies or [0])} plies")


for title in sys.argv[1:] or SETS:
    _measure(title)
