//! A chess game that remembers its moves.

use crate::CoreError;
use crate::chess::{AddressReader, AddressWriter, Fen, Game, Move, Position, Step};

/// A start position and the legal moves played from it.
///
/// ```
/// let mut game = posname::ChessGame::default();
/// game.play_name("e4")?;
/// game.play_name("P-K4")?;
/// assert_eq!(game.address(), "chess/8/13");
/// # Ok::<(), posname::CoreError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChessGame {
    start: Fen,
    steps: Vec<Step>,
    end: Game,
}

impl Default for ChessGame {
    fn default() -> Self {
        Self::new(Position::START.into())
    }
}

impl ChessGame {
    /// A game with no moves yet.
    pub fn new(start: Fen) -> Self {
        Self { start, steps: Vec::new(), end: Game::new(start) }
    }

    /// Reads an address that begins with `chess`, whose steps may be indices or move names.
    ///
    /// # Errors
    /// If the position or a step is bad.
    pub fn parse(address: impl AsRef<[u8]>) -> Result<Self, CoreError> {
        let mut reader = AddressReader::new(&address)?;
        let steps = reader.by_ref().collect::<Result<_, _>>()?;
        Ok(Self { start: (*reader.start()).into(), steps, end: *reader.game() })
    }

    /// The position before the first move.
    pub fn start(&self) -> &Fen {
        &self.start
    }

    /// The moves, each with its index.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The game as it stands after the last move.
    pub fn end(&self) -> &Game {
        &self.end
    }

    /// The game as it stood at each ply, from the start to the end.
    pub fn states(&self) -> impl Iterator<Item = Game> {
        let mut steps = self.steps.iter();
        std::iter::successors(Some(Game::new(self.start)), move |&(mut game)| {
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

    pub(crate) fn reserve(&mut self, plies: usize) {
        self.steps.reserve(plies);
    }

    pub(crate) fn push_address(&self, out: &mut String) {
        let written = AddressWriter::new(out, &self.start.position)
            .and_then(|mut writer| self.steps.iter().try_for_each(|step| writer.push(step.index)));
        written.expect("a String takes any text");
    }
}
