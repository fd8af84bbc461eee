//! One item as it stands in its file.

use std::any::Any;
use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::extension;
use super::source::Source;
use crate::base::text::Place;
use crate::formats::Format;
use crate::formats::framing::Outline;
use crate::formats::pgn::{PlainGame, read_clocks};
use crate::formats::table;
use crate::model::clock::Clock;
use crate::model::tags::{FILE_TAG, GameResult, SharedTags, fill_tag};
use crate::{Error, ErrorKind, Item, Options, Plies, Spot, Tree};

/// The bytes of one item and where they came from. Reading it is the costly part, and any thread
/// may do that.
///
/// ```
/// let record = posname::read::Reader::open("../examples/chess/games.pgn", None)?.item(2)?;
/// assert_eq!(record.source().unwrap(), "../examples/chess/games.pgn:2");
/// assert!(record.read(&Default::default())?.is_game());
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) path: Option<Arc<str>>,
    pub(super) number: u64,
    pub(super) spot: Option<Spot>,
    pub(super) place: Place,
    pub(super) format: Format,
    pub(super) bytes: Vec<u8>,
    pub(super) outline: Arc<dyn Outline>,
    /// If the record is a name, the tags of the item that it now stands for.
    pub(super) looked_up_tags: Option<SharedTags>,
}

impl Record {
    /// The file, or `None` for text given directly.
    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// Which of its input's items this is, from 1, counting those that cannot be read.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The ply, if the record stands for one position, as `PATH:N:PLY` does.
    pub fn ply(&self) -> Option<u32> {
        self.spot.map(|spot| spot.ply)
    }

    /// `PATH:N` or `PATH:N:PLY`, or `None` for text given directly.
    pub fn source(&self) -> Option<String> {
        self.source_at(None).map(|source| source.to_string())
    }

    /// The record of one of the item's positions, as `PATH:N:PLY` gives it.
    #[must_use]
    pub fn at(self, spot: Spot) -> Self {
        Self { spot: Some(spot), ..self }
    }

    /// The source of one of the item's positions, or with no spot its own.
    pub fn source_at(&self, spot: Option<Spot>) -> Option<Source<'_>> {
        Some(Source { path: self.path()?, number: self.number, spot: spot.or(self.spot) })
    }

    /// The format of the input.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The item's bytes, which are UTF-8 unless they are SGF or a part of a deck.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads the item.
    ///
    /// # Errors
    /// If it cannot be named. The error has the path, line and column.
    pub fn read(&self, options: &Options) -> Result<Item, Error> {
        let located = |error| self.locate(error);
        let mut item = match self.spot {
            None if options.variations => self.read_with_tree(options).map_err(located)?,
            _ => self.outline.read(&self.bytes, options).map_err(located)?,
        };
        if let Some(spot) = self.spot {
            item = self.position_of(&item, spot, options)?;
        }
        if !item.warnings.is_empty() {
            item.warnings = item.warnings.drain(..).map(|warning| self.locate(warning)).collect();
        }
        Ok(item)
    }

    fn read_with_tree(&self, options: &Options) -> Result<Item, Error> {
        let (mut item, tree) =
            self.outline.read_with_tree(&self.bytes, options, &uncut(options))?;
        item.tree = tree.map(|tree| Box::new(self.completed(tree, options)));
        Ok(item)
    }

    fn position_of(&self, item: &Item, spot: Spot, options: &Options) -> Result<Item, Error> {
        if spot.line == 0
            && let Some(position) = item.at_ply(spot.ply)
        {
            return Ok(position);
        }
        let tree = self.uncut_tree(options).ok();
        let value = tree.as_ref().and_then(|tree| Some(tree.node_at(spot)?.value()));
        let missing =
            || self.error(ErrorKind::Malformed, format_args!("this item has no ply {spot}"));
        value.map(|value| item.with_position(value)).ok_or_else(missing)
    }

    /// Reads the item with its variations, comments and tags.
    ///
    /// ```
    /// let record = posname::read::Reader::open("../examples/go/corner-problems.sgf", None)?.item(1)?;
    /// assert!(record.tree(&Default::default())?.is_go_problem());
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it cannot be named, or is a burr. A bad variation is no error, but one of the tree's faults.
    pub fn tree(&self, options: &Options) -> Result<Tree, Error> {
        match self.spot {
            Some(_) => self.read(options)?.plain_tree().map_err(|error| self.locate(error)),
            None => self.uncut_tree(options),
        }
    }

    fn uncut_tree(&self, options: &Options) -> Result<Tree, Error> {
        let options = &Options { moves_only: false, ..options.clone() };
        let tree = self.outline.tree(&self.bytes, &uncut(options));
        Ok(self.completed(tree.map_err(|error| self.locate(error))?, options))
    }

    /// The tree with its tags, and with the places of its faults.
    fn completed(&self, mut tree: Tree, options: &Options) -> Tree {
        tree.options.max_ply = options.max_ply;
        if !options.moves_only || self.format != Format::Pgn {
            tree.set_tags(self.tags());
        }
        // Each place is counted from the last, as there may be very many.
        tree.faults.sort_by_key(Error::offset);
        let (mut place, mut passed) = (self.place, 0);
        for fault in &mut tree.faults {
            let offset = fault.offset().min(self.bytes.len());
            (place, passed) = (place.after(&self.bytes[passed..], offset - passed), offset);
            *fault = self.attribute(fault.clone().at(place));
        }
        tree
    }

    /// The PGN tags, the text properties of an SGF tree's first node, or the other cells of a row, in
    /// their order.
    pub fn tags(&self) -> Vec<(String, String)> {
        self.looked_up_tags.as_deref().cloned().unwrap_or_else(|| self.outline.tags(&self.bytes))
    }

    /// Whether it could be a name. A bad game in a file is none.
    pub(crate) fn may_be_name(&self) -> bool {
        self.path.is_none() || self.format == Format::List
    }

    /// The tags and, unless they have one, `File`: the name of the file, with no folder or extension.
    pub fn tags_and_file(&self) -> Vec<(String, String)> {
        let mut tags = self.tags();
        fill_tag(&mut tags, FILE_TAG, self.path().map_or("", extension::stem));
        tags
    }

    /// A title for an item whose tags give none: `book 3` for `book.sgf:3`, and `Gokyo 12` for
    /// `Gokyo/12.sgf:1`. It is empty for text that is in no file.
    pub fn title_by_place(&self) -> String {
        let Some(path) = self.path().filter(|&path| path != "-") else { return String::new() };
        let stem = extension::stem(path);
        let folder = path.rsplit(std::path::is_separator).nth(1).map(extension::stem);
        let folder = folder.filter(|_| !stem.contains(char::is_alphabetic));
        let is_numbered_file = self.number == 1 && stem.ends_with(|it: char| it.is_ascii_digit());
        let number = (!is_numbered_file).then(|| self.number.to_string());
        [folder, Some(stem), number.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn result(&self) -> Option<GameResult> {
        match &self.looked_up_tags {
            Some(tags) => GameResult::of(tags),
            None => self.outline.result(&self.bytes),
        }
    }

    /// As [`Self::standalone`], as a string.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.standalone()).into_owned()
    }

    /// The item as it was, in UTF-8, with what it needs to be read alone or among others: the size
    /// of the book that it was cut from, or the `*` that ends a game.
    pub fn standalone(&self) -> Cow<'_, [u8]> {
        self.outline.standalone(&self.bytes)
    }

    /// As [`Self::text`], but a table's row is under a header, so that it can be read alone.
    #[doc(hidden)]
    pub fn text_with_header(&self) -> String {
        self.row().map(table::Row::sure_header).unwrap_or_default() + &self.text()
    }

    /// An error that points at the start of this record.
    pub fn error(&self, kind: ErrorKind, message: impl fmt::Display) -> Error {
        self.locate(Error::new(kind, message))
    }

    /// Gives an error the path, line and column of its offset in this record.
    pub fn locate(&self, error: Error) -> Error {
        let place = self.place.after(&self.bytes, error.offset());
        self.attribute(error.at(place))
    }

    fn attribute(&self, error: Error) -> Error {
        match &self.path {
            Some(path) => error.in_file(Some(path)),
            None => error.in_text(&self.bytes),
        }
    }

    /// The clocks of the main line of `item`, which was read from it. The last ones may be left out.
    pub(crate) fn clocks(&self, item: &Item) -> Vec<Clock> {
        match item.value().chess_game() {
            Some(game) if Clock::may_be_in(&self.bytes) => {
                read_clocks(&*self.outline, &self.bytes, game, item.options())
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn plain_game(&self, options: &Options) -> Option<PlainGame<'_>> {
        PlainGame::of(&*self.outline, &self.bytes, options).filter(|_| self.spot.is_none())
    }

    /// The header as it was written, if the record is a row of a table that has one.
    pub(crate) fn header_line(&self) -> Option<&[u8]> {
        self.row()?.header_line()
    }

    /// Whether it stands for text that could not be cut into items.
    pub(super) fn is_unframed(&self) -> bool {
        (&*self.outline as &dyn Any).is::<Error>()
    }

    pub(crate) fn is_written_from_tree(&self) -> bool {
        self.outline.is_written_from_tree()
    }

    pub(crate) fn shared_path(&self) -> Option<Arc<str>> {
        self.path.clone()
    }

    /// The cells, if the record is a row of a table.
    pub(crate) fn row(&self) -> Option<&table::Row> {
        (&*self.outline as &dyn Any).downcast_ref()
    }
}

/// A tree must keep all its moves, whichever of its positions are named.
fn uncut(options: &Options) -> Options {
    Options { plies: Plies::Whole, max_ply: None, ..options.clone() }
}
