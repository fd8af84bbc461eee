"""Ctrl-C ends any wait."""

import os
import signal
import subprocess
import sys
import threading

import pyarrow
import pytest

import posname

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs signals and named pipes")


def interrupt(call):
    # A job that a shell started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        try:
            call()
        finally:
            timer.join()


@pytest.mark.parametrize("has_writer", [False, True])
@pytest.mark.parametrize(
    "call",
    [
        lambda pipe: list(posname.read(pipe)),
        lambda pipe: list(posname.read([pipe, pipe], errors="none")),
        lambda pipe: list(posname.read_batches(pipe, errors="none")),
        lambda pipe: list(posname.chess.read_numpy(pipe)),
        lambda pipe: pyarrow.RecordBatchReader.from_stream(posname.scan(pipe)).read_all(),
        lambda pipe: posname.Catalog().import_files(pipe, errors="none"),
        lambda pipe: posname.Catalog().restore(pipe),
    ],
)
def test_on_an_idle_pipe(call, has_writer, tmp_path, request):
    os.mkfifo(pipe := tmp_path / "pipe")
    if has_writer:
        writer = os.open(pipe, os.O_RDWR)
        request.addfinalizer(lambda: os.close(writer))
        os.write(writer, b"1. e4 *\n")
    interrupt(lambda: call(pipe))


def test_on_a_locked_catalogue():
    catalog = posname.Catalog(user="joe")
    catalog.mark("e4")
    # A lock holds only against other processes.
    script = """if True:
        import sqlite3, sys
        (db := sqlite3.connect(sys.argv[1])).execute("BEGIN IMMEDIATE")
        print(flush=True)
        sys.stdin.read()
    """
    command = [sys.executable, "-c", script, catalog.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline()
        interrupt(lambda: catalog.mark("d4"))
    assert catalog.mark("c4") == "joe/2"
