//! Burrs in a deck. Their steps are stored, so a device needs no search and no workspace.

use super::decoder::Decoder;
use super::record::Record;
use super::{Deck, Fault, Game, Progress};
use crate::Error;
use crate::burr::{Assembly, Length, Step};

/// The fields of the table for burrs.
pub mod fields {
    use crate::deck::format::Field;

    /// The place of the pieces' length among 6, 8, 10 and 12.
    pub const LENGTH: Field = Field::closed(0, 3);
    /// Whether another step follows.
    pub const HAS_STEP: Field = Field::closed(3, 1);
    /// The plain bits of a set of pieces.
    pub const GROUP_BITS: u8 = 6;
    /// A step's direction, less one.
    pub const DIRECTION: Field = Field::closed(4, 2);
    /// Whether the pieces go in that direction, and not against it.
    pub const IS_FORWARD: Field = Field::closed(6, 1);
    /// How far they go, or 0 if they slide away.
    pub const DISTANCE: Field = Field::closed(7, 15);

    /// One of the 32 digits of the LL string.
    pub const fn digit(place: usize) -> Field {
        Field::closed(22, 6).nth(place)
    }
}

/// A burr being taken apart, a step at a time.
///
/// ```
/// use posname_core::deck::{Burr, Deck};
///
/// # let deck = Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
/// let mut burr = Burr::open(&deck, 2)?;
/// assert_eq!(burr.assembly().to_string(), "55551133140220226630440060666606");
/// let step = burr.next_step()?.unwrap();
/// assert_eq!(step.to_string(), "move pieces 4 and 6 one unit in direction 3");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Burr<'a> {
    /// Its body stands before the first step.
    record: Record<'a>,
    assembly: Assembly,
    steps_taken: u32,
}

impl<'a> Burr<'a> {
    /// Opens a burr, with no step taken.
    ///
    /// # Errors
    /// If the deck has no such burr, or is damaged.
    pub fn open(deck: &Deck<'a>, number: usize) -> Result<Self, Error> {
        let mut record = Record::default();
        deck.read_record(number, Game::Burr, &mut record)?;
        let assembly = read_assembly(&mut record.body).ok_or_else(|| record.damaged())?;
        Ok(Self { record, assembly, steps_taken: 0 })
    }

    /// The burr as it stands, in bytes that every later release can [resume](Self::resume).
    pub fn save(&self) -> [u8; Progress::LEN] {
        Progress { source: self.record.source, seed: 0, place: self.steps_taken, stray: 0 }
            .to_bytes()
    }

    /// Opens the burr that was saved, with its steps taken.
    ///
    /// ```
    /// use posname_core::deck::{Burr, Deck};
    ///
    /// # let deck = Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
    /// let mut burr = Burr::open(&deck, 2)?;
    /// burr.next_step()?;
    /// assert_eq!(Burr::resume(&deck, &burr.save())?.next_step()?, burr.next_step()?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Progress::read`] and [`Self::open`], or if the burr has fewer steps.
    pub fn resume(deck: &Deck<'a>, saved: &[u8; Progress::LEN]) -> Result<Self, Error> {
        let progress = Progress::read(deck, saved)?;
        let mut burr = Self::open(deck, progress.number())?;
        if let Some(before) = progress.place.checked_sub(1) {
            burr.steps_taken = before;
            burr.next_step()?;
        }
        let is_as_saved =
            (burr.steps_taken, 0, 0) == (progress.place, progress.seed, progress.stray);
        if is_as_saved { Ok(burr) } else { Err(Fault::NotProgress.at(0)) }
    }

    /// The burr before any step, lying as its steps say.
    pub fn assembly(&self) -> &Assembly {
        &self.assembly
    }

    /// Takes the next step and gives it, or `None` once the burr is as far apart as it goes.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn next_step(&mut self) -> Result<Option<Step>, Error> {
        let mut decoder = self.record.body;
        let mut step = None;
        for _ in 0..=self.steps_taken {
            if !decoder.flag(fields::HAS_STEP) {
                return Ok(None);
            }
            step = Some(read_step(&mut decoder).ok_or_else(|| self.record.damaged())?);
        }
        self.steps_taken += 1;
        Ok(step)
    }

    /// Takes back the last step, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        let had_step = self.steps_taken > 0;
        self.steps_taken -= u32::from(had_step);
        had_step
    }

    /// Takes back every step.
    pub fn restart(&mut self) {
        self.steps_taken = 0;
    }
}

fn read_assembly(decoder: &mut Decoder<'_>) -> Option<Assembly> {
    let length = *Length::ALL.get(usize::from(decoder.number(fields::LENGTH)))?;
    let mut digits = [b'0'; 32];
    for (place, digit) in digits.iter_mut().enumerate() {
        *digit += decoder.number(fields::digit(place)) as u8;
    }
    let assembly = Assembly::parse(digits.as_slice()).ok()?;
    if decoder.is_spent() { None } else { Some(assembly.with_length(length)) }
}

fn read_step(decoder: &mut Decoder<'_>) -> Option<Step> {
    let pieces = decoder.bits(fields::GROUP_BITS);
    let part = decoder.bits(fields::GROUP_BITS);
    let direction = decoder.number(fields::DIRECTION) as u8 + 1;
    let is_forward = decoder.flag(fields::IS_FORWARD);
    let distance = decoder.number(fields::DISTANCE) as u8;
    if decoder.is_spent() {
        return None;
    }
    Step::from_parts(pieces, part, direction, is_forward, distance)
}
