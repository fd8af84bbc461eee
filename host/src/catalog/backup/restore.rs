//! Reading an export back.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use rusqlite::ErrorCode;

use super::line::{ItemLine, Line, VERSION};
use crate::base::text::Place;
use crate::catalog::names::label::{Label, fold};
use crate::catalog::names::language;
use crate::catalog::names::target::Kind;
use crate::catalog::store::entry::Entry;
use crate::catalog::store::fault::{Fault, Result};
use crate::catalog::store::writer::{Details, Writer};
use crate::catalog::{Catalog, IfTaken};
use crate::read::decode::Unpacked;
use crate::study::kept;
use crate::{Error, ErrorKind, Value, limits};

/// Room for the largest item, even if JSON has to escape much of it.
const LINE_BYTES: usize = 2 * limits::ITEM_BYTES;

const CLEAR: &str = "DELETE FROM counters; DELETE FROM members; DELETE FROM names;
    DELETE FROM items; DELETE FROM positions; DELETE FROM entries;";

impl Catalog {
    /// Makes the catalogue the same as the one that wrote `export`, which errors will call `path`.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// let mut backup = Vec::new();
    /// catalog.export(&mut backup)?;
    /// catalog.restore(std::io::Cursor::new(backup), "backup", Default::default())?;
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::Taken`] if this one is not as new, unless it is to be replaced. Otherwise, if
    /// the export is bad or cut short. The catalogue is then as it was.
    pub fn restore(
        &mut self,
        export: impl Read + Send + 'static,
        path: &str,
        if_taken: IfTaken,
    ) -> std::result::Result<(), Error> {
        let mut lines = Lines::open(export, path)?;
        let mut as_new = Vec::new();
        Self::in_memory().export(&mut as_new)?;
        self.store.write(|writer| {
            // A longer export fails as soon as it has filled this buffer.
            let mut present = vec![0; as_new.len()];
            if if_taken == IfTaken::Refuse
                && (writer.db.export(&mut present[..]).is_err() || present != as_new)
            {
                return Err(Fault::new(
                    ErrorKind::Taken,
                    "restoring would discard what the catalogue holds",
                ));
            }
            writer.db.0.execute_batch(CLEAR)?;
            loop {
                match lines.next()? {
                    Some(Line::End { lines: stated }) => break lines.check_count(stated)?,
                    Some(line) => writer.restore(line).map_err(|fault| lines.blame(fault))?,
                    None => return Err(lines.error("the export is cut short").into()),
                }
            }
            lines
                .next()?
                .map_or(Ok(()), |_| Err(lines.error("this follows the end of the export").into()))
        })
    }
}

struct Lines<'a> {
    reader: BufReader<Box<dyn Read + Send>>,
    path: &'a str,
    number: u64,
    /// The lines so far that are not blank.
    count: u64,
    version: u32,
}

impl<'a> Lines<'a> {
    /// Reads as far as the first line, so that a wrong file creates no catalogue.
    fn open(export: impl Read + Send + 'static, path: &'a str) -> std::result::Result<Self, Error> {
        let unpacked = Unpacked::new(Box::new(export));
        let stream = unpacked.map_err(|error| Error::from(error).in_path(path))?.into_text(None);
        let mut lines =
            Self { reader: BufReader::new(stream), path, number: 0, count: 0, version: 0 };
        match lines.next() {
            Ok(Some(Line::Catalog { version: version @ 1..=VERSION })) => {
                Ok(Self { version, ..lines })
            }
            Ok(Some(Line::Catalog { version })) => Err(lines.error(format_args!(
                "this export has version {version}, and needs a newer posname"
            ))),
            Err(error) if error.kind() == ErrorKind::Io => Err(error),
            _ => Err(lines.error("this is not an export of a catalogue")),
        }
    }

    fn next(&mut self) -> std::result::Result<Option<Line>, Error> {
        let mut bytes = Vec::new();
        while bytes.trim_ascii().is_empty() {
            bytes.clear();
            self.number += 1;
            let read = self.reader.by_ref().take(LINE_BYTES as u64).read_until(b'\n', &mut bytes);
            match read.map_err(|error| self.locate(error.into()))? {
                0 => return Ok(None),
                LINE_BYTES => {
                    return Err(self.locate(Error::limit("the length of this line", LINE_BYTES)));
                }
                _ => {}
            }
        }
        self.count += 1;
        serde_json::from_slice(&bytes).map(Some).map_err(|error| self.error(error))
    }

    /// Checks what the last line says of those before it.
    fn check_count(&self, stated: Option<u64>) -> std::result::Result<(), Error> {
        let found = self.count - 1;
        match stated {
            None if self.version == 1 => Ok(()),
            Some(stated) if stated == found => Ok(()),
            Some(stated) => Err(self.error(format_args!(
                "the export was written with {stated} lines before this one, and has {found}"
            ))),
            None => Err(self.error("this line has lost its count of lines")),
        }
    }

    fn locate(&self, error: Error) -> Error {
        error.at(Place { line: self.number, column: 1 }).in_file(Some(&self.path.into()))
    }

    fn error(&self, message: impl std::fmt::Display) -> Error {
        self.locate(Error::malformed(message, 0))
    }

    fn blame(&self, fault: Fault) -> Fault {
        match fault {
            Fault::Refused(error) => self.locate(error).into(),
            Fault::Database(error)
                if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) =>
            {
                self.error("this number is below 1, or is given twice").into()
            }
            fault => fault,
        }
    }
}

impl Writer<'_> {
    fn restore(&mut self, line: Line) -> Result<()> {
        match line {
            Line::Catalog { .. } | Line::End { .. } => {
                Err(Error::malformed("a second export begins here", 0).into())
            }
            Line::Group { name } => self.claim(&Label::stored(&name)?, Kind::Group).map(drop),
            Line::Player { name } => self.claim(&Label::stored(&name)?, Kind::Player).map(drop),
            Line::Counter { name, last } => self.use_numbers(&fold(&name), last.max(0)),
            Line::Item(item) => self.restore_item(item),
            Line::Address { address } => {
                self.entry_at(&address).map(|entry| self.release([(entry,)]))
            }
            Line::Global { name, language, address } => {
                let language =
                    language.as_deref().map(language::tag).transpose()?.unwrap_or_default();
                let entry = self.entry_at(&address)?;
                self.alias(&Label::stored(&name)?, &language, entry, IfTaken::Refuse).map(drop)
            }
            Line::Mark { player, number, address, tree } => {
                let owner = self.numbering(&player, Kind::Player, number)?;
                let row = (owner, number, self.entry_at(&address)?, tree);
                self.db.run("INSERT INTO marks VALUES (?, ?, ?, ?)", row).map(drop)
            }
            Line::Nickname { player, name, address, tree } => {
                let (owner, entry) =
                    (self.claim(&Label::stored(&player)?, Kind::Player)?, self.entry_at(&address)?);
                self.nick(&owner, &Label::stored(&name)?, (entry, tree.as_deref()), IfTaken::Refuse)
                    .map(drop)
            }
        }
    }

    fn restore_item(&mut self, line: ItemLine) -> Result<()> {
        let ItemLine { address, main_line, title, source, tags, groups, loose, tree, trees } = line;
        let mut entry = Entry::of_value(&Value::parse(&address)?)?;
        if main_line.is_some() {
            entry = Entry::stored(entry.address, main_line)?;
        }
        for text in tree.iter().chain(trees.iter().map(|(_, text)| text)) {
            kept::read(text, entry.main_line.is_some(), &Default::default())?;
        }
        let title = title.map(|title| Label::stored(&title)).transpose()?.map(|label| label.shown);
        let is_loose = loose || groups.is_empty();
        let item = self.new_item(&entry, &Details { tags, source, title, is_loose, tree: None })?;

        let mut owners = BTreeMap::new();
        if is_loose {
            owners.insert(None, None);
        }
        for (group, number) in groups {
            let owner = self.numbering(&group, Kind::Group, number)?;
            self.db.run("INSERT INTO members VALUES (?, ?, ?)", [owner, number, item])?;
            owners.insert(Some(group), Some(owner));
        }
        for (group, text) in trees {
            let Some(owner) = owners.remove(&group) else {
                let message = "a tree here is given twice, or for a group that the item is not in";
                return Err(Error::malformed(message, 0).into());
            };
            self.db.insert_tree(item, owner, &text, entry.is_game())?;
        }
        let Some(shared) = tree else { return Ok(()) };
        owners
            .into_values()
            .try_for_each(|owner| self.db.insert_tree(item, owner, &shared, entry.is_game()))
    }

    fn entry_at(&mut self, address: &str) -> Result<i64> {
        self.entry(&Entry::of_value(&Value::parse(address)?)?)
    }

    /// The id of a group or player, whose `number` is now used.
    fn numbering(&self, name: &str, kind: Kind, number: i64) -> Result<i64> {
        let label = Label::stored(name)?;
        self.use_numbers(&label.folded, number)?;
        Ok(self.claim(&label, kind)?.id)
    }
}
