"""Human names for addresses, and an index of the positions in stored games and problems.

>>> posname.Catalog(":memory:")["The Immortal"][-1].san
'Be7#'
"""

from ._catalog import Catalog
from ._results import Imported, Name, Removed, Stored, Verdict

__all__ = ["Catalog", "Imported", "Name", "Removed", "Stored", "Verdict"]
