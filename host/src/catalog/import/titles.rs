//! The global names that tables give. Of the chess lines that share one, the shortest gets it.

use std::collections::{HashMap, HashSet};

use crate::catalog::names::give::IfTaken;
use crate::catalog::names::label::{Label, fold};
use crate::catalog::names::language;
use crate::catalog::names::target::{Head, Kind};
use crate::catalog::store::entry::Entry;
use crate::catalog::store::fault::Result;
use crate::catalog::store::writer::{Kept, Writer};
use crate::{Error, Value};

/// The name in a row, and its language or `""`.
pub(super) struct Title {
    pub(super) label: Label,
    language: String,
}

impl Title {
    /// Takes the name out of a row's tags.
    pub(super) fn take(
        tags: &mut Vec<(String, String)>,
    ) -> std::result::Result<Option<Self>, Error> {
        let column =
            |heading: &str| tags.iter().position(|(name, _)| name.eq_ignore_ascii_case(heading));
        let language = column("lang").or(column("language")).map(|at| language::tag(&tags[at].1));
        let language = language.transpose()?.unwrap_or_default();
        let Some(at) = column("name") else { return Ok(None) };
        Ok(Some(Self { label: Label::new(&tags.remove(at).1)?, language }))
    }
}

#[derive(Default)]
pub(super) struct Titles {
    /// The global names that this import has added.
    added: HashSet<i64>,
    /// For a name and the entry that has it, what [`rival_plies`] found. Finding that again for each
    /// row would take quadratic time.
    rivals: HashMap<(i64, i64), Option<usize>>,
}

impl Titles {
    /// Gives the title to a stored row if it should have it, and says whether the name is new.
    pub(super) fn give(
        &mut self,
        writer: &mut Writer<'_>,
        title: &Title,
        entry: &Entry,
        kept: &Kept,
        if_taken: IfTaken,
    ) -> Result<bool> {
        let Title { label, language } = title;
        let Some(head) = writer.existing(label, Kind::Global)? else {
            self.added.insert(writer.alias(label, language, kept.entry, IfTaken::Refuse)?.id);
            return Ok(true);
        };
        // Importing a table again does not undo what the user has renamed since.
        if !kept.is_new && !self.added.contains(&head.id) && if_taken == IfTaken::Refuse {
            return Ok(false);
        }
        let if_taken =
            match (self.rival(writer, &head, label, kept.entry)?, plies(entry.item.value())) {
                (Some(rival), Some(own)) if rival <= own => return Ok(false),
                (Some(_), Some(_)) => IfTaken::Replace,
                _ => if_taken,
            };
        writer.alias(label, language, kept.entry, if_taken).map(|_| false)
    }

    fn rival(
        &mut self,
        writer: &Writer<'_>,
        name: &Head,
        label: &Label,
        own: i64,
    ) -> Result<Option<usize>> {
        let Some((holder, address)) = writer.holder(name)? else { return Ok(None) };
        let key = (name.id, holder);
        if holder == own {
            // This row may be what makes the holder a rival to later ones.
            self.rivals.remove(&key);
            return Ok(None);
        }
        if let Some(&plies) = self.rivals.get(&key) {
            return Ok(plies);
        }
        let plies = rival_plies(writer, holder, &address, label)?;
        self.rivals.insert(key, plies);
        Ok(plies)
    }
}

/// The length of the chess line that has a name, if a table calls it so.
fn rival_plies(
    writer: &Writer<'_>,
    entry: i64,
    address: &str,
    label: &Label,
) -> Result<Option<usize>> {
    let mut is_so_called = false;
    let sql = "SELECT title FROM items WHERE entry = ? AND title NOT NULL";
    writer.db.scan(sql, [entry], |(title,): (String,)| {
        is_so_called = fold(&title) == label.folded;
        Ok(!is_so_called)
    })?;
    Ok(plies(&Value::parse(address)?).filter(|_| is_so_called))
}

fn plies(value: &Value) -> Option<usize> {
    value.chess_game().map(|game| game.steps().len())
}
