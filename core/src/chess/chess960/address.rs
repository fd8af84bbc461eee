//! The addresses of games and positions, under either prefix.

use core::{fmt, iter::FusedIterator};

use super::{Flaw, Game, Position};
use crate::chess::address::{is_placement, next_step, read_index};
use crate::chess::{self, AddressWriter, Step};
use crate::cpu::shared_in_firmware;
use crate::{Error, cursor::Cursor, writer::Writer};

pub(super) const ROOT: &str = "chess960";

/// Plays through an address that begins with `chess` or `chess960`. Each step may be an index or
/// the name of a move.
///
/// The first error is the last item, and its offset counts from the start of the address.
///
/// ```
/// use posname_core::chess::chess960::AddressReader;
///
/// let mut reader = AddressReader::new("chess960/4k57KRC/O-O")?;
/// assert_eq!(reader.next().unwrap()?.index, 4);
/// assert!(AddressReader::new("chess/4k57KRC").is_err());
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AddressReader<'a> {
    /// At the slash before the next step.
    cursor: Cursor<'a>,
    start: Position,
    is_position: bool,
    game: Game,
}

impl<'a> AddressReader<'a> {
    /// Reads as far as the first move of a whole address, its prefix included.
    ///
    /// # Errors
    /// If it is no chess address, or begins with a bad position. After `chess/`, a position with
    /// an unusual castling right is a bad one.
    pub fn new(address: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        Self::begin(address.as_ref())
    }

    fn begin(address: &'a [u8]) -> Result<Self, Error> {
        let mut reader = Self::unread(address);
        reader.read_start()?;
        Ok(reader)
    }

    shared_in_firmware! {
        fn unread(address: &'a [u8]) -> Self {
            let (start, game) = (Position::START, Game::default());
            Self { cursor: Cursor::new(address), start, is_position: false, game }
        }

        /// Works in place, to spare a small stack.
        fn read_start(&mut self) -> Result<(), Error> {
            let prefix = self.cursor.take_while(|byte| byte != b'/');
            let is_standard = prefix == chess::address::ROOT.as_bytes();
            if !is_standard && prefix != ROOT.as_bytes() {
                return Err(Flaw::NoAddress.at(0));
            }
            let mut ahead = self.cursor;
            let (offset, name) = next_step(&mut ahead).unwrap_or((prefix.len(), b""));
            if !is_placement(name) {
                return if is_standard { Ok(()) } else { Err(Flaw::NoStart.at(offset)) };
            }
            let read = if is_standard { self.read_standard(name) } else { self.read_either(name) };
            read.map_err(|error| error.after(offset))?;
            self.cursor = ahead;
            self.is_position = ahead.peek().is_none();
            self.begin_game();
            Ok(())
        }

        fn read_standard(&mut self, name: &[u8]) -> Result<(), Error> {
            self.start.plain = chess::Position::parse(name)?;
            Ok(())
        }

        fn read_either(&mut self, name: &[u8]) -> Result<(), Error> {
            self.start = Position::parse(name)?;
            Ok(())
        }

        fn begin_game(&mut self) {
            self.game = self.start.into();
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether the address is a position's name and no more.
    pub fn is_position(&self) -> bool {
        self.is_position
    }

    /// The game after the steps read so far.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

impl Iterator for AddressReader<'_> {
    type Item = Result<Step, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (offset, step) = next_step(&mut self.cursor)?;
        let played = match read_index(step) {
            Ok(Some(index)) => self.game.play_index(index),
            Ok(None) => self.game.play_name(step),
            Err(error) => Err(self.game.blame(error)),
        };
        if played.is_err() {
            self.cursor = Cursor::new(&[]);
        }
        Some(played.map_err(|error| error.after(offset)))
    }
}

impl FusedIterator for AddressReader<'_> {}

impl<W: fmt::Write> AddressWriter<W> {
    /// Like [`Self::new`], for a start of either game. The address has the prefix of the start.
    /// See [`chess960`](super) for an example.
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn chess960(mut out: W, start: &Position) -> Result<Self, fmt::Error> {
        if let Some(standard) = start.standard() {
            return Self::new(out, standard);
        }
        out.write_str(ROOT)?;
        out.write_char('/')?;
        out.write_str(start.write(&mut [0; Position::MAX_LEN]).map_err(|_| fmt::Error)?)?;
        Ok(Self { out })
    }
}

// Not inlined, so that addresses of the other games do not pay for a game on the stack.
#[inline(never)]
pub(crate) fn spell_address(address: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
    let mut reader = AddressReader::unread(address);
    reader.read_start()?;
    out.text(reader.start.prefix());
    if reader.is_position || reader.start != Position::START {
        out.byte(b'/');
        reader.start.spell(out);
    }
    chess::address::spell_steps(&mut reader, out)
}
