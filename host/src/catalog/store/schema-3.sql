-- From version 2 of the catalogue to version 3.

-- An item has a tree for each group that it was imported into, which goes with that membership,
-- and one with no `owner` for what was imported into none. A tree is stored before its member is.
ALTER TABLE trees RENAME TO shared_trees;
CREATE TABLE trees (
    id    INTEGER PRIMARY KEY,
    item  INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    owner INTEGER,
    text  TEXT NOT NULL,
    UNIQUE (item, owner),
    FOREIGN KEY (item, owner) REFERENCES members (item, owner)
        ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- Version 2 did not note which import brought what, so each keeps all that it showed.
INSERT INTO trees (item, owner, text)
    SELECT item, NULL, text FROM shared_trees JOIN items ON items.id = item WHERE loose
    UNION ALL SELECT item, owner, text FROM shared_trees JOIN members USING (item);
DROP TABLE shared_trees;

-- The game or problem that was marked or nicknamed, as PGN or SGF, if it said more than its address.
ALTER TABLE marks ADD COLUMN text TEXT;
ALTER TABLE nicknames ADD COLUMN text TEXT;
