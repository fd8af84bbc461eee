//! Groups of pieces.

use core::fmt;

use super::Symmetry;
use super::frame::Bar;

/// Some of the pieces 1 to 6. `Display` gives words: `pieces 2, 4 and 6`.
///
/// ```
/// let code = posname_core::burr::ApartCode::parse("11246")?;
/// let group = code.moves().next().unwrap().pieces();
/// assert!(group.contains(4) && group.iter().eq([2, 4, 6]));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group(pub(super) u8);

impl Group {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b11_1111);

    /// Bit 0 stands for piece 1, and so on to bit 5.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// How many pieces it has.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it has the piece with this number.
    pub fn contains(self, piece: u8) -> bool {
        Bar::from_number(piece).is_some_and(|bar| self.has(bar))
    }

    /// The numbers of its pieces, in rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        self.bars().map(Bar::number)
    }

    #[inline]
    pub(super) fn bars(self) -> impl Iterator<Item = Bar> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let bar = *Bar::ALL.get(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(bar)
        })
    }

    #[inline]
    pub(super) const fn has(self, bar: Bar) -> bool {
        self.0 >> bar as u8 & 1 == 1
    }

    #[inline]
    pub(super) const fn with(self, bar: Bar) -> Self {
        Self(self.0 | 1 << bar as u8)
    }

    #[inline]
    pub(super) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn image(self, symmetry: Symmetry) -> Self {
        self.bars().fold(Self::NONE, |image, bar| image.with(symmetry.bar(bar)))
    }
}

/// A set of groups, with a bit for each of the 64. One mask then rules out all the groups that a
/// contact stops, where trying them in turn would take 62 tests.
#[derive(Clone, Copy, Debug)]
pub(super) struct Groups(u64);

impl Groups {
    /// For each piece, the groups that have it.
    const HAVING: [u64; 6] = [
        0xaaaa_aaaa_aaaa_aaaa,
        0xcccc_cccc_cccc_cccc,
        0xf0f0_f0f0_f0f0_f0f0,
        0xff00_ff00_ff00_ff00,
        0xffff_0000_ffff_0000,
        0xffff_ffff_0000_0000,
    ];

    /// The groups that are some of `part`, but not all.
    #[inline]
    pub(super) fn splitting(part: Group) -> Self {
        let mut groups = Self(u64::MAX);
        for outsider in Group::ALL.without(part).bars() {
            groups.0 &= !Self::HAVING[outsider as usize];
        }
        groups.remove(Group::NONE);
        groups.remove(part);
        groups
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn has(&self, group: Group) -> bool {
        self.0 >> (group.0 % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn remove(&mut self, group: Group) {
        self.0 &= !(1 << (group.0 % 64));
    }

    /// Removes every group that has `pusher` without `pushed`.
    #[inline]
    pub(super) fn join(&mut self, pusher: Bar, pushed: Bar) {
        self.0 &= !Self::HAVING[pusher as usize] | Self::HAVING[pushed as usize];
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Group> {
        let group = core::num::NonZeroU64::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(Group(group as u8))
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.count() == 1 { "piece" } else { "pieces" })?;
        for (place, piece) in (1..).zip(self.iter()) {
            let joint = match place {
                1 => " ",
                _ if place == self.count() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{piece}")?;
        }
        Ok(())
    }
}
