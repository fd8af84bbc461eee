"""The vectors that every language reads."""

from pathlib import Path

FOLDER = Path(__file__).parents[2] / "tests" / "vectors"
INPUTS = FOLDER / "inputs"


def rows(path):
    lines = (FOLDER / path).read_text(encoding="utf-8").splitlines()
    table = [line.split("\t") for line in lines if not line.startswith("#")]
    assert table
    return table
