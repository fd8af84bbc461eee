//! Playing a Go problem or a chess puzzle against its tree.

mod answer;
mod board;
mod defences;
mod resume;
mod walk;

pub use answer::{Answer, Verdict};
pub use board::{Board, Playable};

use super::Deck;
use super::decoder::Place;
use super::lines::{Damaged, Fork, Mark};
use super::record::Record;
use crate::Error;

/// A Go problem or a chess puzzle being played. The solver is to move until the line is over.
///
/// It holds one position and its place in the deck, and no list of moves. A method fails only if
/// the deck is damaged, and the position is then meaningless.
///
/// ```
/// use posname_core::deck::{Deck, Puzzle, Verdict};
/// use posname_core::go;
///
/// # let deck = Deck::open(include_bytes!("../../../../tests/vectors/sample.deck"))?;
/// let mut puzzle = Puzzle::<go::Position>::open(&deck, 0)?;
/// let mut verdict = Verdict::Right;
/// while let Some(hint) = puzzle.hint()? {
///     verdict = puzzle.play(hint)?.verdict;
/// }
/// assert_eq!(verdict, Verdict::Solved);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // The position is last, as a small chip reaches only the first bytes in one instruction.
pub struct Puzzle<'a, P: Playable> {
    has_lead_in: bool,
    /// The verdict on the last move, if it left the tree. `fork` and `depth` are then those before it.
    stray: Option<Verdict>,
    /// The number of moves from the start of the tree to `fork`.
    depth: u32,
    seed: u32,
    /// The number of the move that the opponent's replies lead towards.
    aim: u32,
    last_move: Option<P::Move>,
    fork: Fork<'a>,
    /// Where in the record the tree begins.
    root: Place,
    record: Record<'a>,
    position: P,
}

impl<'a, P: Playable> Puzzle<'a, P> {
    /// Opens a puzzle, and plays its lead-in if it has one.
    ///
    /// # Errors
    /// If the deck has no such puzzle of this game, or is damaged.
    pub fn open(deck: &Deck<'a>, number: usize) -> Result<Self, Error> {
        let mut puzzle = Self::blank();
        puzzle.load(deck, number)?;
        Ok(puzzle)
    }

    /// The position now. A Go board has room on its open sides for every line of the solution.
    pub fn position(&self) -> &P {
        &self.position
    }

    /// The move that led to the position, by either side.
    pub fn last_move(&self) -> Option<P::Move> {
        self.last_move
    }

    /// Whether the line has ended, well or badly, so that no move can be played.
    pub fn is_over(&self) -> bool {
        self.has_strayed() || self.fork.branches == 0
    }

    /// The verdict on the solver's last move. Before any, it is [`Verdict::Right`].
    /// [`Self::resume`] has an example.
    #[inline(never)]
    pub fn verdict(&self) -> Verdict {
        match (self.stray, self.fork.mark) {
            (Some(verdict), _) => verdict,
            // A mate by the solver counts whatever its mark.
            _ if !self.is_solvers_turn() && self.position.is_won() => Verdict::Solved,
            (_, Mark::Right) if self.is_over() => Verdict::Solved,
            (_, Mark::Right) => Verdict::Right,
            (_, Mark::Unmarked) => Verdict::Unknown,
            (_, Mark::Wrong) => Verdict::Wrong,
        }
    }

    /// Whether the solver is to move, as is so unless the line ended with the solver's own move.
    #[inline(never)]
    pub fn is_solvers_turn(&self) -> bool {
        let moves = self.depth + u32::from(self.has_strayed());
        moves % 2 == u32::from(self.has_lead_in)
    }

    /// The position that has the puzzle's name: as it was packed, before any lead-in.
    ///
    /// ```
    /// use posname_core::deck::{Deck, Puzzle};
    /// use posname_core::go::{Colours, Position};
    ///
    /// # let deck = Deck::open(include_bytes!("../../../../tests/vectors/sample.deck"))?;
    /// let problem = Puzzle::<Position>::open(&deck, 0)?.problem()?;
    /// assert_eq!(problem.canonical(Colours::AsGiven)?.to_string(), "351-WZMM.b.kill");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn problem(&self) -> Result<P, Error> {
        let mut problem = P::default();
        match problem.read_as_named(&mut { self.record.body }) {
            Some(()) => Ok(problem),
            None => Err(self.record.damaged()),
        }
    }

    /// Tries the solver's move, and plays the reply if the tree has one.
    ///
    /// A move of the tree is followed as it is, even if it retakes a ko at once, as books do.
    ///
    /// ```
    /// use posname_core::chess::Position;
    /// use posname_core::deck::{Deck, Puzzle, Verdict};
    ///
    /// # let deck = Deck::open(include_bytes!("../../../../tests/vectors/sample.deck"))?;
    /// let mut puzzle = Puzzle::<Position>::open(&deck, 1)?;
    /// let answer = puzzle.play(puzzle.position().parse_algebraic("Ra7")?)?;
    /// assert_eq!((answer.verdict, answer.reply), (Verdict::Wrong, None));
    /// assert!(puzzle.take_back()?);
    /// assert_eq!(puzzle.hint()?.unwrap().to_string(), "a1a8");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn play(&mut self, mv: P::Move) -> Result<Answer<P::Move>, Error> {
        self.judge(mv).map_err(|Damaged| self.record.damaged())
    }

    /// The first right move, or `None` if the line is over or has gone wrong.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn hint(&self) -> Result<Option<P::Move>, Error> {
        self.right_move().map_err(|Damaged| self.record.damaged())
    }

    /// Takes back the solver's last move with its reply, and says whether there was one.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn take_back(&mut self) -> Result<bool, Error> {
        let lead_in = u32::from(self.has_lead_in);
        let played = self.depth.saturating_sub(lead_in);
        let kept = match played {
            _ if self.has_strayed() => played,
            0 => return Ok(false),
            // The solver is to move after each even number of moves.
            _ => (played - 1) / 2 * 2,
        };
        self.replay(self.fork.number(), lead_in + kept).map_err(|Damaged| self.record.damaged())?;
        Ok(true)
    }

    /// Takes back every move of the solver's.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn restart(&mut self) -> Result<(), Error> {
        self.begin().map_err(|Damaged| self.record.damaged())
    }
}
