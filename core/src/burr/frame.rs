//! The three axes and the six bars, as indices that cannot be out of range.
//!
//! Each bar has a right-handed frame (t, u, v) of its own: it runs along t, and lies beside its
//! twin along u. The three frames are cyclic shifts of (x, y, z).

use crate::cpu::FOR_SPEED;

/// Runs a closure for each `Axis` or `Bar`. For speed it is unrolled, which makes the geometry
/// of each a constant.
macro_rules! for_each {
    ($type:ty, |$item:ident| $body:expr) => {
        <$type>::each(
            #[inline(always)]
            |$item| $body,
        )
    };
}
pub(super) use for_each;

/// In the order of Cutler's directions 1, 2 and 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Axis {
    X,
    Z,
    Y,
}

impl Axis {
    pub(super) const ALL: [Self; 3] = [Self::X, Self::Z, Self::Y];

    #[inline(always)]
    pub(super) fn each(mut visit: impl FnMut(Self)) {
        if FOR_SPEED {
            visit(Self::X);
            visit(Self::Z);
            visit(Self::Y);
        } else {
            Self::ALL.into_iter().for_each(visit);
        }
    }

    #[inline]
    pub(super) const fn plus(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 3]
    }

    /// The u axis of the bars that run along this one.
    #[inline]
    pub(super) const fn u(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Z => Self::X,
            Self::Y => Self::Z,
        }
    }

    /// The v axis of the bars that run along this one.
    #[inline]
    pub(super) const fn v(self) -> Self {
        self.u().u()
    }

    /// Its place in `[x, y, z]`.
    #[inline]
    pub(super) const fn coordinate(self) -> usize {
        match self {
            Self::X => 0,
            Self::Y => 1,
            Self::Z => 2,
        }
    }

    pub(super) const fn direction(self) -> u8 {
        self as u8 + 1
    }
}

/// The place of one piece in the burr.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Bar {
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
}

impl Bar {
    pub(super) const ALL: [Self; 6] =
        [Self::One, Self::Two, Self::Three, Self::Four, Self::Five, Self::Six];

    #[inline(always)]
    pub(super) fn each(mut visit: impl FnMut(Self)) {
        if FOR_SPEED {
            visit(Self::One);
            visit(Self::Two);
            visit(Self::Three);
            visit(Self::Four);
            visit(Self::Five);
            visit(Self::Six);
        } else {
            Self::ALL.into_iter().for_each(visit);
        }
    }

    #[inline]
    pub(super) const fn new(axis: Axis, is_upper: bool) -> Self {
        Self::ALL[2 * axis as usize + is_upper as usize]
    }

    pub(super) fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).wrapping_sub(1)).copied()
    }

    pub(super) const fn number(self) -> u8 {
        self as u8 + 1
    }

    #[inline]
    pub(super) const fn axis(self) -> Axis {
        match self {
            Self::One | Self::Two => Axis::X,
            Self::Three | Self::Four => Axis::Z,
            Self::Five | Self::Six => Axis::Y,
        }
    }

    /// Whether it lies at u = 2 and 3, as the even pieces do.
    #[inline]
    pub(super) const fn is_upper(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Where its frame begins along `axis`, in the burr's coordinates.
    #[inline]
    pub(super) const fn origin(self, axis: Axis) -> i32 {
        if axis as u8 == self.axis().u() as u8 {
            2 * self.is_upper() as i32
        } else {
            (axis as u8 == self.axis().v() as u8) as i32
        }
    }
}
