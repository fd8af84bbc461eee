//! A position in 24 bytes: the occupied squares, and then four bits for each man.

use core::num::NonZero;

use super::bitboard::{Bitboard, squares, without_first};
use super::fault::Flaw;
use super::letters::exchange;
use super::{Castling, Colour, Piece, Position, Role, Setup, Square};
use crate::Error;
use crate::cpu::inlined_if_wide;

// A man's code is twice his role's place in `PNBRQK`, plus one if he is Black, or one of these.
const PAWN_TO_BE_TAKEN: u8 = 12;
const WHITE_CASTLING_ROOK: u8 = 13;
const BLACK_CASTLING_ROOK: u8 = 14;
const BLACK_KING_TO_MOVE: u8 = 15;

impl Position {
    /// The length of a [packed](Self::pack) position.
    pub const PACKED_LEN: usize = 8 + 32 / 2;

    /// The position in 24 bytes, for tables and training files. Two positions have the same bytes
    /// exactly when they have the same name, and the bytes never change. `docs/chess.md` has them.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let bytes = Position::START.pack()?;
    /// assert_eq!(bytes[..10], [0xFF, 0xFF, 0, 0, 0, 0, 0xFF, 0xFF, 0x2D, 0x84]);
    /// assert_eq!(Position::unpack(&bytes)?, Position::START);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Capacity`](crate::ErrorKind::Capacity), if there are more than 32 men.
    #[inline]
    pub fn pack(&self) -> Result<[u8; Self::PACKED_LEN], Error> {
        let codes = Codes::new(self.code_bits());
        let occupied = self.occupied().swap_bytes();
        let (mut bytes, mut rest) = ([0; Self::PACKED_LEN], occupied);
        bytes[..8].copy_from_slice(&occupied.to_be_bytes());
        for byte in &mut bytes[8..] {
            let Some(first) = NonZero::new(rest) else { break };
            rest = without_first(rest);
            let Some(second) = NonZero::new(rest) else {
                *byte = codes.of_first(first);
                break;
            };
            rest = without_first(rest);
            *byte = codes.of_first(first) | codes.of_first(second) << 4;
        }
        if rest != 0 {
            return Err(Flaw::TooManyMen(occupied.count_ones() as u8).at(0));
        }
        Ok(bytes)
    }

    /// The position that [`Self::pack`] gave these bytes for.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let mut bytes = Position::parse("4k51R3K3D")?.pack()?;
    /// assert_eq!(Position::unpack(&bytes)?.to_string(), "4k51R3K3D");
    /// bytes[23] = 1;
    /// assert!(Position::unpack(&bytes).is_err());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If they are not exactly the bytes of a position of standard chess.
    pub fn unpack(bytes: &[u8; Self::PACKED_LEN]) -> Result<Self, Error> {
        let (mut setup, rooks) = read(bytes)?;
        setup.castling = Castling::of_rooks(rooks);
        if let Some(rook) = squares(rooks & !setup.castling.rooks()).next() {
            return Err(Flaw::UnusualRight(rook).at(0));
        }
        let position = setup.position()?;
        confirm(bytes, &position.pack()?)?;
        Ok(position)
    }

    inlined_if_wide! {
        /// The men whose codes have bit 0 set, then bit 1, and so on.
        fn code_bits(&self) -> [Bitboard; 4] {
            let (men, rooks) = (&self.men, self.castling_rooks);
            let black = self.turn.pick(self.them, self.us);
            let mut bits = [
                black,
                men.knights | men.of(Role::Rook) | men.kings,
                men.diagonal ^ men.straight,
                men.of(Role::Queen) | men.kings,
            ];
            // A rook's 6 becomes 13, and 7 becomes 14.
            bits[0] ^= rooks;
            bits[1] ^= rooks & !black;
            bits[3] ^= rooks;
            // The black king's 11 becomes 15.
            bits[2] |= self.turn.pick(0, men.kings & black);
            if self.en_passant != 0 {
                let victim = (!self.turn).forward(self.en_passant);
                bits[0] &= !victim;
                bits[2] |= victim;
                bits[3] |= victim;
            }
            bits
        }
    }
}

/// The code of each square, listed file by file from the eighth rank.
struct Codes([[u8; 8]; 8]);

impl Codes {
    /// Where each square's code is, by its number from a1.
    const PLACES: [u8; 64] = {
        let (mut places, mut number) = ([0; 64], 0);
        while number < 64 {
            places[number] = (number % 8 * 8 + 7 - number / 8) as u8;
            number += 1;
        }
        places
    };

    inlined_if_wide! {
        /// Gathers the bits of all 64 codes at once, which beats asking what is on each square.
        fn new(mut words: [Bitboard; 4]) -> Self {
            const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
            // After this, each byte of word `i` has the codes of files `i` and `i + 4`.
            exchange(&mut words, [0, 1], 2, 0x33);
            exchange(&mut words, [0, 2], 1, 0x55);
            let mut files = [[0; 8]; 8];
            for (file, word) in words.into_iter().enumerate() {
                files[file] = (word & LOW_HALVES).to_le_bytes();
                files[file + 4] = (word >> 4 & LOW_HALVES).to_le_bytes();
            }
            Self(files)
        }

        /// The code of the first square in a set that is numbered from a1.
        fn of_first(&self, set: NonZero<u64>) -> u8 {
            let place = Self::PLACES[set.trailing_zeros() as usize];
            self.0.as_flattened()[usize::from(place) % 64]
        }
    }
}

/// A setup with no castling rights, and the rooks that claim one.
pub(super) fn read(bytes: &[u8; Position::PACKED_LEN]) -> Result<(Setup, Bitboard), Error> {
    let [a, b, c, d, e, f, g, h, pairs @ ..] = *bytes;
    let mut codes = pairs.into_iter().flat_map(|pair| [pair & 15, pair >> 4]);
    let (mut setup, mut rooks) = (Setup::default(), 0);
    for number in squares(u64::from_be_bytes([a, b, c, d, e, f, g, h])) {
        let square = Square::from_low_bits(number.index() as u32 ^ 56);
        let (colour, role) = match codes.next().ok_or(Flaw::NotPacked.at(0))? {
            PAWN_TO_BE_TAKEN => {
                let colour = if square.rank() < 4 { Colour::White } else { Colour::Black };
                setup.en_passant = squares((!colour).forward(square.bit())).next();
                (colour, Role::Pawn)
            }
            code @ (WHITE_CASTLING_ROOK | BLACK_CASTLING_ROOK) => {
                rooks |= square.bit();
                (
                    if code == WHITE_CASTLING_ROOK { Colour::White } else { Colour::Black },
                    Role::Rook,
                )
            }
            BLACK_KING_TO_MOVE => {
                setup.turn = Colour::Black;
                (Colour::Black, Role::King)
            }
            code => {
                let colour = if code % 2 == 0 { Colour::White } else { Colour::Black };
                let role = Role::ALL.get(usize::from(code / 2)).ok_or(Flaw::NotPacked.at(0))?;
                (colour, *role)
            }
        };
        setup.placement.set(square, Some(Piece { colour, role }));
    }
    Ok((setup, rooks))
}

/// Refuses any second spelling, so that bytes which can be read can also be compared.
pub(super) fn confirm(given: &[u8], repacked: &[u8]) -> Result<(), Error> {
    match given.iter().zip(repacked).position(|(given, repacked)| given != repacked) {
        Some(offset) => Err(Flaw::NotPacked.at(offset)),
        None => Ok(()),
    }
}
