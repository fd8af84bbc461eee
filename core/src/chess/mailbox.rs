//! Reading an engine's array of squares as it lies.

use super::bitboard::{ALL, Bitboard};
use super::fault::Flaw;
use super::name::Pieces;
use super::{Placement, Square};
use crate::Error;
use crate::cpu::WIDE_REGISTERS;

/// The number of codes: one for an empty square, and then `PNBRQKpnbrqk`.
const CODES: usize = 13;

/// Where the squares lie in an engine's array. Each rank runs from a to h in eight cells together.
///
/// ```
/// use posname_core::chess::{Mailbox, Placement};
///
/// let mut board = [0_i32; 128];
/// (board[0x04], board[0x74]) = (6, -6);
/// let codes = [0, 1, 2, 3, 4, 5, 6, -1, -2, -3, -4, -5, -6];
/// let placement = Placement::from_cells(&board, Mailbox::X88, &codes)?;
/// assert_eq!(placement.to_string(), "4k55K3");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mailbox {
    a1: usize,
    rank_step: isize,
}

impl Mailbox {
    /// 64 cells, with a1 first.
    pub const A1_FIRST: Self = Self::new(0, 8);
    /// 64 cells, with a8 first.
    pub const A8_FIRST: Self = Self::new(56, -8);
    /// 0x88, with a1 first. With a8 first it is `Mailbox::new(112, -16)`.
    pub const X88: Self = Self::new(0, 16);
    /// 10×12, with a1 in cell 21. With a8 there it is `Mailbox::new(91, -10)`.
    pub const TEN_BY_TWELVE: Self = Self::new(21, 10);

    /// The layout that has a1 in this cell, and a2 `rank_step` cells after it.
    pub const fn new(a1: usize, rank_step: isize) -> Self {
        Self { a1, rank_step }
    }

    /// The cell of a square. It is meaningless for a layout that fits no array.
    #[doc(hidden)]
    #[inline]
    pub fn cell(self, square: Square) -> usize {
        self.rank_start(square.rank()).wrapping_add(square.file().into())
    }

    #[inline]
    fn rank_start(self, rank: u8) -> usize {
        self.a1.wrapping_add_signed(self.rank_step.wrapping_mul(rank.into()))
    }

    #[inline]
    fn rank<T>(self, cells: &[T], rank: u8) -> Option<&[T; 8]> {
        cells.get(self.rank_start(rank)..)?.first_chunk()
    }
}

impl Placement {
    /// From an engine's array, in which item 0 is a1, item 1 is b1 and item 63 is h8. `codes` are
    /// its values for an empty square and then for `PNBRQKpnbrqk`.
    ///
    /// ```
    /// let mut board = [b'.'; 64];
    /// board[63] = b'k';
    /// let placement = posname_core::chess::Placement::from_mailbox(&board, b".PNBRQKpnbrqk")?;
    /// assert_eq!(placement.to_string(), "7k56");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a square's value is none of the codes, or several. The offset is its place in the array.
    pub fn from_mailbox(mailbox: &[u8; 64], codes: &[u8; 13]) -> Result<Self, Error> {
        Self::from_cells(mailbox, Mailbox::A1_FIRST, codes)
    }

    /// Like [`Self::from_mailbox`], for any [layout](Mailbox) and integers of up to four bytes.
    /// Cells that are off the board are not read.
    ///
    /// # Errors
    /// If the ranks overlap or lie outside the array, or a square's value is none of the codes, or
    /// several. The offset is then its place in the array.
    pub fn from_cells<T>(cells: &[T], layout: Mailbox, codes: &[T; 13]) -> Result<Self, Error>
    where
        T: Copy + Eq + Into<i64>,
    {
        if layout.rank_step.unsigned_abs() < 8 {
            return Err(Flaw::MailboxSize.at(0));
        }
        if WIDE_REGISTERS && let Some(pieces) = sort_by_byte(cells, layout, codes) {
            return Ok(pieces.placement());
        }
        Self::search_codes(cells, layout, codes)
    }

    #[cold]
    fn search_codes<T>(cells: &[T], layout: Mailbox, codes: &[T; CODES]) -> Result<Self, Error>
    where
        T: Copy + Eq + Into<i64>,
    {
        let mut pieces = Pieces::default();
        for number in 0..64 {
            let square = Square::from_low_bits(number ^ 56);
            let offset = layout.cell(square);
            let &value = cells.get(offset).ok_or(Flaw::MailboxSize.at(0))?;
            let mut meanings = (0..CODES).filter(|&code| codes[code] == value);
            let (Some(code), None) = (meanings.next(), meanings.next()) else {
                return Err(Flaw::Mailbox(square, value.into() as i32).at(offset));
            };
            // The code of an empty square has no set.
            if let Some(set) = pieces.0.get_mut(code.wrapping_sub(1)) {
                *set |= square.bit();
            }
        }
        Ok(pieces.placement())
    }
}

/// The quick way, for a sound board whose values each fit a byte: every cell adds its square to the
/// set for its byte, with no search among the codes.
#[inline]
fn sort_by_byte<T>(cells: &[T], layout: Mailbox, codes: &[T; CODES]) -> Option<Pieces>
where
    T: Copy + Into<i64>,
{
    let as_byte = |value: T| {
        let value: i64 = value.into();
        if size_of::<T>() == 1 || i8::try_from(value).is_ok() { Some(value as u8) } else { None }
    };
    let mut sets = [0; 256];
    let mut square: Bitboard = 1;
    for rank in (0..8).rev() {
        for &value in layout.rank(cells, rank)? {
            sets[usize::from(as_byte(value)?)] |= square;
            square <<= 1;
        }
    }

    let mut pieces = Pieces::default();
    let (mut known, mut known_twice) = (sets[usize::from(as_byte(codes[0])?)], 0);
    for (set, &code) in pieces.0.iter_mut().zip(&codes[1..]) {
        *set = sets[usize::from(as_byte(code)?)];
        known_twice |= known & *set;
        known |= *set;
    }
    if known == ALL && known_twice == 0 { Some(pieces) } else { None }
}
