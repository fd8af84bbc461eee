//! Giving names: global ones, marks and nicknames.

use rusqlite::params;

use super::label::{Label, escape};
use super::language;
use super::target::{Head, Kind};
use crate::catalog::Catalog;
use crate::catalog::store::entry::Entry;
use crate::catalog::store::fault::{Fault, Result};
use crate::catalog::store::writer::Writer;
use crate::study::kept;
use crate::{Error, ErrorKind, Options, Tree, Value};

/// What to do when a name already stands for something else.
///
/// ```
/// use posname::catalog::IfTaken;
///
/// let mut catalog = posname::catalog::Catalog::in_memory();
/// let e4 = posname::Value::parse("chess/e4")?;
/// assert!(catalog.alias("The Immortal", &e4, None, IfTaken::Refuse).is_err());
/// catalog.alias("The Immortal", &e4, None, IfTaken::Replace)?;
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum IfTaken {
    /// Fail with [`ErrorKind::Taken`].
    #[default]
    Refuse,
    /// Let the name stand for the new thing.
    Replace,
}

impl Catalog {
    /// Gives a value a global name, or another spelling of one, and returns the name as it stands
    /// in an address. `language` is a BCP 47 tag.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// let e4 = posname::Value::parse("chess/e4")?;
    /// assert_eq!(catalog.alias("Best/1", &e4, Some("en"), Default::default())?, "Best%2F1");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text cannot be a name or a language, or the name is taken. That of a group or a
    /// player is never replaced: [`remove`](Self::remove) it first.
    pub fn alias(
        &mut self,
        name: &str,
        value: &Value,
        language: Option<&str>,
        if_taken: IfTaken,
    ) -> std::result::Result<String, Error> {
        let (label, entry) = (Label::new(name)?, Entry::of_value(value)?);
        let language = language.map(language::tag).transpose()?.unwrap_or_default();
        self.store.write(|writer| {
            let entry = writer.entry(&entry)?;
            Ok(writer.alias(&label, &language, entry, if_taken)?.text)
        })
    }

    /// Gives a value the current player's next number, and returns `PLAYER/NUMBER`.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// catalog.set_player(Some("joe"));
    /// assert_eq!(catalog.mark(&posname::Value::parse("chess/e4")?)?, "joe/1");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no player, or the player's name cannot be used.
    pub fn mark(&mut self, value: &Value) -> std::result::Result<String, Error> {
        self.mark_with(value, None)
    }

    /// As [`Self::mark`], but the mark also keeps the tags, comments and lines of the value's tree.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// catalog.set_player(Some("joe"));
    /// let game = posname::Tree::parse(r#"[White "Ann"] 1. e4 *"#)?;
    /// let mark = catalog.mark_with(&game.value(), Some(&game))?;
    /// assert!(catalog.own_tree(&mark)?.unwrap().tags().contains(&game.tags()[0]));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::mark`].
    pub fn mark_with(
        &mut self,
        value: &Value,
        tree: Option<&Tree>,
    ) -> std::result::Result<String, Error> {
        let (player, entry, text) =
            (self.player_label()?, Entry::of_value(value)?, text_to_keep(value, tree)?);
        self.store.write(|writer| {
            let (owner, entry) = (writer.claim(&player, Kind::Player)?, writer.entry(&entry)?);
            let number = writer.next_number(&player.folded)?;
            writer
                .db
                .run("INSERT INTO marks VALUES (?, ?, ?, ?)", (owner.id, number, entry, &text))?;
            Ok(format!("{}/{number}", owner.text))
        })
    }

    /// Gives a value a nickname of the current player's, and returns `PLAYER/NICKNAME`.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// catalog.set_player(Some("joe"));
    /// let e4 = posname::Value::parse("chess/e4")?;
    /// assert_eq!(catalog.nick("usual", &e4, Default::default())?, "joe/usual");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text cannot be a name, or the nickname is taken; and as for [`Self::mark`].
    pub fn nick(
        &mut self,
        name: &str,
        value: &Value,
        if_taken: IfTaken,
    ) -> std::result::Result<String, Error> {
        self.nick_with(name, value, None, if_taken)
    }

    /// As [`Self::nick`], with a tree that is kept as by [`Self::mark_with`].
    ///
    /// # Errors
    /// As for [`Self::nick`].
    pub fn nick_with(
        &mut self,
        name: &str,
        value: &Value,
        tree: Option<&Tree>,
        if_taken: IfTaken,
    ) -> std::result::Result<String, Error> {
        let (player, label) = (self.player_label()?, Label::new(name)?);
        let (entry, text) = (Entry::of_value(value)?, text_to_keep(value, tree)?);
        self.store.write(|writer| {
            let (owner, entry) = (writer.claim(&player, Kind::Player)?, writer.entry(&entry)?);
            writer.nick(&owner, &label, (entry, text.as_deref()), if_taken)
        })
    }

    fn player_label(&self) -> std::result::Result<Label, Error> {
        let player =
            self.player().ok_or_else(|| Error::malformed("there is no current player", 0))?;
        Label::new(player).map_err(|error| {
            Error::new(error.kind(), format_args!("choose another player: {error}"))
        })
    }
}

impl Writer<'_> {
    /// The row for a name of this kind, which is added if the name is free.
    pub(crate) fn claim(&self, label: &Label, kind: Kind) -> Result<Head> {
        if let Some(head) = self.existing(label, kind)? {
            return Ok(head);
        }
        let sql = "INSERT INTO names (folded, name, kind) VALUES (?, ?, ?)";
        let id = self.db.insert(sql, [&label.folded, &label.shown, kind.as_str()])?;
        Ok(Head { id, text: escape(&label.shown), kind })
    }

    /// The row for a name, or `None` if it is free. It is an error if the name is of another kind.
    pub(crate) fn existing(&self, label: &Label, kind: Kind) -> Result<Option<Head>> {
        let Some(head) = self.db.head(&label.folded)? else { return Ok(None) };
        let holder = match head.kind {
            _ if head.kind == kind => return Ok(Some(head)),
            Kind::Global => "a global name",
            Kind::Group => "a group",
            Kind::Player => "a player",
        };
        Err(Fault::new(ErrorKind::Taken, format_args!("'{}' is already {holder}", head.text)))
    }

    /// The entry that a global name stands for, and its address.
    pub(crate) fn holder(&self, name: &Head) -> Result<Option<(i64, String)>> {
        let sql = "SELECT entry, address FROM spellings JOIN entries ON entries.id = entry WHERE name = ?";
        self.db.first(sql, [name.id])
    }

    pub(crate) fn alias(
        &mut self,
        label: &Label,
        language: &str,
        entry: i64,
        if_taken: IfTaken,
    ) -> Result<Head> {
        let head = self.claim(label, Kind::Global)?;
        if let Some((held, address)) = self.holder(&head)?.filter(|(held, _)| *held != entry) {
            if if_taken == IfTaken::Refuse {
                return Err(taken(&head.text, &address));
            }
            self.db.run("DELETE FROM spellings WHERE name = ?", [head.id])?;
            self.release([(held,)]);
        }
        // A spelling with no language takes the first that is given, and is not added beside one.
        let row = params![head.id, language, entry];
        self.db.run(
            "UPDATE spellings SET language = ?2 WHERE name = ?1 AND language = '' AND entry = ?3",
            row,
        )?;
        self.db.run(
            "INSERT INTO spellings (name, language, entry) SELECT ?1, ?2, ?3
             WHERE NOT EXISTS (SELECT 1 FROM spellings WHERE name = ?1 AND (language = ?2 OR ?2 = ''))",
            row,
        )?;
        Ok(head)
    }

    pub(crate) fn nick(
        &mut self,
        owner: &Head,
        label: &Label,
        (entry, text): (i64, Option<&str>),
        if_taken: IfTaken,
    ) -> Result<String> {
        let full = |name: &str| format!("{}/{}", owner.text, escape(name));
        let sql = "SELECT nicknames.id, name, entry, address FROM nicknames JOIN entries ON entries.id = entry
                   WHERE owner = ? AND folded = ?";
        let Some((id, name, held, address)) =
            self.db.first::<(i64, String, i64, String)>(sql, (owner.id, &label.folded))?
        else {
            let sql =
                "INSERT INTO nicknames (owner, folded, name, entry, text) VALUES (?, ?, ?, ?, ?)";
            self.db.run(sql, (owner.id, &label.folded, &label.shown, entry, text))?;
            return Ok(full(&label.shown));
        };
        if held != entry && if_taken == IfTaken::Refuse {
            return Err(taken(&full(&name), &address));
        }
        // The same address given again, with no tree, loses none.
        let sql = "UPDATE nicknames SET entry = ?1, text = ifnull(?2, iif(entry = ?1, text, NULL))
                   WHERE id = ?3";
        self.db.run(sql, (entry, text, id))?;
        self.release([(held,)]);
        Ok(full(&name))
    }
}

/// A tree as text, if it is of this value and has tags or lines that the address lacks.
fn text_to_keep(value: &Value, tree: Option<&Tree>) -> std::result::Result<Option<String>, Error> {
    let says_more =
        |tree: &&Tree| !tree.tags().is_empty() || tree.richness() > 0 && !tree.is_plain();
    let text = tree.filter(says_more).map(kept::text_of).transpose()?;
    Ok(text.filter(|text| kept::read_as(text, value, &Options::default()).is_some()))
}

fn taken(name: &str, address: &str) -> Fault {
    Fault::new(ErrorKind::Taken, format_args!("'{name}' already names {address}"))
}
