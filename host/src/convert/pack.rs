//! Inputs in, and a deck out.

use std::ops::ControlFlow;

use crate::deck::{Details, Entry, Packed, Packer};
use crate::read::{Format, Inputs, Record};
use crate::{Error, Options, Plies, Value};

/// How [`pack`] reads its inputs, and what it takes from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packing {
    /// How items are read. Whatever these say, every puzzle keeps all its moves.
    pub options: Options,
    /// Whether each chess line begins with the opponent's move. A tag `LeadIn` of 1 says so too.
    pub lead_in: bool,
    /// The tag, SGF property or column that has the title.
    pub title: Option<String>,
    /// The one that has the rating.
    pub rating: Option<String>,
    /// Takes only as many of the first puzzles as fit in this many bytes.
    pub fit: Option<usize>,
}

/// What [`pack`] has to say as it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackingNote {
    /// Why an item, or the rest of an input, is not in the deck.
    LeftOut(Error),
    /// What a reader had to assume or drop.
    Warning(Error),
}

/// Makes a deck of every puzzle in the inputs, and hands the notes of each batch to `listen`.
///
/// Reading stops once the deck is full, so [`Packed::left_over`] may not count all that did not fit.
///
/// ```
/// use posname::convert::{Packing, pack};
/// use posname::read::{Input, Inputs};
///
/// let mut inputs = Inputs::new([Input::new("(;AB[cc]AW[dd];B[cd])")]);
/// let packed = pack(&mut inputs, &Packing::default(), |_notes| Ok::<_, posname::Error>(()))?;
/// assert_eq!(packed.len(), 1);
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// The first that `listen` returns; or there are too many puzzles for a deck, or no room for any.
pub fn pack<E: From<Error>>(
    inputs: &mut Inputs,
    packing: &Packing,
    mut listen: impl FnMut(Vec<PackingNote>) -> Result<(), E>,
) -> Result<Packed, E> {
    let mut packer = packing.fit.map_or_else(Packer::new, Packer::fitting);
    let whole = Options { plies: Plies::Whole, max_ply: None, ..packing.options.clone() };
    let options = Options { variations: true, ..whole };
    inputs.run(
        |(entries, notes): &mut (Vec<Entry>, Vec<PackingNote>), record| {
            let entry = match record {
                Ok(record) => {
                    entry_of(record, packing, &options, notes).map_err(|it| record.blame(it))
                }
                Err(error) => Err(error.clone()),
            };
            match entry {
                Ok(entry) => entries.push(entry),
                Err(error) => notes.push(PackingNote::LeftOut(error)),
            }
        },
        |(entries, notes)| {
            // Batches that were under way when the deck filled up are of no interest.
            if !packer.is_full() {
                listen(notes)?;
            }
            for entry in entries {
                packer.push(entry)?;
            }
            Ok::<_, E>(if packer.is_full() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        },
    )?;
    Ok(packer.finish()?)
}

fn entry_of(
    record: &Record,
    packing: &Packing,
    options: &Options,
    notes: &mut Vec<PackingNote>,
) -> Result<Entry, Error> {
    let item = record.read(options)?;
    for warning in item.warnings() {
        notes.push(PackingNote::Warning(record.label(warning.clone())));
    }
    let details = details_of(&record.tags(), packing).map_err(|error| record.locate(error))?;
    let entry = match (item.value(), item.tree()) {
        (Value::Assembly(assembly), _) => Entry::of_burr(assembly, &details),
        (Value::Pieces(_), _) => {
            Err(Error::malformed("a deck holds assembled burrs: solve these pieces first", 0))
        }
        (Value::ChessPosition(_), _) if record.format() == Format::Table => Err(Error::malformed(
            "this row has no moves: name their column too, as in --column FEN,Moves",
            0,
        )),
        (_, Some(tree)) => Entry::of_tree(tree, &details),
        (_, None) => Entry::of_tree(&item.plain_tree()?, &details),
    };
    // A fault of the tree knows its own place.
    entry.map_err(|error| if error.line().is_some() { error } else { record.locate(error) })
}

fn details_of(tags: &[(String, String)], packing: &Packing) -> Result<Details, Error> {
    let tag = |wanted: Option<&str>| {
        let wanted = wanted?;
        let (_, value) = tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    };
    let mut details = Details {
        title: tag(packing.title.as_deref()).unwrap_or_default().into(),
        rating: None,
        lead_in: packing.lead_in || tag(Some(Details::LEAD_IN_TAG)) == Some("1"),
    };
    if let Some(rating) = tag(packing.rating.as_deref()) {
        let bad = |_| Error::malformed(format_args!("the rating {rating:?} is not 0 to 65535"), 0);
        details.rating = Some(rating.parse().map_err(bad)?);
    }
    Ok(details)
}
