-- As `positions`, for the positions of a tree that are not those of its entry. It follows from
-- the trees, so the first write that finds it lacking makes it. It needs version 3.
CREATE TABLE variations (
    key  INTEGER NOT NULL,
    tree INTEGER NOT NULL REFERENCES trees ON DELETE CASCADE,
    PRIMARY KEY (key, tree)
) STRICT, WITHOUT ROWID;
CREATE INDEX variations_by_tree ON variations (tree);
