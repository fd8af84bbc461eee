//! Sorting the copies that share a key into items, and deciding what is written for each.

use std::collections::HashSet;

use super::candidate::Facts;
use super::group::{Apart, Group, Member};
use super::players::{Pairing, Pairings};
use super::{Keep, MergeTotals, Policy};
use crate::Error;

/// What becomes of the copies that share a key. Any that it does not name is written as it was.
#[derive(Default)]
pub(super) struct Resolution {
    pub(super) dropped: Vec<usize>,
    /// The text that is written in a copy's place.
    pub(super) replaced: Vec<(usize, Vec<u8>)>,
    pub(super) totals: MergeTotals,
    pub(super) warnings: Vec<String>,
}

impl Resolution {
    pub(super) fn of(texts: &[(usize, Vec<u8>, Facts)], policy: &Policy) -> Result<Self, Error> {
        let (mut resolution, mut seen, mut copies) = (Self::default(), HashSet::new(), Vec::new());
        for (index, text, facts) in texts {
            if seen.insert(text) {
                let record = policy.record(text.clone(), facts)?;
                copies.push(Member { index: *index, record, facts: facts.clone() });
            } else {
                resolution.dropped.push(*index);
            }
        }
        if copies.len() > 1 {
            for group in resolution.group(&copies, policy) {
                resolution.settle(group, policy);
            }
        }
        resolution.totals.repeats = resolution.dropped.len();
        Ok(resolution)
    }

    /// Gives each copy to the first group that takes it.
    fn group<'a>(&mut self, copies: &'a [Member], policy: &Policy) -> Vec<Group<'a>> {
        let (mut groups, mut pairings) = (Vec::<Group<'_>>::new(), Pairings::default());
        for copy in copies {
            let tags = if copy.facts.needs_same_players { copy.record.tags() } else { Vec::new() };
            let pairing = Pairing::new(&tags, copy.facts.swaps_colours);
            let fitting_groups = match copy.facts.needs_same_players {
                true => pairings.agreeing(&pairing),
                false => (0..groups.len()).collect(),
            };
            let joined = self.join(copy, &mut groups, &fitting_groups, policy);
            pairings.add(joined.unwrap_or(groups.len()), pairing);
            if joined.is_none() {
                groups.push(Group::new(copy));
            }
        }
        groups
    }

    fn join<'a>(
        &mut self,
        copy: &'a Member,
        groups: &mut [Group<'a>],
        fitting_groups: &[usize],
        policy: &Policy,
    ) -> Option<usize> {
        let mut refusal = None;
        for &number in fitting_groups {
            let first = groups[number].first();
            match groups[number].offer(copy, policy) {
                Ok(gain) => {
                    if let Some((ours, theirs)) = gain.disagreement {
                        self.totals.disagreements += 1;
                        let cause = format!("about the first move: {theirs} against {ours}");
                        self.warn(
                            copy,
                            &format!("disagrees with {} {cause}", first.facts.source()),
                        );
                    }
                    return Some(number);
                }
                Err(Apart::Quietly) => {}
                Err(apart) => refusal = refusal.or(Some((first, apart))),
            }
        }
        match refusal? {
            (first, Apart::Contradiction(cause)) => {
                self.totals.contradictions += 1;
                let (first, cause) = (first.facts.source(), cause.message());
                self.warn(copy, &format!("contradicts {first}, so both are written: {cause}"));
            }
            (first, Apart::Unmergeable(cause)) => self.warn_of_no_merge(copy, first, &cause),
            (_, Apart::Quietly) => {}
        }
        None
    }

    fn settle(&mut self, group: Group<'_>, policy: &Policy) {
        let (first, others) = (group.first(), group.members[1..].to_vec());
        if others.is_empty() {
            return;
        }
        let text = match policy.keep {
            Keep::First => {
                self.totals.with_losses += group.contributors;
                None
            }
            Keep::Richest => Some(self.richest_text(&group, policy)),
            Keep::Merged => match group.merged_text(policy) {
                Ok((text, contributors)) => {
                    self.totals.merged += contributors;
                    text
                }
                Err(cause) => {
                    return others
                        .iter()
                        .for_each(|copy| self.warn_of_no_merge(copy, first, &cause));
                }
            },
        };
        self.replaced.extend(text.map(|text| (first.index, text)));
        self.dropped.extend(others.iter().map(|copy| copy.index));
    }

    fn richest_text(&mut self, group: &Group<'_>, policy: &Policy) -> Vec<u8> {
        let richest = group.richest(policy);
        let mut kept = Group::new(richest);
        for copy in group.members.iter().filter(|copy| copy.index != richest.index) {
            let has_more = kept.offer(copy, policy).ok().is_none_or(|gain| gain.has_lines_or_notes);
            self.totals.with_losses += usize::from(has_more);
        }
        richest.record.bytes().into()
    }

    fn warn_of_no_merge(&mut self, copy: &Member, first: &Member, cause: &Error) {
        let (first, cause) = (first.facts.source(), cause.message());
        self.warn(copy, &format!("written beside {first}, and not merged with it: {cause}"));
    }

    fn warn(&mut self, copy: &Member, message: &str) {
        self.warnings.push(format!("{}: {message}", copy.facts.source()));
    }
}
