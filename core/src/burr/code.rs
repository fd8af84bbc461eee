//! Cutler's Apart-Codes.

use super::solids::Solids;
use super::state::State;
use super::{Assembly, Fault, Group, Move};
use crate::Error;
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

/// What may follow a move in an Apart-Code.
///
/// ```
/// use posname_core::burr::{ApartCode, Mark};
///
/// assert!(ApartCode::parse("3146 1124 *")?.marks().eq([None, Some(Mark::Star)]));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `*`: the shortest ways do not all have the same move here.
    Star,
    /// `#`: in a summary, only some of the assemblies have a star here.
    Hash,
}

/// The moves that bring an assembly to where it separates, without the last. The default is empty.
///
/// ```
/// use posname_core::burr::{ApartCode, Assembly};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// assert!(ApartCode::parse("3146 11245* 316 1F13")?.replay(&burr)?);
/// assert!(ApartCode::parse("3146 316")?.replay(&burr).is_err());
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ApartCode {
    moves: heapless::Vec<(Move, Option<Mark>), { Self::MAX_MOVES }>,
}

impl ApartCode {
    /// The most moves that a code can have. The highest level known needs 11.
    pub const MAX_MOVES: usize = 24;

    /// The length of the longest text.
    pub const MAX_LEN: usize = Self::MAX_MOVES * (Move::MAX_LEN + " * ".len()) - 1;

    /// Reads moves with white space between them. A move may name either side, and its mark may
    /// be joined to it.
    ///
    /// ```
    /// let code = posname_core::burr::ApartCode::parse("3F235  1124*")?;
    /// assert_eq!(code.to_string(), "31146 1124 *");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a move or mark is malformed, or there are more than [`Self::MAX_MOVES`].
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(&mut Cursor::new(text.as_ref()))
    }

    pub(super) fn read(cursor: &mut Cursor<'_>) -> Result<Self, Error> {
        let mut code = Self::default();
        cursor.skip_space();
        while let Some(byte) = cursor.peek() {
            let offset = cursor.offset();
            if Mark::from_byte(byte).is_some() {
                return Err(Fault::StrayMark.at(offset));
            }
            let step = Move::read(cursor)?;
            cursor.skip_space();
            code.push(step, cursor.take_with(Mark::from_byte)).map_err(|it| it.after(offset))?;
            cursor.skip_space();
        }
        Ok(code)
    }

    pub(super) fn push(&mut self, step: Move, mark: Option<Mark>) -> Result<(), Error> {
        if step.distance.unsigned_abs() > Move::MAX_DISTANCE {
            return Err(Fault::TooFar.at(0));
        }
        self.moves.push((step, mark)).map_err(|_| Fault::LongCode.at(0))
    }

    /// The number of moves, which is one less than the level.
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    /// Whether it has no moves, as at levels 0 and 1.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|&(step, _)| step)
    }

    /// The mark after each move.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = Option<Mark>> {
        self.moves.iter().map(|&(_, mark)| mark)
    }

    /// The same moves, each with the mark that `mark` gives for its place, counted from 0.
    #[must_use]
    pub fn with_marks(&self, mut mark: impl FnMut(usize) -> Option<Mark>) -> Self {
        let mut code = self.clone();
        code.moves.iter_mut().enumerate().for_each(|(place, entry)| entry.1 = mark(place));
        code
    }

    /// The same moves with no marks, for comparing codes "stars aside".
    ///
    /// ```
    /// let code = posname_core::burr::ApartCode::parse("3146 1124 *")?;
    /// assert_eq!(code.without_marks().to_string(), "3146 1124");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[must_use]
    pub fn without_marks(&self) -> Self {
        self.with_marks(|_| None)
    }

    /// Makes the moves on `assembly` as it lies, and says whether some group can then slide away.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// let begun = posname_core::burr::ApartCode::parse("3146 1124")?;
    /// assert!(!begun.replay(&burr)?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a move is blocked, or takes a piece more than 15 cubes from piece 6.
    pub fn replay(&self, assembly: &Assembly) -> Result<bool, Error> {
        let solids = Solids::new(assembly, Group::ALL);
        let mut state = State::START;
        for (number, step) in (1..).zip(self.moves()) {
            if !solids.allows(state, step) {
                return Err(Fault::Blocked { number, step }.at(0));
            }
            state = state.after(step, Group::ALL).ok_or(Fault::TooFar.at(0))?;
        }
        Ok(solids.can_separate(state))
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        for (place, (step, mark)) in self.moves.iter().enumerate() {
            if place > 0 {
                out.byte(b' ');
            }
            step.spell(out);
            match mark {
                Some(Mark::Star) => out.text(" *"),
                Some(Mark::Hash) => out.text(" #"),
                None => {}
            }
        }
    }
}

written_as_text!(ApartCode);
parsed_from_text!(ApartCode);

impl Mark {
    fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            b'*' => Some(Self::Star),
            b'#' => Some(Self::Hash),
            _ => None,
        }
    }
}
