//! Which groups get past the obstacles in their way, and in which lanes.
//!
//! Whether a contact matters cannot be predicted, so the loops that ask have no branches: each
//! gathers the contacts that do as bits, and only those are then visited.

use super::collisions::Collisions;
use super::graph::{Contact, Group, Groups};
use super::lanes::Lanes;
use super::planes::{IN_ALL, IN_SOME, Planes};

/// Some groups that may get past some contacts.
pub(super) struct Sieve<'a> {
    contacts: &'a [Contact],
    groups: Groups,
    /// A bit for each contact that may stop a group in some lanes but not in all.
    doubtful: u32,
}

impl<'a> Sieve<'a> {
    /// Strikes out the groups that are stopped in the whole batch.
    #[inline(always)]
    pub(super) fn new(
        contacts: &'a [Contact],
        mut groups: Groups,
        collisions: &mut Collisions,
        planes: &Planes,
    ) -> Self {
        let mut doubtful = 0;
        if groups != 0 {
            for (place, contact) in contacts.iter().enumerate() {
                let extent = collisions.extent(contact.collision, planes);
                groups &= !if extent == IN_ALL { contact.stops() } else { 0 };
                doubtful |= u32::from(extent == IN_SOME) << place;
            }
        }
        Self { contacts, groups, doubtful }
    }

    /// Strikes out the groups that one contact stops in all of `lanes`.
    #[inline(always)]
    pub(super) fn narrow(&mut self, lanes: &Lanes, collisions: &mut Collisions, planes: &Planes) {
        for place in ones(self.stopping(self.groups).into()) {
            let contact = self.contacts[usize::from(place)];
            if contact.stops() & self.groups != 0 {
                let stops_all =
                    lanes.without(*collisions.lanes(contact.collision, planes)).is_empty();
                self.groups &= !if stops_all { contact.stops() } else { 0 };
                self.doubtful ^= u32::from(stops_all) << place;
            }
        }
    }

    pub(super) fn groups(&self) -> Groups {
        self.groups
    }

    /// Those of `lanes`, if any, in which the group gets past.
    #[inline(always)]
    pub(super) fn passing(
        &self,
        group: Group,
        mut lanes: Lanes,
        collisions: &mut Collisions,
        planes: &Planes,
    ) -> Option<Lanes> {
        if self.groups >> group & 1 == 0 {
            return None;
        }
        for place in ones(self.stopping(1 << group).into()) {
            let collision = self.contacts[usize::from(place)].collision;
            lanes = lanes.without(*collisions.lanes(collision, planes));
        }
        (!lanes.is_empty()).then_some(lanes)
    }

    /// The doubtful contacts that would stop any of these groups.
    #[inline(always)]
    fn stopping(&self, groups: Groups) -> u32 {
        let mut stopping = 0;
        for place in ones(self.doubtful.into()) {
            stopping |= u32::from(self.contacts[usize::from(place)].stops() & groups != 0) << place;
        }
        stopping
    }
}

/// The places of the bits that are set.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
