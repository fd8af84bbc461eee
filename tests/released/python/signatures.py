"""Describe the public side of the posname that is installed, as JSON.

python signatures.py > signatures.json
"""

import dataclasses
import inspect
import json
import typing

import posname

PACKAGES = [posname, posname.go, posname.chess, posname.burr, posname.catalog]
# Those that give a class its syntax: indexing, `len`, `in`, `with` and order.
OPERATORS = {"__getitem__", "__len__", "__contains__", "__enter__", "__exit__", "__lt__"}


def parameters(call: typing.Any) -> list[str]:
    """Each as `KIND name` or `KIND name=default`."""
    return [
        f"{it.kind.name} {it.name}" + ("" if it.default is it.empty else f"={it.default!r}")
        for it in inspect.signature(call).parameters.values()
    ]


def members(kind: type) -> dict[str, list[str]]:
    """What a class has of its own, or from its bases in this package."""
    found: dict[str, list[str]] = {}
    for base in kind.__mro__:
        if base is not kind and not base.__name__.startswith("_") and base.__name__ != "Immutable":
            found[f"<base {base.__name__}>"] = []
        if not base.__module__.startswith("posname"):
            continue
        for name in [*inspect.get_annotations(base), *vars(base)]:
            if name.startswith("_") and name not in OPERATORS and name != "__init__":
                continue
            member = getattr(kind, name, None)
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            found[f"{name}()" if is_method else name] = parameters(member) if is_method else []
    if dataclasses.is_dataclass(kind):
        found["<fields>"] = [f"FIELD {field.name}" for field in dataclasses.fields(kind)]
    return found


def describe() -> dict[str, list[str]]:
    """Each public name, with its parameters if it is called."""
    found: dict[str, list[str]] = {}
    for package in PACKAGES:
        for name in package.__all__:
            member, path = getattr(package, name), f"{package.__name__}.{name}"
            if inspect.isroutine(member):
                found[f"{path}()"] = parameters(member)
                continue
            found[path] = []
            if inspect.isclass(member) and member.__module__.startswith("posname"):
                found |= {f"{path}.{key}": value for key, value in members(member).items()}
    return found


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(it)}" for name, it in sorted(describe().items()))
    print("{\n" + ",\n".join(lines) + "\n}")
