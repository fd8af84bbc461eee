import subprocess
import sys
from pathlib import Path

import pandas

EXAMPLES = Path(__file__).parents[2] / "examples" / "python"


def test_the_dask_recipe_on_a_local_cluster(tmp_path):
    files = {
        "a.pgn": "1. e4 e5 *\n1. d4 *\n1. e5 *\n",
        "b.txt": "chess/8/13\n441---C-R\n",
        "c.sgf": "(;AB[qq]AW[pp])(;AB[cq]AW[dp])",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, EXAMPLES / "dask_dedupe.py", "unique", *files]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert sorted(pandas.read_parquet(tmp_path / "unique").itertuples(index=False, name=None)) == [
        ("chess/6", 1, "a.pgn:2"),
        ("chess/8/13", 2, "a.pgn:1"),
        ("go/441---C-R", 3, "b.txt:2"),
    ]
