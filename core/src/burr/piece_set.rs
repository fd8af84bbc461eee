//! Six loose pieces.

use super::{Assemblies, Fault, Length, Piece, block};
use crate::Error;
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

/// Six pieces of one length, in no arrangement. Its text is its name.
///
/// ```
/// use posname_core::burr::PieceSet;
///
/// let set = PieceSet::parse("992-551-928-960-256-992")?;
/// assert_eq!(set.to_string(), "256-551-928-960-992-992");
/// assert_eq!(set.assemblies().count(), 30);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceSet {
    pieces: [Piece; 6],
    length: Length,
}

impl PieceSet {
    /// The length of the longest text.
    pub const MAX_LEN: usize = 6 * "4096".len() + 5 * "-".len() + ".12".len();

    /// The set of these pieces, given in any order.
    ///
    /// ```
    /// use posname_core::burr::{Length, Piece, PieceSet};
    ///
    /// let pieces = PieceSet::new([Piece::from_number(1024)?; 6], Length::new(8)?);
    /// assert_eq!(pieces.to_string(), "1024-1024-1024-1024-1024-1024.8");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn new(mut pieces: [Piece; 6], length: Length) -> Self {
        // The library's sorts can panic, which firmware must be able to rule out.
        for _ in 0..5 {
            for index in 0..5 {
                if pieces[index] > pieces[index + 1] {
                    pieces.swap(index, index + 1);
                }
            }
        }
        Self { pieces, length }
    }

    /// Reads six piece numbers in any order, with dashes, commas or spaces between them, and then
    /// the length after a dot unless it is 6.
    ///
    /// ```
    /// let pieces = posname_core::burr::PieceSet::parse("992, 992, 960, 928, 551, 256")?;
    /// assert_eq!((pieces.notchable(), pieces.repeats()), (6, 1));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are not six numbers, one is no piece, or the length is no length.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(&mut Cursor::new(text.as_ref()))
    }

    fn read(cursor: &mut Cursor<'_>) -> Result<Self, Error> {
        let mut pieces = [Piece::SOLID; 6];
        for (index, piece) in pieces.iter_mut().enumerate() {
            if index > 0 {
                cursor.skip_space();
                cursor.take_with(|byte| is_separator(byte).then_some(()));
                cursor.skip_space();
            }
            let offset = cursor.offset();
            let number = cursor.number().ok_or(Fault::PieceCount.at(offset))?;
            let number =
                u16::try_from(number).map_err(|_| Fault::PieceNumber(number).at(offset))?;
            *piece = Piece::from_number(number).map_err(|error| error.after(offset))?;
        }
        let length = Length::read_suffix(cursor)?;
        match cursor.peek() {
            None => Ok(Self::new(pieces, length)),
            Some(byte) if is_separator(byte) => Err(Fault::PieceCount.at(cursor.offset())),
            Some(byte) => Err(Fault::Trailing(byte).at(cursor.offset())),
        }
    }

    /// The pieces, in rising order of their numbers.
    pub fn pieces(&self) -> [Piece; 6] {
        self.pieces
    }

    /// The length of the pieces.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The same pieces at another length.
    #[must_use]
    pub fn with_length(&self, length: Length) -> Self {
        Self { length, ..*self }
    }

    /// How many holes each of its assemblies has, or `None` if the pieces are too bulky for any.
    ///
    /// ```
    /// use posname_core::burr::PieceSet;
    ///
    /// assert_eq!(PieceSet::parse("256-551-928-960-992-992")?.holes(), Some(7));
    /// assert_eq!(PieceSet::parse("1-1-1-1-1-1")?.holes(), None);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn holes(&self) -> Option<u32> {
        let filled = self.pieces.iter().map(|piece| piece.shape().internal_cubes());
        block::INTERNAL.count_ones().checked_sub(filled.sum())
    }

    /// How many of the pieces are notchable.
    pub fn notchable(&self) -> u32 {
        self.pieces.iter().filter(|piece| piece.is_notchable()).count() as u32
    }

    /// How many of the pieces are ambiguous.
    pub fn ambiguous(&self) -> u32 {
        self.pieces.iter().filter(|piece| piece.is_ambiguous()).count() as u32
    }

    /// How many of the pieces repeat an earlier one.
    pub fn repeats(&self) -> u32 {
        self.pieces.array_windows().filter(|[first, second]| first == second).count() as u32
    }

    /// Every way that the pieces fit together, whether or not it comes apart. Rotations of an
    /// assembly count as one, and mirror images as two.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let pieces = posname_core::burr::PieceSet::parse("256-551-928-960-992-992")?;
    /// let mut levels = pieces.assemblies().map(|assembly| assembly.level(&mut workspace));
    /// assert!(levels.any(|level| level == Ok(5)));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn assemblies(&self) -> Assemblies {
        Assemblies::new(self)
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        for (index, piece) in self.pieces.iter().enumerate() {
            if index > 0 {
                out.byte(b'-');
            }
            out.number(piece.number().into());
        }
        self.length.spell_suffix(out);
    }
}

written_as_text!(PieceSet);
parsed_from_text!(PieceSet);

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b'-' | b',' | b' ')
}
