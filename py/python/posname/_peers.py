"""Other libraries' objects, wherever ours go. None of those libraries is imported here."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from ._arguments import wrong_type
from ._errors import IllegalMoveError, MalformedError

if TYPE_CHECKING:
    import chess
    import chess.pgn

    from ._item import Item
    from ._tree import Tree
    from ._value import Value

Readable: TypeAlias = Union[str, "Value", "Item", "Tree", "chess.Board", "chess.pgn.GameNode"]

# Where pandas and Polars turn a cell into text in order to show it.
_PRINTERS = ("pandas.io.formats.", "polars.dataframe._html")


def is_a(thing: object, module: str, name: str) -> bool:
    """Nothing can be of a class whose module has not been imported."""
    kind = getattr(sys.modules.get(module), name, None)
    return isinstance(kind, type) and isinstance(thing, kind)


def readable(thing: Any) -> object:
    """What we hold as its handle, python-chess's board or game as text, and the rest as it is."""
    if is_a(thing, "posname", "Item"):
        thing = thing._good_value()
    elif is_a(thing, "posname", "Tree"):
        thing = thing.value
    if is_a(thing, "posname", "Value"):
        return vars(thing)["_handle"]
    if is_a(thing, "chess", "Board"):
        return fen_of(thing)
    if is_a(thing, "chess.pgn", "GameNode"):
        return pgn_of(thing)
    return thing


def fen_of(board: chess.Board) -> str:
    if not hasattr(board, "uci_variant"):
        raise wrong_type("board", "a python-chess Board", board)
    if board.uci_variant != "chess":
        variant = board.uci_variant
        raise MalformedError(f"only standard chess and Chess960 have names, and this is {variant}")
    # Shredder's letters say that it is Chess960. Polyglot's key wants X-FEN's en passant square.
    return board.fen(shredder=board.chess960, en_passant="xfen")


def pgn_of(game: chess.pgn.GameNode | chess.Board) -> str:
    """The main line through a node, or the moves that led to a board."""
    board = game.end().board() if hasattr(game, "end") else game
    fen_of(board)
    if not all(board.move_stack):
        raise IllegalMoveError("a game with a null move has no name")
    moves = " ".join(move.uci() for move in board.move_stack)
    return f'[FEN "{fen_of(board.root())}"]\n{moves} *'


def is_shown_in_a_table() -> bool:
    """Whether the caller's caller is printing a DataFrame. Those offer no hook, and call `str`."""
    frame = sys._getframe(1).f_back
    if frame is None:
        return False
    module, function = frame.f_globals.get("__name__", ""), frame.f_code.co_name
    return module.startswith(_PRINTERS) or (module.startswith("polars.") and function == "__str__")
