//! The copies that are found to be one item, and the text that is written for them.

use std::collections::HashSet;

use super::candidate::{Facts, written};
use super::{Keep, Policy};
use crate::formats::{diagram, list};
use crate::model::tags::is_known;
use crate::model::tree::merge::{Clash, Merger};
use crate::read::{Format, Record};
use crate::{Error, Tree};

/// One of the copies that share a key.
pub(super) struct Member {
    /// Its place among all the copies of the merge.
    pub(super) index: usize,
    pub(super) record: Record,
    pub(super) facts: Facts,
}

/// Why a copy is no part of a group.
pub(super) enum Apart {
    /// It is another item, or its format cannot hold both.
    Quietly,
    Contradiction(Error),
    Unmergeable(Error),
}

/// What a copy had that the group lacked.
#[derive(Default)]
pub(super) struct Gain {
    pub(super) has_lines_or_notes: bool,
    pub(super) disagreement: Option<(String, String)>,
}

pub(super) struct Group<'a> {
    pub(super) members: Vec<&'a Member>,
    /// SGF and PGN: the tree of all the members, once one has needed it.
    merger: Option<Box<Merger>>,
    /// Other formats: the first copy with what the others have added.
    rewritten: Option<Record>,
    /// The names, in lower case, of the tags that are known. It is filled when first needed.
    known_tags: Option<HashSet<String>>,
    has_grown: bool,
    /// How many members had lines or notes that those before them lacked.
    pub(super) contributors: usize,
}

impl<'a> Group<'a> {
    pub(super) fn new(first: &'a Member) -> Self {
        Self {
            members: vec![first],
            merger: None,
            rewritten: None,
            known_tags: None,
            has_grown: false,
            contributors: 0,
        }
    }

    pub(super) fn first(&self) -> &'a Member {
        self.members[0]
    }

    pub(super) fn offer(&mut self, copy: &'a Member, policy: &Policy) -> Result<Gain, Apart> {
        let gain = match policy.format {
            Format::Pgn if copy.facts.is_bare && !self.lacks_tags_of(copy) => Gain::default(),
            Format::Sgf | Format::Pgn => {
                policy.unless_dropped_anyway(self.merge_tree(copy, policy))?
            }
            _ => self.offer_text(copy, policy)?,
        };
        self.members.push(copy);
        self.contributors += usize::from(gain.has_lines_or_notes);
        Ok(gain)
    }

    /// Most repeats in a database are bare games with no new tag, and so need no tree.
    fn lacks_tags_of(&mut self, copy: &Member) -> bool {
        let names = |copy: &Member| {
            let known = copy.record.tags().into_iter().filter(|(_, value)| is_known(value));
            known.map(|(name, _)| name.to_ascii_lowercase())
        };
        let own = self.known_tags.get_or_insert_with(|| names(self.members[0]).collect());
        names(copy).any(|name| !own.contains(&name))
    }

    fn merge_tree(&mut self, copy: &Member, policy: &Policy) -> Result<Gain, Apart> {
        let merger = match &mut self.merger {
            Some(merger) => merger,
            none => none.insert(policy.merger(&self.members[0].record)?.into()),
        };
        let laid = merger.lay(&policy.faultless_tree(&copy.record)?)?;
        if let Some(fault) = laid.faults().first() {
            return Err(Apart::Unmergeable(fault.clone()));
        }
        let merged = merger.add(&laid);
        self.has_grown |= merger.add_tags(&laid) > 0 || !merged.is_nothing();
        Ok(Gain { has_lines_or_notes: !merged.is_nothing(), disagreement: merged.disagreement })
    }

    fn offer_text(&mut self, copy: &Member, policy: &Policy) -> Result<Gain, Apart> {
        let first = self.rewritten.as_ref().unwrap_or(&self.members[0].record);
        let (gain, mut text) = match policy.merge_text(first, &copy.record) {
            Ok(gain_and_text) => gain_and_text,
            Err(apart) => (policy.unless_dropped_anyway(Err(apart))?, None),
        };
        if let Some((own, other)) = first.row().zip(copy.record.row()) {
            text = own.filled_from(other);
        }
        if let Some(text) = text {
            let record = policy.record(text, &self.members[0].facts).map_err(Apart::Unmergeable)?;
            self.rewritten = Some(record);
        }
        Ok(gain)
    }

    /// The text of all the members together, unless the first copy has it all, and how many of the
    /// others added to it.
    ///
    /// # Errors
    /// If that text would have another address.
    pub(super) fn merged_text(self, policy: &Policy) -> Result<(Option<Vec<u8>>, usize), Error> {
        let (first, mut contributors) = (self.members[0], self.contributors);
        let record = match self.merger.map(|merger| merger.finish()) {
            Some((tree, verdicts)) if self.has_grown || verdicts > 0 => {
                // Verdicts are settled only now, so a copy that added nothing else is not yet counted.
                contributors = contributors.max(usize::from(verdicts > 0));
                policy.record(written(&tree)?.1, &first.facts)?
            }
            _ if let Some(record) = self.rewritten => record,
            _ => return Ok((None, contributors)),
        };
        let address = |record: &Record| record.read(&policy.options)?.address();
        if address(&record)? != address(&first.record)? {
            return Err(Error::malformed("together they would have another address", 0));
        }
        Ok((Some(record.bytes().into()), contributors))
    }

    /// The first of the members that hold the most.
    pub(super) fn richest(&self, policy: &Policy) -> &'a Member {
        let richness =
            |copy: &&&Member| copy.record.tree(&policy.options).map_or(0, |it| it.richness());
        self.members.iter().rev().max_by_key(richness).expect("a group has a member")
    }
}

impl Policy {
    fn merger(&self, first: &Record) -> Result<Merger, Apart> {
        let mut merger = Merger::new(self.faultless_tree(first)?);
        merger.ignores_sides = self.is_address_alone;
        Ok(merger)
    }

    /// What a line, a row or a diagram gains from a copy, and any new text for it. Such a text has
    /// room for little, so a copy that has more is written too.
    fn merge_text(&self, first: &Record, copy: &Record) -> Result<(Gain, Option<Vec<u8>>), Apart> {
        if first.tree(&self.options).is_err() {
            return Ok((Gain::default(), None));
        }
        let mut merger = self.merger(first)?;
        let laid = merger.lay(&self.faultless_tree(copy)?)?;
        let (merged, tags) = (merger.add(&laid), merger.add_tags(&laid));
        let (tree, changed_verdicts) = merger.finish();
        let has_lines_or_notes = !merged.is_nothing()
            || changed_verdicts > 0
            || (self.format == Format::Diagram && diagram::has_notes(copy.bytes()));
        let gain = Gain { has_lines_or_notes, disagreement: None };
        let text = match self.format {
            Format::List if has_lines_or_notes || tags > 0 => list::rewritten(first.bytes(), &tree),
            _ if has_lines_or_notes => None,
            _ => return Ok((gain, None)),
        };
        match text {
            Some(text) => Ok((gain, Some(text))),
            None if has_lines_or_notes && self.keep != Keep::Merged => Ok((gain, None)),
            None => Err(Apart::Quietly),
        }
    }

    /// A tree with a bad variation cannot be written without losing that.
    fn faultless_tree(&self, record: &Record) -> Result<Tree, Apart> {
        let tree = record.tree(&self.options).map_err(Apart::Unmergeable)?;
        match tree.faults().first() {
            Some(fault) => Err(Apart::Unmergeable(fault.clone())),
            None => Ok(tree),
        }
    }

    /// Whoever keeps only one copy needs no merge, so what stops a merge only counts as a loss.
    fn unless_dropped_anyway(&self, outcome: Result<Gain, Apart>) -> Result<Gain, Apart> {
        match outcome {
            Err(apart)
                if self.keep != Keep::Merged
                    && (self.is_address_alone || matches!(apart, Apart::Unmergeable(_))) =>
            {
                Ok(Gain { has_lines_or_notes: true, disagreement: None })
            }
            outcome => outcome,
        }
    }
}

impl From<Clash> for Apart {
    fn from(clash: Clash) -> Self {
        match clash {
            Clash::OtherSide => Self::Quietly,
            Clash::Contradiction(_) => Self::Contradiction(clash.into()),
            Clash::OtherStart(error) => Self::Unmergeable(error),
        }
    }
}
