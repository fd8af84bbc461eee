-- From version 1 of the catalogue to version 2.

-- An item's variations, comments and solution, as SGF or PGN. A bare game has no row.
CREATE TABLE trees (
    item INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    text TEXT NOT NULL
) STRICT;
