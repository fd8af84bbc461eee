//! A game in progress.

use core::mem::offset_of;

use super::moves::Legal;
use super::{Fen, Flaw, Position};
use crate::Error;
use crate::chess::progress::Progress;
use crate::chess::{self, Move, MoveName, MoveText, Step};
use crate::cpu::inlined_if_wide;

/// The point that a game of Chess960 or of standard chess has reached. The default is the usual
/// start.
///
/// It keeps no list of moves, so a copy is a way back. A move that fails leaves it unchanged, and
/// the error gives the [ply](Error::ply).
///
/// ```
/// use posname_core::chess::chess960::{Game, Position};
///
/// let mut game = Game::from(Position::parse("bbqnnrkrpppppppp32PPPPPPPPBBQNNRKRcdCD")?);
/// assert_eq!(game.play_name("e4")?.index, 8);
/// assert_eq!(game.play_index(0)?.mv.to_string(), "d8c6");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    position: Position,
    progress: Progress,
}

impl Game {
    /// A game that begins here.
    pub fn new(start: Fen) -> Self {
        Self { position: start.position, progress: Progress::new(&start.plain()) }
    }

    /// The same game in standard chess, unless its present position has an unusual castling right.
    ///
    /// ```
    /// use posname_core::chess::chess960::{Game, Position};
    ///
    /// let mut game = Game::from(Position::parse("4k57KRC")?);
    /// assert!(game.standard().is_none());
    /// game.play_name("O-O")?;
    /// assert!(game.standard().is_some());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn standard(&self) -> Option<chess::Game> {
        let position = *self.position.standard()?;
        Some(chess::Game { position, progress: self.progress })
    }

    /// The present position.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The present position with its counters.
    pub fn fen(&self) -> Fen {
        let Progress { halfmove_clock, fullmove_number, .. } = self.progress;
        Fen { position: self.position, halfmove_clock, fullmove_number }
    }

    /// The number of plies played since [`Self::new`].
    pub fn ply(&self) -> u32 {
        self.progress.ply
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not legal.
    pub fn play(&mut self, mv: Move) -> Result<Step, Error> {
        let legal = self.position.legal(mv).map_err(|error| self.blame(error))?;
        Ok(self.play_legal(legal))
    }

    /// Plays the move with this index.
    ///
    /// # Errors
    /// Unless the index is below the number of legal moves.
    pub fn play_index(&mut self, index: u16) -> Result<Step, Error> {
        let mv = self.position.move_at(index).map_err(|error| self.blame(error))?;
        let takes_own_rook = mv.to().is_in(self.position.plain.us);
        let made = if takes_own_rook {
            self.position.castle(mv.to())
        } else {
            self.position.make_plain(mv)
        };
        self.progress.record(made);
        Ok(Step { mv, index })
    }

    /// Plays a move named in any notation that [`MoveName`] reads. Descriptive notation is read
    /// only in a position of standard chess.
    ///
    /// ```
    /// use posname_core::chess::chess960::{Game, Position};
    ///
    /// for name in ["O-O", "g1h1"] {
    ///     assert_eq!(Game::from(Position::parse("4k57KRC")?).play_name(name)?.index, 4);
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
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn parse_move(&self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find(name.as_ref()).map_err(|error| self.blame(error))
    }

    fn find(&self, text: &[u8]) -> Result<Move, Error> {
        let name = MoveName::parse(text)?;
        if !self.can_read(&name) {
            return Err(Flaw::Descriptive.at(0));
        }
        match self.position.castling_named(&name) {
            Some(castling) => Ok(castling),
            None => name.candidates(&self.position.plain, self.progress.wings).only(text),
        }
    }

    /// The legal moves that a name could mean, in index order.
    pub fn candidates(&self, name: &MoveName) -> impl Iterator<Item = Move> + Clone + use<'_> {
        let can_read = self.can_read(name);
        let others = name.candidates(&self.position.plain, self.progress.wings);
        self.position.castling_named(name).into_iter().chain(others).filter(move |_| can_read)
    }

    fn can_read(&self, name: &MoveName) -> bool {
        self.position.unusual == 0 || !name.is_descriptive()
    }

    /// Names a move in descriptive notation.
    ///
    /// # Errors
    /// If it is not legal, or the position is not one of standard chess.
    pub fn descriptive(&self, mv: Move) -> Result<MoveText, Error> {
        self.position.descriptive(mv).map_err(|error| self.blame(error))
    }

    /// Plays a null move, as a variation may. It has no index, and is refused in check.
    #[doc(hidden)]
    pub fn pass(&mut self) -> Result<(), Error> {
        let made = self.position.plain.pass().map_err(|error| self.blame(error))?;
        self.progress.record(made);
        Ok(())
    }

    pub(super) fn blame(&self, error: Error) -> Error {
        self.progress.blame(error)
    }

    inlined_if_wide! {
        /// [`Self::play_name`], copied into a caller that may be built for a newer processor.
        #[doc(hidden)]
        pub fn play_name_inline(&mut self, name: &[u8]) -> Result<Step, Error> {
            match self.position.plain.find_plainly(name) {
                Some(legal) => Ok(self.play_legal(Legal::Plain(legal))),
                None => self.play_rare_name(name),
            }
        }

        /// [`Self::play`] for the C library, when no index is wanted. Says whether it was legal.
        #[doc(hidden)]
        pub fn play_unindexed(&mut self, mv: Move) -> bool {
            let Ok(legal) = self.position.legal(mv) else { return false };
            self.progress.record(self.position.make(legal));
            true
        }

        /// [`Position::play_algebraic`] for the C library, which keeps the counters.
        #[doc(hidden)]
        pub fn play_algebraic(&mut self, name: &[u8]) -> Result<Move, Error> {
            let legal = self.position.find_algebraic(name)?;
            self.progress.record(self.position.make(legal));
            Ok(legal.mv())
        }

        fn play_legal(&mut self, legal: Legal) -> Step {
            let index = self.position.index_of_legal(legal);
            self.progress.record(self.position.make(legal));
            Step { mv: legal.mv(), index }
        }
    }

    /// See [`chess::Game::FLAG_BYTES`].
    #[doc(hidden)]
    pub const FLAG_BYTES: [usize; 2] =
        [offset_of!(Self, position.plain.in_check), offset_of!(Self, position.plain.turn)];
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

impl From<chess::Game> for Game {
    #[inline]
    fn from(game: chess::Game) -> Self {
        Self { position: game.position.into(), progress: game.progress }
    }
}
