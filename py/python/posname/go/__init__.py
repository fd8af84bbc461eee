"""Go problems and positions, named by Herman Hiddema's code.

>>> board = posname.go.Board("(;SZ[19]AB[qq]AW[pp])")
>>> board.address
'go/441---C-R'
"""

from ._arrays import names
from ._board import Board, PointMap
from ._fields import Colour, Point
from ._tensors import read_numpy, to_numpy

__all__ = ["Board", "Colour", "Point", "PointMap", "names", "read_numpy", "to_numpy"]
