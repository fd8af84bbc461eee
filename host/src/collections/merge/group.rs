//! The copies that are found to be one item, and the text that is written for them.

use std::collections::HashSet;

use super::candidate::{Facts, written};
use super::{Keep, Rules};
use crate::formats::{diagram, list};
use crate::model::tags::is_known;
use crate::model::tree::merge::{Clash, Merger};
use crate::read::{Format, Record};
use crate::{Error, Tree};

/// One of the copies that share a key.
pub(super) struct Copy {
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
    pub(super) members: Vec<&'a Copy>,
    /// SGF and PGN: the tree of all the members, once one has needed it.
    merger: Option<Box<Merger>>,
    /// Other formats: the first copy with what the others have added.
    rewritten: Option<Record>,
    /// The names, in lower case, of the tags that are known. It is filled when first needed.
    known_tags: Option<HashSet<String>>,
    has_grown: bool,
}

impl<'a> Group<'a> {
    pub(super) fn new(first: &'a Copy) -> Self {
        Self {
            members: vec![first],
            merger: None,
            rewritten: None,
            known_tags: None,
            has_grown: false,
        }
    }

    pub(super) fn first(&self) -> &'a Copy {
        self.members[0]
    }

    pub(super) fn offer(&mut self, copy: &'a Copy, rules: &Rules) -> Result<Gain, Apart> {
        let gain = match rules.format {
            Format::Pgn if copy.facts.is_bare && !self.lacks_tags_of(copy) => Gain::default(),
            Format::Sgf | Format::Pgn => self.offer_tree(copy, rules)?,
            _ => self.offer_text(copy, rules)?,
        };
        self.members.push(copy);
        Ok(gain)
    }

    /// Most repeats in a database are bare games with no new tag, and so need no tree.
    fn lacks_tags_of(&mut self, copy: &Copy) -> bool {
        let names = |copy: &Copy| {
            let known = copy.record.tags().into_iter().filter(|(_, value)| is_known(value));
            known.map(|(name, _)| name.to_ascii_lowercase())
        };
        let own = self.known_tags.get_or_insert_with(|| names(self.members[0]).collect());
        names(copy).any(|name| !own.contains(&name))
    }

    fn offer_tree(&mut self, copy: &Copy, rules: &Rules) -> Result<Gain, Apart> {
        let added = (|| {
            let merger = match &mut self.merger {
                Some(merger) => merger,
                none => none.insert(rules.merger(&self.members[0].record)?.into()),
            };
            let laid = merger.lay(&rules.whole_tree(&copy.record)?)?;
            if let Some(fault) = laid.faults().first() {
                return Err(Apart::Unmergeable(fault.clone()));
            }
            let merged = merger.add(&laid);
            self.has_grown |= merger.add_tags(&laid) > 0 || !merged.is_nothing();
            Ok(Gain { has_lines_or_notes: !merged.is_nothing(), disagreement: merged.disagreement })
        })();
        rules.unless_dropped_anyway(added)
    }

    /// A line, a row or a diagram has room for little, so a copy that has more is written too.
    fn offer_text(&mut self, copy: &Copy, rules: &Rules) -> Result<Gain, Apart> {
        let first = self.rewritten.as_ref().unwrap_or(&self.members[0].record);
        let mut gain = Gain::default();
        let mut text = None;
        if first.tree(&rules.options).is_ok() {
            let grown = (|| {
                let mut merger = rules.merger(first)?;
                let laid = merger.lay(&rules.whole_tree(&copy.record)?)?;
                gain.has_lines_or_notes = !merger.add(&laid).is_nothing();
                let has_tags = merger.add_tags(&laid) > 0;
                let (tree, verdicts) = merger.finish();
                gain.has_lines_or_notes |= verdicts > 0;
                gain.has_lines_or_notes |=
                    rules.format == Format::Diagram && diagram::has_notes(copy.record.bytes());
                match rules.format {
                    Format::List if gain.has_lines_or_notes || has_tags => {
                        text = Some(list::rewritten(first.bytes(), &tree).ok_or(Apart::Quietly)?);
                    }
                    _ if gain.has_lines_or_notes => return Err(Apart::Quietly),
                    _ => {}
                }
                Ok(())
            })();
            match grown {
                Err(Apart::Quietly) if gain.has_lines_or_notes && rules.keep != Keep::Merged => {}
                Err(apart) => gain = rules.unless_dropped_anyway(Err(apart))?,
                Ok(()) => {}
            }
        }
        if let Some((own, other)) = first.row().zip(copy.record.row()) {
            text = own.filled_from(other);
        }
        if let Some(text) = text {
            let record = rules.record(text, &self.members[0].facts).map_err(Apart::Unmergeable)?;
            self.rewritten = Some(record);
        }
        Ok(gain)
    }

    /// The text of all the members together, unless the first copy has it all.
    ///
    /// # Errors
    /// If that text would have another address.
    pub(super) fn merged_text(self, rules: &Rules) -> Result<Option<Vec<u8>>, Error> {
        let first = self.members[0];
        let record = match self.merger.map(|merger| merger.finish()) {
            Some((tree, verdicts)) if self.has_grown || verdicts > 0 => {
                rules.record(written(&tree)?.1, &first.facts)?
            }
            _ if let Some(record) = self.rewritten => record,
            _ => return Ok(None),
        };
        let address = |record: &Record| record.read(&rules.options)?.address();
        if address(&record)? != address(&first.record)? {
            return Err(Error::malformed("together they would have another address", 0));
        }
        Ok(Some(record.bytes().into()))
    }

    /// The first of the members that hold the most.
    pub(super) fn richest(&self, rules: &Rules) -> &'a Copy {
        let richness =
            |copy: &&&Copy| copy.record.tree(&rules.options).map_or(0, |it| it.richness());
        self.members.iter().rev().max_by_key(richness).expect("a group has a member")
    }
}

impl Rules {
    fn merger(&self, first: &Record) -> Result<Merger, Apart> {
        let mut merger = Merger::new(self.whole_tree(first)?);
        merger.ignores_sides = self.is_address_alone;
        Ok(merger)
    }

    /// A tree with a bad variation cannot be written without losing that.
    fn whole_tree(&self, record: &Record) -> Result<Tree, Apart> {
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
