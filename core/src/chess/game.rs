//! A game in progress.

use core::mem::offset_of;

use super::fault::Flaw;
use super::index::Legal;
use super::progress::Progress;
use super::{Candidates, Fen, Move, MoveName, MoveText, Position};
use crate::Error;
use crate::cpu::inlined_if_wide;

/// A move that was played, with its index in the position before it.
///
/// ```
/// use posname_core::chess::Game;
///
/// let step = Game::default().play_name("Nf3")?;
/// assert_eq!((step.mv.to_string().as_str(), step.index), ("g1f3", 18));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The move.
    pub mv: Move,
    /// Its place among the legal moves, from 0.
    pub index: u16,
}

/// The point that a game has reached. The default is the usual start.
///
/// It keeps no list of moves, so it is small, and a copy is a way back. A move that fails leaves
/// it unchanged, and the error gives the [ply](Error::ply).
///
/// ```
/// use posname_core::{ErrorKind, chess::Game};
///
/// let mut game = Game::default();
/// assert_eq!(game.play_name("e4")?.index, 8);
/// assert_eq!(game.play_index(13)?.mv.to_string(), "e7e5");
///
/// let error = game.play_name("P-B4").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Ambiguous);
/// assert_eq!(error.to_string(), "ply 3: the move is ambiguous: it could be c2c4 or f2f4");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) position: Position,
    pub(super) progress: Progress,
}

impl Game {
    /// A game that begins here.
    ///
    /// ```
    /// use posname_core::chess::{Fen, Game};
    ///
    /// let mut game = Game::new(Fen::parse("4k3/8/8/8/8/8/8/R3K3 b Q - 7 40")?);
    /// game.play_name("Kd7")?;
    /// assert_eq!(game.fen().to_string(), "8/3k4/8/8/8/8/8/R3K3 w Q - 8 41");
    /// assert_eq!(game.ply(), 1);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn new(start: Fen) -> Self {
        Self { position: start.position, progress: Progress::new(&start) }
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The present position with its counters.
    pub fn fen(&self) -> Fen {
        self.progress.fen(self.position)
    }

    /// The number of plies played since [`Self::new`].
    pub fn ply(&self) -> u32 {
        self.progress.ply
    }

    /// Plays a move.
    ///
    /// ```
    /// use posname_core::chess::{Game, Move};
    ///
    /// let mut game = Game::default();
    /// let mv = Move::new("e2".parse()?, "e4".parse()?, None);
    /// assert_eq!(game.play(mv)?.index, 8);
    /// assert_eq!(game.play(mv).unwrap_err().ply(), Some(2));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is not legal.
    pub fn play(&mut self, mv: Move) -> Result<Step, Error> {
        let legal = self.position().legal(mv).map_err(|error| self.blame(error))?;
        Ok(self.play_legal(legal))
    }

    /// Plays the move with this index.
    ///
    /// ```
    /// use posname_core::chess::Game;
    ///
    /// assert_eq!(Game::default().play_index(8)?.mv.to_string(), "e2e4");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless the index is below the number of legal moves.
    pub fn play_index(&mut self, index: u16) -> Result<Step, Error> {
        let mv = self.position().move_at(index).map_err(|error| self.blame(error))?;
        self.advance(mv);
        Ok(Step { mv, index })
    }

    /// Plays a move named in any notation that [`MoveName`] reads. Chess960 has no descriptive names.
    ///
    /// ```
    /// use posname_core::chess::Game;
    ///
    /// for name in ["Nf3", "g1f3", "Kt - K B 3"] {
    ///     assert_eq!(Game::default().play_name(name)?.index, 18);
    /// }
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn play_name(&mut self, name: impl AsRef<[u8]>) -> Result<Step, Error> {
        self.play_bytes(name.as_ref())
    }

    fn play_bytes(&mut self, name: &[u8]) -> Result<Step, Error> {
        self.play_name_inline(name)
    }

    #[cold]
    fn play_rare_name(&mut self, name: &[u8]) -> Result<Step, Error> {
        self.play(self.parse_move(name)?)
    }

    /// The move that [`Self::play_name`] would play.
    ///
    /// ```
    /// use posname_core::chess::Game;
    ///
    /// assert_eq!(Game::default().parse_move("P-QB4")?.to_string(), "c2c4");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn parse_move(&self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find(name.as_ref()).map_err(|error| self.blame(error))
    }

    fn find(&self, text: &[u8]) -> Result<Move, Error> {
        let name = MoveName::parse(text)?;
        if name.is_descriptive() && self.position.is_chess960() {
            return Err(Flaw::DescriptiveInChess960.at(0));
        }
        self.candidates(&name).only(text)
    }

    /// The legal moves that a name could mean, in index order. In descriptive notation, a present
    /// or absent `ch` has settled what it can.
    ///
    /// ```
    /// use posname_core::chess::{Game, MoveName};
    ///
    /// assert_eq!(Game::default().candidates(&MoveName::parse("P-B4")?).count(), 2);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn candidates(&self, name: &MoveName) -> Candidates<'_> {
        name.candidates(self.position(), self.progress.wings)
    }

    /// Names a move in descriptive notation: see [`Position::descriptive`].
    ///
    /// ```
    /// use posname_core::chess::Game;
    ///
    /// let game = Game::default();
    /// assert_eq!(game.descriptive(game.parse_move("e4")?)?.as_str(), "P-K4");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is not legal.
    pub fn descriptive(&self, mv: Move) -> Result<MoveText, Error> {
        self.position().descriptive(mv).map_err(|error| self.blame(error))
    }

    /// Plays a null move, as a variation may. It has no index.
    ///
    /// # Errors
    /// If the side to move is in check.
    pub fn pass(&mut self) -> Result<(), Error> {
        let made = self.position.pass().map_err(|error| self.blame(error))?;
        self.progress.record(made);
        Ok(())
    }

    /// Marks an error as one in the next move.
    pub(super) fn blame(&self, error: Error) -> Error {
        self.progress.blame(error)
    }

    inlined_if_wide! {
        fn play_legal(&mut self, legal: Legal) -> Step {
            let index = self.position().index_of_legal(legal);
            self.advance(legal.mv);
            Step { mv: legal.mv, index }
        }

        /// [`Self::play_name`], copied into a caller that may be built for a newer processor.
        #[doc(hidden)]
        pub fn play_name_inline(&mut self, name: &[u8]) -> Result<Step, Error> {
            match self.position.find_plainly(name) {
                Some(legal) => Ok(self.play_legal(legal)),
                None => self.play_rare_name(name),
            }
        }

        /// Plays a move if it is legal, and says whether it was. It is quicker than [`Self::play`],
        /// which also finds the move's index.
        pub fn play_unindexed(&mut self, mv: Move) -> bool {
            let Some(legal) = self.position.check_either_form(mv) else { return false };
            self.advance(legal.mv);
            true
        }

        /// Plays a move as [`Position::play_algebraic`] does, without finding its index.
        ///
        /// # Errors
        /// If the name is malformed, or fits no legal move, or fits several.
        pub fn play_algebraic(&mut self, name: &[u8]) -> Result<Move, Error> {
            let mv = self.position.find_algebraic(name)?;
            self.advance(mv);
            Ok(mv)
        }

        fn advance(&mut self, mv: Move) {
            self.progress.record(self.position.make(mv));
        }
    }

    /// The C library plays on a game where it lies in the caller's struct, and relies on this: a
    /// game has no padding, and any bytes make a valid one if those at these offsets are 0 or 1.
    /// Bytes that no game had give meaningless answers, but no panic.
    #[doc(hidden)]
    pub const FLAG_BYTES: [usize; 2] =
        [offset_of!(Self, position.in_check), offset_of!(Self, position.turn)];
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Fen::default())
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::new(start.into())
    }
}
