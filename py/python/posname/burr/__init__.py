"""Six-piece burrs, named by Bill Cutler's LL format and Jürg von Känel's piece numbers.

>>> pieces = posname.burr.known()["L5 Notchable"]
>>> pieces.solutions()[0].address
'burr/50501135442002201133442622226060'
"""

from ._assembly import Assembly, Orientation, PieceSet, Step
from ._census import Census, census, merge_shards
from ._design import Buildable, search
from ._instructions import Instruction, Instructions
from ._many import SummaryLine, known, similar, summary
from ._piece import Piece

__all__ = [
    "Assembly",
    "Buildable",
    "Census",
    "Instruction",
    "Instructions",
    "Orientation",
    "Piece",
    "PieceSet",
    "Step",
    "SummaryLine",
    "census",
    "known",
    "merge_shards",
    "search",
    "similar",
    "summary",
]
