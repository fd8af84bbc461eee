//! Six pieces in place, and Cutler's LL format.

use core::fmt;

use super::frame::{Axis, Bar};
use super::shape::Shape;
use super::{Fault, Length, Piece, PieceSet, Symmetry, block};
use crate::Error;
use crate::cursor::{Cursor, parsed_from_text};
use crate::error::saturate;
use crate::writer::{Writer, written_as_text};

/// Six connected pieces that fit together, as they lie. Its text is its LL string; its name is
/// that of its [`standard`](Self::standard) orientation.
///
/// ```
/// use posname_core::burr::Assembly;
///
/// let burr = Assembly::parse("55551133140220226630440060666606.8")?;
/// assert_eq!(burr.holes(), 7);
/// assert_eq!(burr.piece_set().to_string(), "256-551-928-960-992-992.8");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Assembly {
    pub(super) shapes: [Shape; 6],
    pub(super) length: Length,
}

impl Assembly {
    /// The length of the longest text.
    pub const MAX_LEN: usize = 32 + ".12".len();

    /// Reads an LL string, and then the length after a dot unless it is 6.
    ///
    /// ```
    /// use posname_core::burr::Assembly;
    ///
    /// assert_eq!(Assembly::parse("55551133140220226630440060666606.8")?.length().get(), 8);
    /// assert!(Assembly::parse("15551133140220226630440060666606").is_err());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are not 32 digits, a digit cannot own its cube, a piece falls in two, or the
    /// length is no length.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut cursor = Cursor::new(text.as_ref());
        let assembly = Self::read(&mut cursor)?;
        match cursor.peek() {
            None => Ok(assembly),
            Some(byte) => Err(Fault::Trailing(byte).at(cursor.offset())),
        }
    }

    pub(super) fn read(cursor: &mut Cursor<'_>) -> Result<Self, Error> {
        let start = cursor.offset();
        let digits = cursor.take_while(|byte| matches!(byte, b'0'..=b'6'));
        if let Some(byte) = cursor.peek()
            && digits.len() < 32
            && byte != b'.'
            && !byte.is_ascii_whitespace()
        {
            return Err(Fault::Digit(byte).at(cursor.offset()));
        }
        if digits.len() != 32 {
            return Err(Fault::DigitCount(saturate(digits.len())).at(start + digits.len().min(32)));
        }

        let mut shapes = Bar::ALL.map(|bar| Shape::UNCUT.facing(bar));
        for ((offset, digit), cube) in (start..).zip(digits).zip(block::internal_cubes()) {
            let Some(bar) = Bar::from_number(digit - b'0') else { continue };
            match block::shape_of(1 << cube, bar) {
                Shape(0) => return Err(Fault::Owner { piece: bar.number(), cube }.at(offset)),
                Shape(bit) => shapes[bar as usize].0 |= bit,
            }
        }
        match Bar::ALL.into_iter().find(|&bar| !shapes[bar as usize].is_connected()) {
            Some(bar) => Err(Fault::PieceInTwo(bar.number()).at(start)),
            None => Ok(Self { shapes, length: Length::read_suffix(cursor)? }),
        }
    }

    /// The length of the pieces.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The same assembly with pieces of another length.
    #[must_use]
    pub fn with_length(&self, length: Length) -> Self {
        Self { length, ..*self }
    }

    /// Pieces 1 to 6.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// assert!(burr.pieces().iter().any(|piece| piece.number() == 551));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn pieces(&self) -> [Piece; 6] {
        Bar::ALL.map(|bar| Piece::from_upright(self.shapes[bar as usize].facing(bar)))
    }

    /// Its pieces, taken loose.
    pub fn piece_set(&self) -> PieceSet {
        PieceSet::new(self.pieces(), self.length)
    }

    /// How many internal cubes are empty.
    pub fn holes(&self) -> u32 {
        let filled: u32 = self.shapes.iter().map(|shape| shape.internal_cubes()).sum();
        block::INTERNAL.count_ones() - filled
    }

    /// The piece, from 1 to 6, that fills the cube at (x, y, z). The central block is 0 to 3 in
    /// each axis, and the arms reach out from it on both sides.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// assert_eq!([burr.owner(1, 1, 0), burr.owner(0, 0, 0)], [Some(5), None]);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn owner(&self, x: i32, y: i32, z: i32) -> Option<u8> {
        let fills = |&bar: &Bar| fills(self.shapes[bar as usize], bar, [x, y, z], self.length);
        Bar::ALL.into_iter().find(fills).map(Bar::number)
    }

    /// The assembly turned or mirrored by `symmetry`.
    ///
    /// ```
    /// use posname_core::burr::{Assembly, Symmetry};
    ///
    /// let burr = Assembly::parse("55551133140220226630440060666606")?;
    /// assert_eq!(burr.image(Symmetry::ALL[1]).piece_set(), burr.piece_set());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[must_use]
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let mut image = *self;
        for (bar, shape) in Bar::ALL.into_iter().zip(self.shapes) {
            image.shapes[symmetry.bar(bar) as usize] = symmetry.shape(shape, bar);
        }
        image
    }

    /// The bits of the LL digits as bitboards of the block, the most significant first.
    pub(super) fn digit_planes(&self) -> [u64; 3] {
        let mut planes = [0; 3];
        for (bar, shape) in Bar::ALL.into_iter().zip(self.shapes) {
            let cubes = block::cubes_of(shape, bar);
            for (plane, bit) in planes.iter_mut().zip([4, 2, 1]) {
                *plane |= if bar.number() & bit == 0 { 0 } else { cubes };
            }
        }
        planes
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        let planes = self.digit_planes();
        for cube in block::internal_cubes() {
            out.byte(b'0' + digit(&planes, cube.into()));
        }
        self.length.spell_suffix(out);
    }
}

/// The LL digit of the cube at this bit of the block.
#[inline]
pub(super) fn digit(&[fours, twos, ones]: &[u64; 3], cube: u32) -> u8 {
    let bit = |plane: u64| plane.wrapping_shr(cube) as u8 & 1;
    4 * bit(fours) + 2 * bit(twos) + bit(ones)
}

written_as_text!(Assembly);
parsed_from_text!(Assembly);

impl fmt::Debug for Assembly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Assembly({self})")
    }
}

impl Length {
    /// How many of the six bars hold the cube at (x, y, z), in the coordinates of
    /// [`Assembly::owner`]. An internal cube lies in more than one.
    ///
    /// ```
    /// let length = posname_core::burr::Length::default();
    /// assert_eq!([length.bars_at(1, 1, 1), length.bars_at(-1, 1, 1)], [3, 1]);
    /// ```
    pub fn bars_at(self, x: i32, y: i32, z: i32) -> usize {
        Bar::ALL.into_iter().filter(|&bar| fills(Shape(u16::MAX), bar, [x, y, z], self)).count()
    }
}

fn fills(shape: Shape, bar: Bar, cube: [i32; 3], length: Length) -> bool {
    let local = |axis: Axis| cube[axis.coordinate()].saturating_sub(bar.origin(axis));
    shape.contains(local(bar.axis()), local(bar.axis().u()), local(bar.axis().v()), length)
}
