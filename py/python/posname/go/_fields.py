"""What a board has besides its stones, and checks on what callers give for it."""

from typing import Literal, TypeAlias, TypedDict

from .._arguments import integer, wrong_type

Colour: TypeAlias = Literal["b"] | Literal["w"]
Point: TypeAlias = tuple[int, int]
"""A row and a column, from 0 at the top left."""


class Fields(TypedDict, total=False):
    edges: str
    to_move: Colour | None
    ko: Point | None
    goal: str | None
    rules: str | None
    any_colour: bool


DEFAULTS: Fields = {
    "edges": "top,right,bottom,left",
    "to_move": None,
    "ko": None,
    "goal": None,
    "rules": None,
    "any_colour": False,
}


def checked_fields(fields: Fields) -> Fields:
    """The fields with their defaults, once their names and types are right."""
    for name, value in fields.items():
        if name not in DEFAULTS:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value is None and DEFAULTS.get(name) is None:
            continue
        if name == "ko":
            checked_point(value)
        elif not isinstance(value, wanted := bool if name == "any_colour" else str):
            raise wrong_type(name, f"a {wanted.__name__}", value)
    return DEFAULTS | fields


def checked_point(point: object) -> Point:
    if not isinstance(point, tuple) or len(point) != 2:
        raise wrong_type("a point", "a (row, column) tuple", point)
    limit = 1 << 30
    return integer("row", point[0], -limit, limit), integer("column", point[1], -limit, limit)
