"""Chess positions and games, named by Tom Ritchford's scheme.

>>> game = posname.chess.Game("1. e4 e5 2. Nf3")
>>> game.address
'chess/8/13/26'
"""

from ._arrays import read_numpy, to_numpy
from ._game import Game
from ._position import Move, Position
from ._verdict import Verdict

__all__ = ["Game", "Move", "Position", "Verdict", "read_numpy", "to_numpy"]
