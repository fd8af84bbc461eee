"""Name the items of many files on a Dask cluster, and keep one row for each address.

    python dask_dedupe.py OUTPUT FILE... [--scheduler tcp://HOST:8786]

OUTPUT becomes a folder of Parquet files with `address`, `copies` and one `source`. Every worker
needs posname, and must see the files at the same paths. Without a scheduler, the cluster is local.
"""

import argparse
import sys

import dask.dataframe
import pandas
import pyarrow
from distributed import Client

import posname

COLUMNS = {"address": "string", "source": "string"}


def name_file(path: str) -> pandas.DataFrame:
    # Dask already runs a task on each core.
    items = pyarrow.table(posname.scan(path, errors="none", threads=1))
    for error in items["error"].drop_null():
        print(error, file=sys.stderr)
    return items.select(list(COLUMNS)).drop_null().to_pandas().astype(COLUMNS)


def deduplicate(files: list[str], output: str) -> None:
    items = dask.dataframe.from_map(name_file, files, meta=COLUMNS)
    # With `split_out`, no single worker has to hold all the addresses.
    groups = items.groupby("address").source.agg(["count", "min"], split_out=len(files))
    table = groups.rename(columns={"count": "copies", "min": "source"}).reset_index()
    table.to_parquet(output, write_index=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output")
    parser.add_argument("files", nargs="+")
    parser.add_argument("--scheduler")
    arguments = parser.parse_args()
    local = {} if arguments.scheduler else {"dashboard_address": None}
    with Client(arguments.scheduler, **local):
        deduplicate(arguments.files, arguments.output)
