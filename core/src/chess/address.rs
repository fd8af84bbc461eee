//! The addresses of games and positions, read and written a step at a time.

use core::{fmt, iter::FusedIterator};

use super::fault::Flaw;
use super::{Game, MoveName, Position, Step, chess960};
use crate::cpu::shared_in_firmware;
use crate::{Error, cursor::Cursor, writer::Writer};

impl Position {
    /// What stands before the slash in its address: `chess`, or `chess960`.
    ///
    /// ```
    /// assert_eq!(posname_core::chess::Position::START.prefix(), "chess");
    /// ```
    #[inline]
    pub fn prefix(&self) -> &'static str {
        if self.is_chess960() { "chess960" } else { "chess" }
    }
}

/// Plays through an address. Each step may be an index or the name of a move.
///
/// The first error is the last item, and its offset counts from the start of the address.
///
/// ```
/// use posname_core::chess::AddressReader;
///
/// let mut reader = AddressReader::new("chess/e4/13")?;
/// assert_eq!(reader.next().unwrap()?.index, 8);
/// assert_eq!(reader.next().unwrap()?.mv.to_string(), "e7e5");
/// assert_eq!((reader.next(), reader.game().ply()), (None, 2));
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
    /// Reads as far as the first move of a whole address, `chess` included.
    ///
    /// # Errors
    /// If it is no chess address, or begins with a bad position.
    pub fn new(address: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        Self::begin(address.as_ref(), false)
    }

    /// Like [`Self::new`], for an address that begins with `chess960` or `chess`.
    ///
    /// ```
    /// use posname_core::chess::AddressReader;
    ///
    /// assert_eq!(AddressReader::chess960("chess960/4k57KRC/O-O")?.next().unwrap()?.index, 4);
    /// assert!(AddressReader::chess960("chess/4k57KRC").is_err());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::new`]. After `chess/`, a position that only Chess960 has is a bad one.
    #[cfg(feature = "chess960")]
    pub fn chess960(address: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, Error> {
        Self::begin(address.as_ref(), true)
    }

    fn begin(address: &'a [u8], takes_chess960: bool) -> Result<Self, Error> {
        let mut reader = Self::unread(address);
        reader.read_start(takes_chess960)?;
        Ok(reader)
    }

    shared_in_firmware! {
        fn unread(address: &'a [u8]) -> Self {
            let (start, game) = (Position::START, Game::default());
            Self { cursor: Cursor::new(address), start, is_position: false, game }
        }

        /// Works in place, to spare a small stack.
        fn read_start(&mut self, takes_chess960: bool) -> Result<(), Error> {
            let prefix = self.cursor.take_while(|byte| byte != b'/');
            let mut ahead = self.cursor;
            let (offset, name) = next_step(&mut ahead).unwrap_or((prefix.len(), b""));
            let start = &match prefix {
                b"chess" if !is_placement(name) => return Ok(()),
                b"chess" => Position::parse(name),
                #[cfg(feature = "chess960")]
                b"chess960" if takes_chess960 && is_placement(name) => Position::parse_chess960(name),
                #[cfg(feature = "chess960")]
                b"chess960" if takes_chess960 => Err(Flaw::NoChess960Start.at(0)),
                _ => return Err(Flaw::NoAddress { takes_chess960 }.at(0)),
            };
            self.start_from(start.as_ref().map_err(|error| error.after(offset))?);
            self.cursor = ahead;
            self.is_position = ahead.peek().is_none();
            Ok(())
        }

        fn start_from(&mut self, start: &Position) {
            (self.start, self.game) = (*start, Game::from(*start));
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether the address is a position's name and no more. The name of the usual start is then
    /// canonical as it stands, and differs from `chess`, the game with no moves.
    ///
    /// ```
    /// use posname_core::chess::AddressReader;
    ///
    /// assert!(AddressReader::new("chess/4k51R3K3D")?.is_position());
    /// assert!(!AddressReader::new("chess/4k51R3K3D/13")?.is_position());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn is_position(&self) -> bool {
        self.is_position
    }

    /// The game after the steps read so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    fn play(&mut self, step: &[u8]) -> Result<Step, Error> {
        match read_index(step) {
            Ok(Some(index)) => self.game.play_index(index),
            Ok(None) => self.game.play_name(step),
            Err(error) => Err(self.game.blame(error)),
        }
    }
}

/// The index in a step of digits alone. Any other step is a move's name.
#[inline]
fn read_index(step: &[u8]) -> Result<Option<u16>, Error> {
    let mut digits = Cursor::new(step);
    let (Some(index), []) = (digits.number(), digits.rest()) else { return Ok(None) };
    if let [b'0', _, ..] = step {
        return Err(Flaw::LeadingZero.at(0));
    }
    // No position has as many moves as the largest index.
    Ok(Some(index.try_into().unwrap_or(u16::MAX)))
}

/// The next step, with its offset.
fn next_step<'a>(cursor: &mut Cursor<'a>) -> Option<(usize, &'a [u8])> {
    cursor.eat(b'/').then(|| (cursor.offset(), cursor.take_while(|byte| byte != b'/')))
}

/// Whether a first step is meant as a position, even a faulty one. Every position has a `k`, and
/// no move has two digits together.
fn is_placement(step: &[u8]) -> bool {
    let has_long_run =
        step.array_windows().any(|pair: &[u8; 2]| pair.iter().all(u8::is_ascii_digit));
    (has_long_run || step.iter().any(|byte| matches!(byte, b'k' | b'p')))
        && !step.iter().all(u8::is_ascii_digit)
        && MoveName::parse(step).is_err()
}

impl Iterator for AddressReader<'_> {
    type Item = Result<Step, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (offset, step) = next_step(&mut self.cursor)?;
        Some(self.play(step).map_err(|error| {
            self.cursor = Cursor::new(&[]);
            error.after(offset)
        }))
    }
}

impl FusedIterator for AddressReader<'_> {}

/// Writes the canonical address of a game as it is played.
///
/// ```
/// use posname_core::chess::{AddressWriter, Position};
///
/// let mut address = AddressWriter::new(String::new(), &Position::parse("4k51R3K3D")?)?;
/// address.push(13)?;
/// assert_eq!(address.into_inner(), "chess/4k51R3K3D/13");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct AddressWriter<W> {
    out: W,
}

impl Step {
    /// Its part of an address, such as `/13`, and how many of the four bytes that takes.
    ///
    /// ```
    /// let step = posname_core::chess::Game::default().play_name("e4")?;
    /// assert_eq!(step.spelled(), (*b"/8\0\0", 2));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[inline]
    pub fn spelled(self) -> ([u8; 4], usize) {
        static TEXTS: [([u8; 4], u32); 1000] = {
            let (mut texts, mut index) = ([([0; 4], 0); 1000], 0);
            while index < texts.len() {
                let [ones, tens, hundreds] =
                    [(index % 10) as u8, (index / 10 % 10) as u8, (index / 100) as u8];
                texts[index] = match index {
                    0..10 => ([b'/', b'0' + ones, 0, 0], 2),
                    10..100 => ([b'/', b'0' + tens, b'0' + ones, 0], 3),
                    _ => ([b'/', b'0' + hundreds, b'0' + tens, b'0' + ones], 4),
                };
                index += 1;
            }
            texts
        };
        let (text, len) = TEXTS.get(usize::from(self.index)).copied().unwrap_or_default();
        (text, len as usize)
    }
}

impl<W: fmt::Write> AddressWriter<W> {
    /// Writes the prefix of `start`, and then its name unless it is the usual one.
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn new(mut out: W, start: &Position) -> Result<Self, fmt::Error> {
        out.write_str(start.prefix())?;
        if *start != Position::START {
            out.write_char('/')?;
            out.write_str(start.write(&mut [0; Position::MAX_LEN]).map_err(|_| fmt::Error)?)?;
        }
        Ok(Self { out })
    }

    /// Writes the [index](Step::index) of the next move.
    ///
    /// # Errors
    /// Only if `out` fails.
    #[inline]
    pub fn push(&mut self, index: u16) -> fmt::Result {
        if index >= 100 {
            return write!(self.out, "/{index}");
        }
        // The mask shows that a digit is ASCII, so that a `String` need not encode it.
        let digit = |value: u16| char::from(b'0' | value as u8 & 15);
        self.out.write_char('/')?;
        if index >= 10 {
            self.out.write_char(digit(index / 10))?;
        }
        self.out.write_char(digit(index % 10))
    }

    /// Gives back what was written to.
    pub fn into_inner(self) -> W {
        self.out
    }
}

// Not inlined, so that addresses of the other games do not pay for a game on the stack.
#[inline(never)]
pub(crate) fn spell_address(address: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
    let mut reader = AddressReader::unread(address);
    reader.read_start(chess960::ENABLED)?;
    out.text(reader.start.prefix());
    if reader.is_position || reader.start != Position::START {
        out.byte(b'/');
        reader.start.spell(out);
    }
    for step in &mut reader {
        out.byte(b'/');
        out.number(step?.index.into());
    }
    Ok(())
}
