import doctest
import inspect
import shutil
from pathlib import Path

import pytest

import posname

PACKAGES = [posname, posname.go, posname.chess, posname.burr, posname.catalog]
ROOT = Path(__file__).parents[2]
PAGES = {it.relative_to(ROOT).as_posix(): it.read_bytes() for it in ROOT.glob("docs/**/*.md")}
MANUAL = sorted(name for name, text in PAGES.items() if b"```pycon" in text)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def public():
    for package in PACKAGES:
        yield package.__name__, package
        for name in package.__all__:
            member = getattr(package, name)
            if inspect.isroutine(member) or type(member).__name__ in ("type", "ABCMeta"):
                yield f"{package.__name__}.{name}", member
            if inspect.isclass(member):
                for attribute, value in vars(member).items():
                    if not attribute.startswith("_") and hasattr(value, "__get__"):
                        yield f"{package.__name__}.{name}.{attribute}", getattr(member, attribute)
    yield "posname.Options", posname.Options


@pytest.mark.parametrize(
    ("name", "member"), list(public()), ids=lambda it: it if type(it) is str else ""
)
def test_is_documented_and_its_examples_run(name, member, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert member.__doc__
    text = inspect.cleandoc(member.__doc__)
    examples = doctest.DocTestParser().get_doctest(text, {"posname": posname}, name, None, 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples).failed == 0


@pytest.mark.parametrize("page", ["README.md", *MANUAL])
def test_the_manual_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples" / "chess", "examples/chess")
    text = (ROOT / page).read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "manual", None, 0)
    results = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0
