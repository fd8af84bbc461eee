//! The last named position of a game, which classifies its opening.

use std::collections::HashMap;

use super::holders::read_tags;
use crate::catalog::Catalog;
use crate::catalog::colours::twin;
use crate::catalog::names::label::escape;
use crate::catalog::store::entry::ending;
use crate::{Error, Item, Value};

/// The positions that have a global name or end a table's line. It holds them in memory, so any
/// number of threads may classify games with it.
///
/// ```
/// use posname::catalog::{Catalog, IfTaken};
///
/// let (mut catalog, options) = (Catalog::in_memory(), Default::default());
/// catalog.alias("Sicilian", posname::parse("1. e4 c5", &options)?.value(), None, IfTaken::Refuse)?;
/// let game = posname::parse("1. e4 c5 2. Nf3 d6", &options)?;
/// let deepest = catalog.named_positions(None)?.deepest(&game)?.unwrap();
/// assert_eq!((deepest.name.as_str(), deepest.ply), ("Sicilian", 2));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct NamedPositions {
    by_address: HashMap<String, Labels>,
}

#[derive(Clone, Debug, Default)]
struct Labels {
    global: Option<String>,
    lines: Vec<Line>,
}

#[derive(Clone, Debug)]
struct Line {
    address: String,
    name: String,
    tags: Vec<(String, String)>,
}

/// A game's last named position. [`NamedPositions`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deepest {
    /// The number of moves that lead to it.
    pub ply: u32,
    /// Its global name, or else the name of a table's line that ends there.
    pub name: String,
    /// The other cells of that line's row, such as its ECO code.
    pub tags: Vec<(String, String)>,
}

impl Catalog {
    /// Reads every named position, with global names chosen as [`Self::names`] orders them.
    ///
    /// # Errors
    /// If `language` is no BCP 47 tag, or the catalogue cannot be read.
    pub fn named_positions(&self, language: Option<&str>) -> Result<NamedPositions, Error> {
        const LINES: &str = "SELECT ending, address, title, tags FROM items
            JOIN entries ON entries.id = entry
            WHERE ending IS NOT NULL AND title IS NOT NULL ORDER BY entry, items.id";
        const GLOBAL: &str =
            "SELECT address FROM entries WHERE id IN (SELECT entry FROM spellings) ORDER BY id";
        let (mut by_address, globals) = self.store.read(|db| {
            let mut by_address = HashMap::<String, Labels>::new();
            db.each(LINES, [], |(ending, address, title, tags): (_, _, String, String)| {
                let line = Line { address, name: escape(&title), tags: read_tags(&tags)? };
                by_address.entry(ending).or_default().lines.push(line);
                Ok(())
            })?;
            Ok((by_address, db.all::<(String,)>(GLOBAL, [])?))
        })?;
        for (address,) in globals {
            let value = Value::parse(address)?;
            let best = self.names(&value, language)?.into_iter().next();
            let global = &mut by_address.entry(ending(&value)?).or_default().global;
            *global = global.take().or(best.map(|name| name.text));
        }
        let mut twins = HashMap::new();
        for (address, labels) in by_address.iter().filter(|(address, _)| address.starts_with("go/"))
        {
            if let Some(twin) = twin(&Value::parse(address)?)? {
                twins.insert(twin.address()?, labels.clone());
            }
        }
        twins.extend(by_address);
        Ok(NamedPositions { by_address: twins })
    }
}

impl NamedPositions {
    /// The last position of an item's main line that has a name, however the game got there.
    ///
    /// # Errors
    /// If a position has no address.
    pub fn deepest(&self, item: &Item) -> Result<Option<Deepest>, Error> {
        let (mut last, mut walk) = (None, item.main_line());
        while let Some(stop) = walk.next() {
            if let Some(labels) = self.by_address.get(&stop.value.address()?) {
                last = Some((stop.spot.ply, labels));
            }
        }
        let Some((ply, Labels { global, lines })) = last else { return Ok(None) };

        // Of several lines that end there, the one that the game followed is best.
        let played = item.value().to_game().map(|game| {
            let mut game = game.into_owned();
            game.truncate(ply as usize);
            game.address()
        });
        let followed = lines.iter().find(|line| Some(&line.address) == played.as_ref());
        let line = followed.or(lines.first());
        let name = global.clone().or(line.map(|line| line.name.clone()));
        let tags = line.map(|line| line.tags.clone()).unwrap_or_default();
        Ok(name.map(|name| Deepest { ply, name, tags }))
    }
}
