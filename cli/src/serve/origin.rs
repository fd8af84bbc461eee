//! What is known of an item beyond its address, from the box or from the catalogue.

use std::num::NonZeroU64;

use posname::catalog::Catalog;
use posname::chess::Position;
use posname::read::{Reader, Record};
use posname::{Error, Item, Options, RulesFrom, Tree, Value};

use super::pastes::Pastes;
use super::subject::page_address;
use super::view::View;

/// A shorter game from the usual start is an opening, whoever happened to stop there.
const OPENING_PLIES: usize = 10;

const FORGOTTEN: &str =
    "The server no longer holds the text that was pasted, so this page shows only its address.";

#[derive(Default)]
pub(super) struct Origin {
    /// The item as its file has it, with its tags.
    pub(super) tree: Option<Tree>,
    /// What the reader assumed or dropped.
    pub(super) warnings: Vec<String>,
    /// What else the address does not hold.
    pub(super) notes: Vec<String>,
}

impl Origin {
    pub(super) fn find(
        value: &Value,
        view: &View,
        pastes: &Pastes,
        catalog: &Catalog,
    ) -> Result<Self, Error> {
        let Some(key) = &view.paste else {
            return Ok(Self { tree: stored_tree(value, view, catalog)?, ..Self::default() });
        };
        if let Some(text) = pastes.get(key) {
            let record =
                Reader::from_text(&text, None).item(view.item.map_or(1, NonZeroU64::get))?;
            let item = record.read(&Options::default())?;
            if page_address(item.value())? == page_address(value)? {
                return Ok(Self::of_record(&record, &item));
            }
        }
        Ok(Self { notes: vec![FORGOTTEN.into()], ..Self::default() })
    }

    pub(super) fn of_record(record: &Record, item: &Item) -> Self {
        let tree = record.tree(&every_field()).ok();
        let warnings = item.warnings().iter().map(|warning| warning.message().into()).collect();
        let mut notes = Vec::new();
        if let Some(game) = item.value().to_game()
            && let counters = (game.start().halfmove_clock, game.start().fullmove_number)
            && counters != (0, 1)
        {
            let (clock, number) = counters;
            notes.push(format!(
                "The move counters, {clock} and {number}, are not kept in the address."
            ));
        }
        if let Some(fault) = tree.iter().flat_map(Tree::faults).next() {
            notes.push(format!("Not every variation could be read: {fault}"));
        }
        Self { tree, warnings, notes }
    }

    /// Whether a page would lose anything by showing only the address that this text has.
    pub(super) fn says_more(&self, text: &str, address: &str) -> bool {
        let says_more = |tree: &Tree| match tree.is_go() {
            // Any other text may lie another way round.
            true => !address.ends_with(text.trim()),
            false => {
                let is_annotated = tree.nodes().any(|node| {
                    node.children().len() > 1
                        || !node.comment().is_empty()
                        || !node.marks().is_empty()
                });
                let is_solved = tree.is_position() && tree.nodes().count() > 1;
                is_annotated || is_solved || !tree.tags().is_empty()
            }
        };
        !self.warnings.is_empty()
            || !self.notes.is_empty()
            || self.tree.as_ref().is_some_and(says_more)
    }
}

fn every_field() -> Options {
    let mut options = Options::default();
    options.to_move = true;
    options.rules = Some(RulesFrom::File);
    options
}

fn stored_tree(value: &Value, view: &View, catalog: &Catalog) -> Result<Option<Tree>, Error> {
    if matches!(value, Value::Assembly(_) | Value::Pieces(_)) {
        return Ok(None);
    }
    // A name with no number could be a whole group, which takes long to resolve.
    if let Some(name) = &view.name
        && let Some((group, number)) = name.trim_start_matches('/').split_once('/')
        && let Ok(number) = number.parse::<u64>()
        && let Ok([member]) = catalog.resolve(&format!("/{group}/{number}")).as_deref()
        && member.value.address()? == value.address()?
    {
        return catalog.tree(member, &every_field()).map(Some);
    }
    let is_opening = value.to_game().is_some_and(|game| {
        game.start().position == Position::START && game.steps().len() < OPENING_PLIES
    });
    if is_opening { Ok(None) } else { catalog.imported_tree(value, &every_field()) }
}
