//! One move of an Apart-Code.

use super::frame::{Axis, Bar};
use super::{Fault, Group, Symmetry};
use crate::Error;
use crate::cursor::Cursor;
use crate::writer::{Writer, written_as_text};

/// A group of pieces sliding a whole number of cubes. It names the smaller side, or of two equal
/// sides the one that goes forward. Its text is that of an Apart-Code: `1F13`.
///
/// ```
/// let code = posname_core::burr::ApartCode::parse("1F13")?;
/// let back = code.moves().next().unwrap();
/// assert_eq!((back.direction(), back.distance(), back.pieces().count()), (1, -1, 2));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) axis: Axis,
    pub(super) distance: i8,
    pub(super) pieces: Group,
}

impl Move {
    /// The length of the longest text.
    pub const MAX_LEN: usize = "11246".len();

    /// The furthest that one character can say.
    pub(super) const MAX_DISTANCE: u8 = 7;

    /// The move of `pieces` against the rest of `part`.
    pub(super) fn new(axis: Axis, distance: i8, pieces: Group, part: Group) -> Self {
        let others = part.without(pieces);
        // Fewer pieces win, and then going forward.
        let (own_rank, others_rank) =
            ((pieces.count(), distance < 0), (others.count(), distance > 0));
        if own_rank < others_rank {
            Self { axis, distance, pieces }
        } else {
            Self { axis, distance: -distance, pieces: others }
        }
    }

    /// Cutler's direction: 1 is +x, 2 is +z and 3 is +y.
    pub fn direction(self) -> u8 {
        self.axis.direction()
    }

    /// How many cubes the pieces go. It is negative for a move against the direction.
    pub fn distance(self) -> i32 {
        self.distance.into()
    }

    /// The pieces that move.
    pub fn pieces(self) -> Group {
        self.pieces
    }

    /// The same move in the image of a whole burr.
    pub(super) fn image(self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::IDENTITY {
            return self;
        }
        let axis = symmetry.axis(self.axis);
        let distance = if symmetry.flips(axis) { -self.distance } else { self.distance };
        Self::new(axis, distance, self.pieces.image(symmetry), Group::ALL)
    }

    /// The standard code prefers the move of lower rank.
    pub(super) fn rank(self) -> u32 {
        let way = 2 * self.axis as u8 + u8::from(self.distance < 0);
        // With piece 1 as the top bit, a list of higher pieces is a smaller number.
        let pieces = self.pieces.0.reverse_bits();
        u32::from_be_bytes([self.pieces.count() as u8, way, self.distance.unsigned_abs(), pieces])
    }

    pub(super) fn read(cursor: &mut Cursor<'_>) -> Result<Self, Error> {
        let axis = |byte: u8| Axis::ALL.get(usize::from(byte.wrapping_sub(b'1'))).copied();
        let axis = cursor.take_with(axis).ok_or(Fault::Direction.at(cursor.offset()))?;
        let distance = cursor.take_with(|byte| match char::from(byte).to_digit(16)? as i8 {
            forward @ 1..=7 => Some(forward),
            backward @ 9.. => Some(backward - 16),
            _ => None,
        });
        let distance = distance.ok_or(Fault::Distance.at(cursor.offset()))?;

        let mut pieces = Group::NONE;
        let bar_above = |earlier: Group, byte: u8| {
            let bar = Bar::from_number(byte.wrapping_sub(b'0'))?;
            (earlier.0 >> bar as u8 == 0).then_some(bar)
        };
        while let Some(bar) = cursor.take_with(|byte| bar_above(pieces, byte)) {
            pieces = pieces.with(bar);
        }
        let runs_on = cursor.peek().is_some_and(|byte| byte.is_ascii_alphanumeric());
        if runs_on || pieces == Group::NONE || pieces == Group::ALL {
            return Err(Fault::MovedPieces.at(cursor.offset()));
        }
        Ok(Self::new(axis, distance, pieces, Group::ALL))
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        out.byte(b'0' + self.direction());
        // A distance is one hexadecimal digit, in two's complement.
        out.byte(count_character(self.distance as u8 % 16));
        self.pieces.iter().for_each(|piece| out.byte(b'0' + piece));
    }
}

written_as_text!(Move);

/// `0` to `9`, and then `A` for 10 and so on to `Z`.
pub(super) fn count_character(count: u8) -> u8 {
    if count < 10 { b'0' + count } else { b'A' - 10 + count }
}
