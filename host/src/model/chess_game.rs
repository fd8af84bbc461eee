//! A chess game that remembers its moves.

use crate::CoreError;
use crate::chess::{self, AddressWriter, Move, Step, chess960};

/// Standard chess keeps types of its own, so that it pays nothing for Chess960.
macro_rules! game_of {
    ($(#[$doc:meta])* $name:ident, $rules:ident, $address_writer:path) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            start: $rules::Fen,
            steps: Vec<Step>,
            end: $rules::Game,
        }

        impl Default for $name {
            fn default() -> Self {
                Self::new($rules::Fen::default())
            }
        }

        impl $name {
            /// A game with no moves yet.
            pub fn new(start: $rules::Fen) -> Self {
                Self { start, steps: Vec::new(), end: $rules::Game::new(start) }
            }

            /// Reads a game's address, whose steps may be indices or move names.
            ///
            /// # Errors
            /// If the position or a step is bad.
            pub fn parse(address: impl AsRef<[u8]>) -> Result<Self, CoreError> {
                let mut reader = $rules::AddressReader::new(&address)?;
                let steps = reader.by_ref().collect::<Result<_, _>>()?;
                Ok(Self { start: (*reader.start()).into(), steps, end: *reader.game() })
            }

            /// The position before the first move.
            pub fn start(&self) -> &$rules::Fen {
                &self.start
            }

            /// The moves, each with its index.
            pub fn steps(&self) -> &[Step] {
                &self.steps
            }

            /// The game as it stands after the last move.
            pub fn end(&self) -> &$rules::Game {
                &self.end
            }

            /// The game as it stood at each ply, from the start to the end.
            pub fn states(&self) -> impl Iterator<Item = $rules::Game> {
                let mut steps = self.steps.iter();
                std::iter::successors(Some($rules::Game::new(self.start)), move |&(mut game)| {
                    game.play(steps.next()?.mv).ok().map(|_| game)
                })
            }

            /// Adds a move.
            ///
            /// # Errors
            /// If it is not legal. The game is then unchanged.
            pub fn play(&mut self, mv: Move) -> Result<(), CoreError> {
                self.end.play(mv).map(|step| self.steps.push(step))
            }

            /// Adds a move named in any notation.
            ///
            /// # Errors
            /// If the name is malformed, illegal or ambiguous. The game is then unchanged.
            #[inline]
            pub fn play_name(&mut self, name: impl AsRef<[u8]>) -> Result<(), CoreError> {
                self.end.play_name(name.as_ref()).map(|step| self.steps.push(step))
            }

            /// Keeps only the first `plies` moves.
            pub fn truncate(&mut self, plies: usize) {
                let end = (plies < self.steps.len()).then(|| self.states().nth(plies)).flatten();
                self.end = end.unwrap_or(self.end);
                self.steps.truncate(plies);
            }

            /// The canonical address.
            pub fn address(&self) -> String {
                let mut address = String::new();
                self.push_address(&mut address);
                address
            }

            pub(crate) fn push_address(&self, out: &mut String) {
                let written = $address_writer(out, &self.start.position).and_then(|mut writer| {
                    self.steps.iter().try_for_each(|step| writer.push(step.index))
                });
                written.expect("a String takes any text");
            }
        }
    };
}

game_of! {
    /// A start position of standard chess, and the legal moves played from it.
    ///
    /// ```
    /// let mut game = posname::ChessGame::default();
    /// game.play_name("e4")?;
    /// game.play_name("P-K4")?;
    /// assert_eq!(game.address(), "chess/8/13");
    /// # Ok::<(), posname::CoreError>(())
    /// ```
    ChessGame, chess, AddressWriter::new
}

game_of! {
    /// A game of Chess960 or of standard chess. Code that is written for this serves both.
    ///
    /// ```
    /// use posname::{Chess960Game, chess::chess960::Fen};
    ///
    /// let mut game = Chess960Game::new(Fen::parse("4k3/8/8/8/8/8/8/1R3K2 w Q -")?);
    /// game.play_name("O-O-O")?;
    /// assert!(game.address().starts_with("chess960/"));
    /// # Ok::<(), posname::CoreError>(())
    /// ```
    Chess960Game, chess960, AddressWriter::chess960
}

impl Chess960Game {
    pub(crate) fn with_capacity(start: chess960::Fen, plies: usize) -> Self {
        Self { steps: Vec::with_capacity(plies), ..Self::new(start) }
    }

    /// As [`Self::play_name`], compiled into its caller, which may be built for a newer processor.
    #[inline(always)]
    pub(crate) fn play_word(&mut self, name: &[u8]) -> bool {
        let Ok(step) = self.end.play_name_inline(name) else { return false };
        self.steps.push(step);
        true
    }

    /// Goes on from a game under way, which knows on which wing each piece began.
    pub(crate) fn after(state: chess960::Game) -> Self {
        Self { start: state.fen(), steps: Vec::new(), end: state }
    }

    /// The same game in the types of standard chess, if it starts from a position of that.
    pub(crate) fn into_standard(self) -> Result<ChessGame, Box<Self>> {
        match (self.start.standard(), self.end.standard()) {
            (Some(start), Some(end)) => Ok(ChessGame { start, steps: self.steps, end }),
            _ => Err(Box::new(self)),
        }
    }
}

impl From<ChessGame> for Chess960Game {
    fn from(game: ChessGame) -> Self {
        Self { start: game.start.into(), steps: game.steps, end: game.end.into() }
    }
}
