//! Inputs in, and a deck out.

use std::ops::ControlFlow;

use super::selection::{Order, Selection, SortKey, SortTag};
use crate::deck::{Details, Entry, Packed, Packer};
use crate::model::tags::{NamedTags, tag};
use crate::read::{Format, Items, Notice, Record};
use crate::{Error, ErrorKind, Item, Plies, Tree, Value};

/// What [`pack`] takes from its items. That has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packing {
    /// Whether each chess line begins with the opponent's move. With `None`, its file says.
    pub lead_in: Option<bool>,
    /// The tag, SGF property or column that has the title, or `File` for the file's name. A deck's
    /// puzzles keep their own.
    pub title: Option<String>,
    /// The one that has the rating.
    pub rating: Option<String>,
    /// Takes only as many of the first puzzles as fit in this many bytes.
    pub fit: Option<usize>,
    /// Which puzzles come first. `fit` takes them as its limit does.
    pub order: Order,
}

/// Makes a deck of every puzzle among the items, and hands the notices of each batch to `listen`.
/// Whatever their options say, every puzzle keeps all its moves.
///
/// Reading stops once the deck is full, so [`Packed::left_over`] may not count all that did not fit.
///
/// ```
/// use posname::collections::{Packing, pack};
/// use posname::read::{Input, Inputs, Items};
///
/// let inputs = Inputs::new([Input::new("(;AB[cc]AW[dd];B[cd])")]);
/// let mut items = Items::new(inputs, Default::default());
/// let packed = pack(&mut items, &Packing::default(), |_notes| Ok::<_, posname::Error>(()))?;
/// assert_eq!(packed.len(), 1);
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// The first that `listen` returns; or there are too many puzzles for a deck, or no room for any.
/// If every chess line ends on the opponent's move and nothing says why, the error is
/// [`ErrorKind::Ambiguous`].
pub fn pack<E: From<Error>>(
    items: &mut Items,
    packing: &Packing,
    mut listen: impl FnMut(Vec<Notice>) -> Result<(), E>,
) -> Result<Packed, E> {
    let mut intake = Intake::new(packing);
    items.inputs.take_whole_items();
    let options = &mut items.options;
    (options.plies, options.max_ply, options.variations) = (Plies::Whole, None, true);
    let reading = Reading {
        lead_in: packing.lead_in,
        title: NamedTags::new(&packing.title),
        rating: NamedTags::new(&packing.rating),
        sort: packing.order.sort_tag(),
    };
    let mut doubt = LeadInDoubt::default();
    items.run(
        |puzzles: &mut Vec<_>, record, item| {
            puzzles.push(reading.puzzle(record, item)?);
            Ok(())
        },
        |mut batch| {
            // Batches that were under way when the deck filled up are of no interest.
            if !intake.is_full() {
                // A bad variation leaves its whole puzzle out, and is told of as that failure.
                batch.notices.retain(|notice| !matches!(notice, Notice::BadVariation(_)));
                listen(batch.notices)?;
            }
            for puzzle in batch.result {
                doubt.add(puzzle.unexplained)?;
                intake.push(puzzle.key, puzzle.entry)?;
            }
            Ok::<_, E>(if intake.is_full() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        },
    )?;
    doubt.finish()?;
    let unseen = reading.title.unseen().chain(reading.rating.unseen()).chain(reading.sort.unseen());
    listen(unseen.map(|name| Notice::UnseenTag(name.into())).collect())?;
    Ok(intake.finish(packing)?)
}

enum Intake {
    /// The packer, and how many more puzzles the limit allows.
    AsTheyCome(Packer, usize),
    Ordered(Selection<Entry>),
}

impl Intake {
    fn new(packing: &Packing) -> Self {
        let mut order = packing.order.clone();
        let limit = order.limit.unwrap_or(usize::MAX);
        if order.keeps_input_order() {
            return Self::AsTheyCome(packing.packer(), limit);
        }
        // No puzzle is smaller than a byte. One too many lets the packer tell that it is full.
        let most = packing.fit.unwrap_or(usize::MAX).min(Packer::MAX_PUZZLES) + 1;
        order.limit = Some(limit.min(most));
        Self::Ordered(Selection::new(order))
    }

    fn push(&mut self, key: SortKey, entry: Entry) -> Result<(), Error> {
        match self {
            Self::AsTheyCome(_, 0) => {}
            Self::AsTheyCome(packer, left) => packer.push(entry).map(|()| *left -= 1)?,
            Self::Ordered(selection) => selection.push(key, entry),
        }
        Ok(())
    }

    fn is_full(&self) -> bool {
        matches!(self, Self::AsTheyCome(packer, left) if *left == 0 || packer.is_full())
    }

    fn finish(self, packing: &Packing) -> Result<Packed, Error> {
        let mut taken = match self {
            Self::AsTheyCome(packer, _) => return packer.finish(),
            Self::Ordered(selection) => selection.into_taken(),
        };
        let packed = |entries: &[(SortKey, Entry)]| {
            let mut packer = packing.packer();
            entries.iter().try_for_each(|(_, entry)| packer.push(entry.clone()))?;
            packer.finish()
        };
        // A sample is sorted once it is known how much of it fits.
        let is_sorted_sample = packing.order.shuffle.is_some() && packing.order.sort.is_some();
        let fitting = if is_sorted_sample { packed(&taken)?.len() } else { 0 };
        packing.order.sort(&mut taken[..fitting]);
        packed(&taken)
    }
}

impl Packing {
    fn packer(&self) -> Packer {
        self.fit.map_or_else(Packer::new, Packer::fitting)
    }
}

struct Reading {
    lead_in: Option<bool>,
    title: NamedTags,
    rating: NamedTags,
    sort: SortTag,
}

struct Puzzle {
    entry: Entry,
    key: SortKey,
    unexplained: Option<Unexplained>,
}

/// A chess puzzle of which nothing says whether it has a lead-in.
struct Unexplained {
    path: Option<std::sync::Arc<str>>,
    ends_on_opponents_move: bool,
}

impl Reading {
    fn puzzle(&self, record: &Record, mut item: Item) -> Result<Puzzle, Error> {
        let tags = record.tags_and_file();
        let details = self.details(record, &tags)?;
        let mut unexplained = None;
        let entry = match (item.tree.take(), item.value()) {
            (_, Value::Assembly(assembly)) => Entry::of_burr(assembly, &details),
            (_, Value::Pieces(_)) => {
                Err(Error::malformed("a deck holds assembled burrs: solve these pieces first", 0))
            }
            (Some(mut tree), _) => {
                self.lead_in.into_iter().for_each(|lead_in| tree.set_lead_in(lead_in));
                unexplained = Unexplained::of(record, &tree);
                Entry::of_tree(&tree, &details)
            }
            (None, _) => Entry::of_tree(&item.plain_tree()?, &details),
        };
        Ok(Puzzle { entry: entry?, key: self.sort.key(&tags), unexplained })
    }

    fn details(&self, record: &Record, tags: &[(String, String)]) -> Result<Details, Error> {
        let value = |named: &NamedTags, in_deck: &str| {
            let own = tag(tags, in_deck).filter(|_| record.format() == Format::Deck);
            let value = named.values(tags).pop().flatten().or(own)?;
            Some(value.trim()).filter(|value| !value.is_empty())
        };
        Ok(Details {
            title: value(&self.title, "Title").unwrap_or_default().into(),
            rating: value(&self.rating, "Rating").map(rating).transpose()?,
            lead_in: false,
        })
    }
}

/// A table that has been through pandas or a spreadsheet has `1493.0`.
fn rating(text: &str) -> Result<u16, Error> {
    match text.parse::<f64>().map(f64::round) {
        Ok(rating @ 0.0..=65535.0) => Ok(rating as u16),
        _ => Err(Error::malformed(format_args!("the rating {text:?} is not 0 to 65535"), 0)),
    }
}

impl Unexplained {
    fn of(record: &Record, tree: &Tree) -> Option<Self> {
        let answer = tree.answer().filter(|_| tree.lead_in().is_none())?;
        let ends_on_opponents_move = answer.ply().is_multiple_of(2);
        Some(Self { path: record.shared_path(), ends_on_opponents_move })
    }
}

/// Watches for chess lines that all end on the opponent's move, in one file or in all.
#[derive(Default)]
struct LeadInDoubt {
    path: Option<std::sync::Arc<str>>,
    in_file: Endings,
    in_all: Endings,
}

#[derive(Default)]
struct Endings {
    opponents: usize,
    solvers: usize,
}

impl LeadInDoubt {
    /// Among other files, so few lines may end alike by chance.
    const FEW: usize = 8;

    fn add(&mut self, puzzle: Option<Unexplained>) -> Result<(), Error> {
        let Some(Unexplained { path, ends_on_opponents_move }) = puzzle else { return Ok(()) };
        if path != self.path {
            self.check(&self.in_file, Self::FEW)?;
            (self.path, self.in_file) = (path, Endings::default());
        }
        for endings in [&mut self.in_file, &mut self.in_all] {
            *if ends_on_opponents_move { &mut endings.opponents } else { &mut endings.solvers } +=
                1;
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), Error> {
        self.check(&self.in_file, Self::FEW)?;
        self.check(&self.in_all, 1)
    }

    fn check(&self, endings: &Endings, least: usize) -> Result<(), Error> {
        if endings.solvers > 0 || endings.opponents < least {
            return Ok(());
        }
        let message = "every chess line ends on the opponent's move, so it may begin with one too";
        Err(Error::new(ErrorKind::Ambiguous, message).in_file(self.path.as_ref()))
    }
}
