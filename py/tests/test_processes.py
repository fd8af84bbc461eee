"""One catalogue in several processes."""

import contextlib
import multiprocessing
import os
import tempfile
import threading
from pathlib import Path

import pytest

import posname

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]


@contextlib.contextmanager
def child(work):
    """Fork, and give a function that has the child run the generator `work` to its next yield."""
    ours, theirs = multiprocessing.Pipe()
    if (pid := os.fork()) == 0:
        try:
            ours.close()
            steps = work()
            while theirs.recv():
                try:
                    theirs.send(next(steps))
                except Exception as error:
                    theirs.send(repr(error))
        finally:
            os._exit(0)
    theirs.close()
    try:
        yield lambda: ours.send(True) or ours.recv()
    finally:
        ours.send(False)
        os.waitpid(pid, 0)


@pytest.fixture
def catalog(tmp_path):
    with posname.Catalog(tmp_path / "c.db", user="joe") as catalog:
        catalog.mark("e4")
        yield catalog


@pytest.mark.parametrize("inherits", [False, True])
def test_a_child_keeps_its_writes_when_the_parent_closes(catalog, inherits):
    def work():
        own = catalog if inherits else posname.Catalog(catalog.path, user="joe")
        yield own.mark("d4")
        yield own.mark("c4")

    with child(work) as step:
        assert step() == "joe/2"
        assert catalog.mark("h4") == "joe/3"
        catalog.close()
        assert step() == "joe/4"
    assert len(posname.Catalog(catalog.path).list("joe")) == 4


def test_each_side_keeps_a_catalogue_in_memory():
    catalog = posname.Catalog(":memory:", user="joe")
    catalog.mark("e4")
    with child(lambda: iter([catalog.mark("d4")])) as step:
        assert step() == catalog.mark("c4") == "joe/2"


def test_a_fork_waits_for_other_threads(catalog):
    marks, stop = [], threading.Event()

    def keep_marking():
        while not stop.is_set():
            marks.append(catalog.mark("d4"))

    (thread := threading.Thread(target=keep_marking)).start()
    try:
        for _ in range(5):
            with child(lambda: iter([catalog.mark("c4")])) as step:
                marks.append(step())
    finally:
        stop.set()
        thread.join()
    assert sorted(marks) == sorted(name.text for name in catalog.list("joe")[1:])


def test_a_child_that_is_forked_during_an_endless_call_refuses(catalog, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.pgn")
    (thread := threading.Thread(target=catalog.import_files, args=[pipe])).start()

    def work():
        yield posname.Catalog(catalog.path).mark("d4")

    with pipe.open("w") as games:
        with child(work) as step:
            answer = step()
        games.write('[Event "Late"] 1. h4 *')
    thread.join()
    assert "forked during a long call" in answer
    assert len(catalog.list("Late")) == 1


@pytest.mark.parametrize("protected", ["file", "folder"])
def test_a_reader_that_cannot_write_follows_the_owner(protected):
    # Only its maker may enter pytest's own folder.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "c.db")

        @contextlib.contextmanager
        def owner():
            path.parent.chmod(0o777)
            with contextlib.suppress(FileNotFoundError):
                path.chmod(0o666)
            with posname.Catalog(path, user="joe") as catalog:
                yield catalog
            (path if protected == "file" else path.parent).chmod(0o555)

        def work():
            if os.getuid() == 0:
                os.setuid(65534)
            reader = posname.Catalog(path, read_only=True)
            while True:
                yield len(reader.list("joe")), len(reader.find("1. d4"))

        with owner() as catalog:
            catalog.mark("e4")
        os.utime(path, (0, 0))
        games = Path(folder, "games.pgn")
        with child(work) as step:
            assert step() == (1, 0)
            with owner() as catalog:
                games.write_text("".join(f'[Round "{n}"] 1. d4 *\n' for n in range(500)))
                catalog.import_files(games)
                catalog.mark("c4")
            assert step() == (2, 500)
        assert sorted(os.listdir(folder)) == ["c.db", "games.pgn"]
        path.parent.chmod(0o700)
