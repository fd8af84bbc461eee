//! From an item to its text.

use posname::read::{Format, Record};
use posname::write::Spelling;
use posname::{Error, Item, Options, Plies, Spot, Tree, Value, stl};

use super::args::Args;
use super::folder;
use crate::output::terminal;

/// One item, drawn or converted.
pub(super) struct Shown {
    pub(super) text: String,
    pub(super) address: Option<String>,
    pub(super) source: Option<String>,
    /// The name of its file, without the extension.
    pub(super) stem: String,
    /// The address that the text has when read back, if that is not the item's.
    pub(super) changed_address: Option<String>,
}

/// Turns each item into text.
pub(super) struct Writer<'a> {
    pub(super) args: &'a Args,
    pub(super) options: Options,
    pub(super) onto: Option<Tree>,
    pub(super) size: stl::Size,
    pub(super) use_colour: bool,
    pub(super) is_json: bool,
}

impl Writer<'_> {
    /// The item turned as `--canonical` or `--onto` asks.
    pub(super) fn lay(&self, item: Item) -> Result<Item, Error> {
        let laid = match (item.tree(), &self.onto) {
            (Some(tree), Some(onto)) => tree.carry_onto(onto)?,
            (Some(tree), None) if self.args.canonical => tree.canonical()?,
            _ => return Ok(item),
        };
        Ok(item.with_tree(laid))
    }

    pub(super) fn add(
        &self,
        batch: &mut Vec<Shown>,
        record: &Record,
        item: Item,
    ) -> Result<(), Error> {
        let known_faults = item.tree().map_or(0, |tree| tree.faults().len());
        let item = self.lay(item)?;
        let mut walk = item.stops();
        while let Some(stop) = walk.next() {
            batch.push(self.show(record, &item, stop.spot_in_item(), stop.value)?);
        }
        // A line may not fit on the other board.
        match item.tree().and_then(|tree| tree.faults().get(known_faults)) {
            Some(lost) => Err(lost.clone()),
            None => Ok(()),
        }
    }

    fn show(
        &self,
        record: &Record,
        item: &Item,
        spot: Option<Spot>,
        value: &Value,
    ) -> Result<Shown, Error> {
        let spelling = self.args.spelling();
        let tree = item.tree().filter(|_| self.options.plies == Plies::Whole);
        let written_tree = tree.filter(|tree| self.is_written_whole(record, tree));
        let text = match spelling {
            Some(spelling) if let Some(tree) = written_tree => match self.options.max_ply {
                Some(plies) => spelling.write_tree(&tree.truncated(plies))?,
                None => spelling.write_tree(tree)?,
            },
            Some(Spelling::Pgn) => Spelling::Pgn.write(value, &record.tags())?,
            Some(Spelling::Svg) => self.svg(record, tree, value)?,
            Some(Spelling::Stl) => stl::render(value, self.size)?,
            Some(spelling) => spelling.write_with(value, &[], &self.options)?,
            None => terminal::picture(value, self.use_colour),
        };
        // A tree holds all that its own SGF did, though its name may leave a field out.
        let is_lossless = written_tree.is_some() && record.format() == Format::Sgf;
        Ok(Shown {
            address: self.is_json.then(|| value.address()).transpose()?,
            source: record.source_at(spot).map(|source| source.to_string()),
            stem: folder::stem(record, spot),
            changed_address: spelling
                .filter(|_| !is_lossless)
                .and_then(|it| it.changed_address(value, &text)),
            text,
        })
    }

    /// A code or a diagram has only stones, and so is written the same with `--bare` and without.
    fn is_written_whole(&self, record: &Record, tree: &Tree) -> bool {
        let root = tree.root();
        let has_notes = !root.comment().is_empty() || !root.properties().is_empty();
        let is_stones_alone = tree.is_go() && root.children().len() == 0 && !has_notes;
        self.args.writes_trees(&self.options)
            && (!is_stones_alone || record.format() == Format::Sgf || self.onto.is_some())
    }

    fn svg(&self, record: &Record, tree: Option<&Tree>, value: &Value) -> Result<String, Error> {
        // A tree would show its own end, and not the ply that was asked for.
        let is_whole = self.options.plies == Plies::Whole && self.options.max_ply.is_none();
        // SGF's marks and labels belong to the picture, even without --variations.
        let is_sgf = record.format() == Format::Sgf && record.ply().is_none();
        let read = (is_whole && is_sgf && tree.is_none()).then(|| record.tree(&self.options));
        let read = read.transpose()?;
        self.args.picture.svg(value, tree.or(read.as_ref()).filter(|_| is_whole))
    }
}
