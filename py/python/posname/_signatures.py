"""Shared keywords, shown in each signature that takes them.

Type checkers read `**options: Unpack[Options]`, but `help` and a notebook's completion do not.
"""

import inspect
from types import FunctionType

from ._arguments import Options
from ._picture import Style

_SHARED = {"Unpack[Options]": Options, "Unpack[Style]": Style}


def spell_out_keywords(member: object) -> None:
    """Do so for a function, or for the methods of a class."""
    for function in vars(member).values() if isinstance(member, type) else [member]:
        if isinstance(function, FunctionType):
            for name, annotation in function.__annotations__.items():
                if isinstance(annotation, str) and annotation in _SHARED:
                    _spell_out(function, name, _SHARED[annotation])


def _spell_out(function: FunctionType, rest: str, keywords: type) -> None:
    signature = inspect.signature(function)
    own = [parameter for name, parameter in signature.parameters.items() if name != rest]
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=...)
        for name in keywords.__annotations__
        if name not in signature.parameters
    ]
    vars(function)["__signature__"] = signature.replace(parameters=[*own, *shared])
