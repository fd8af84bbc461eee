"""A program that was written against the release keeps working."""

import json
import runpy
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "tests" / "released" / "python"
RELEASED = json.loads((FOLDER / "signatures.json").read_text())
TODAY = runpy.run_path(str(FOLDER / "signatures.py"))["describe"]()


def breaks(old, new):
    """How parameters have changed, apart from new ones that an old call cannot notice."""
    in_order = [it for it in old if it.startswith(("POSITIONAL", "FIELD"))]
    found = [f"lost or changed: {it}" for it in old if it not in new]
    found += [f"newly required: {it}" for it in new if it not in old and is_required(it)]
    if new[: len(in_order)] != in_order:
        found.append("the order has changed")
    return found


def is_required(parameter):
    return "=" not in parameter and not parameter.startswith(("VAR_", "FIELD"))


def test_nothing_released_has_gone():
    assert len(RELEASED) > 300
    assert [name for name in RELEASED if name not in TODAY] == []


def test_released_calls_take_what_they_took():
    changes = {name: breaks(old, TODAY.get(name, old)) for name, old in RELEASED.items()}
    assert {name: found for name, found in changes.items() if found} == {}


@pytest.mark.parametrize(
    "new",
    [
        ["POSITIONAL_OR_KEYWORD a"],
        ["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=2"],
        ["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=1", "KEYWORD_ONLY c"],
        ["POSITIONAL_OR_KEYWORD c=0", "POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=1"],
    ],
)
def test_each_kind_of_break_is_noticed(new):
    old = ["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=1"]
    assert breaks(old, new)
    assert not breaks(old, [*old, "KEYWORD_ONLY c=0"])
