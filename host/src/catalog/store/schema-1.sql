-- Version 1 of the catalogue. A released version is never edited: a change is a new version
-- and a migration.

-- Each address that anything below refers to. A Go game's address is its last position, so
-- `main_line` keeps its moves, as SGF.
CREATE TABLE entries (
    id        INTEGER PRIMARY KEY,
    key       INTEGER NOT NULL,
    address   TEXT NOT NULL,
    main_line TEXT
) STRICT;
CREATE INDEX entries_by_key ON entries (key);

-- Which entries may hold a position. Keys are short, so each hit is checked by replaying.
CREATE TABLE positions (
    key   INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    PRIMARY KEY (key, entry)
) STRICT, WITHOUT ROWID;

-- What was imported. `tags` is a JSON list of pairs. A table's row also has its name as `title`,
-- and the address of its last position as `ending`. A loose item is kept without a group.
CREATE TABLE items (
    id     INTEGER PRIMARY KEY,
    entry  INTEGER NOT NULL REFERENCES entries,
    digest BLOB NOT NULL,
    tags   TEXT NOT NULL,
    source TEXT,
    title  TEXT,
    ending TEXT,
    loose  INTEGER NOT NULL,
    UNIQUE (entry, digest)
) STRICT;
CREATE INDEX items_by_ending ON items (ending) WHERE ending IS NOT NULL;

-- The one namespace. `folded` is the form in which names are compared.
CREATE TABLE names (
    id     INTEGER PRIMARY KEY,
    folded TEXT NOT NULL UNIQUE,
    name   TEXT NOT NULL,
    kind   TEXT NOT NULL CHECK (kind IN ('global', 'group', 'player'))
) STRICT;

-- A global name has a row for each of its languages, in the order given. '' is no language.
CREATE TABLE spellings (
    id       INTEGER PRIMARY KEY,
    name     INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    language TEXT NOT NULL COLLATE NOCASE,
    entry    INTEGER NOT NULL REFERENCES entries,
    UNIQUE (name, language)
) STRICT;
CREATE INDEX spellings_by_entry ON spellings (entry);

CREATE TABLE members (
    owner  INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number > 0),
    item   INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    PRIMARY KEY (owner, number),
    UNIQUE (item, owner)
) STRICT, WITHOUT ROWID;

CREATE TABLE marks (
    owner  INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    number INTEGER NOT NULL CHECK (number > 0),
    entry  INTEGER NOT NULL REFERENCES entries,
    PRIMARY KEY (owner, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX marks_by_entry ON marks (entry);

CREATE TABLE nicknames (
    id     INTEGER PRIMARY KEY,
    owner  INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    folded TEXT NOT NULL,
    name   TEXT NOT NULL,
    entry  INTEGER NOT NULL REFERENCES entries,
    UNIQUE (owner, folded)
) STRICT;
CREATE INDEX nicknames_by_entry ON nicknames (entry);

-- The last number given under a name. It outlives the group or player, so none is given twice.
CREATE TABLE counters (
    folded TEXT PRIMARY KEY,
    last   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
