"""Six-piece burrs, named by Bill Cutler's LL format and Jürg von Känel's piece numbers.

>>> pieces = posname.burr.known()["L5 Notchable"]
>>> pieces.solutions()[0].address
'burr/50501135442002201133442622226060'
"""

from ._assembly import Assembly, Orientation, PieceSet, Step
from ._many import Census, SummaryLine, census, known, similar, summary
from ._piece import Piece

__all__ = [
    "Assembly",
    "Census",
    "Orientation",
    "Piece",
    "PieceSet",
    "Step",
    "SummaryLine",
    "census",
    "known",
    "similar",
    "summary",
]
