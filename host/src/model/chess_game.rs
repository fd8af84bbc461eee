//! A chess game that remembers its moves.

use crate::chess::{AddressReader, AddressWriter, Fen, Game, Move, Step};
use crate::{CoreError, Error};

/// A start position of chess or Chess960, and the legal moves played from it.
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
        Self::new(Fen::default())
    }
}

impl ChessGame {
    /// A game with no moves yet.
    pub fn new(start: Fen) -> Self {
        Self { start, steps: Vec::new(), end: Game::new(start) }
    }

    /// Goes on from a game under way, which knows on which wing each piece began.
    pub(crate) fn after(state: Game, expected_plies: usize) -> Self {
        Self { start: state.fen(), steps: Vec::with_capacity(expected_plies), end: state }
    }

    /// Reads a game's address, whose steps may be indices or move names.
    ///
    /// # Errors
    /// If the position or a step is bad.
    pub fn parse(address: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut reader = AddressReader::chess960(&address)?;
        let steps = reader.by_ref().collect::<Result<_, _>>();
        let steps = steps.map_err(|error| Error::of_move(error, reader.game()))?;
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
            game.play_unindexed(steps.next()?.mv).then_some(game)
        })
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If it is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), CoreError> {
        self.end.play(mv).map(|step| self.steps.push(step))
    }

    /// Adds the legal move with this index.
    ///
    /// ```
    /// let mut game = posname::ChessGame::default();
    /// game.play_index(8)?;
    /// assert_eq!(game.address(), "chess/8");
    /// # Ok::<(), posname::CoreError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such move. The game is then unchanged.
    pub fn play_index(&mut self, index: u16) -> Result<(), CoreError> {
        self.end.play_index(index).map(|step| self.steps.push(step))
    }

    /// The refusal of the next move, with its [`BadMove`](crate::BadMove).
    #[doc(hidden)]
    pub fn refusal(&self, error: CoreError) -> Error {
        Error::of_move(error, &self.end)
    }

    /// Adds a move named in any notation.
    ///
    /// # Errors
    /// If the name is malformed, illegal or ambiguous. The game is then unchanged.
    #[inline]
    pub fn play_name(&mut self, name: impl AsRef<[u8]>) -> Result<(), CoreError> {
        self.end.play_name(name.as_ref()).map(|step| self.steps.push(step))
    }

    /// As [`Self::play_name`], compiled into its caller, which may be built for a newer processor.
    #[inline(always)]
    pub(crate) fn play_word(&mut self, name: &[u8]) -> bool {
        let Ok(step) = self.end.play_name_inline(name) else { return false };
        self.steps.push(step);
        true
    }

    /// As [`Self::play_word`], for a caller that keeps the game at each ply. `state` is a copy of the end.
    #[inline(always)]
    pub(crate) fn play_word_on(&mut self, state: &mut Game, name: &[u8]) -> Option<Move> {
        let step = state.play_name_inline(name).ok()?;
        self.steps.push(step);
        self.end = *state;
        Some(step.mv)
    }

    /// Adds the move that the text names or, if it names none, the move that each of its words does.
    /// Move numbers are passed over.
    ///
    /// ```
    /// let mut game = posname::ChessGame::default();
    /// game.play_names("1. e4 e5")?;
    /// game.play_names("Kt - K B 3")?;
    /// assert_eq!(game.address(), "chess/8/13/26");
    /// # Ok::<(), posname::CoreError>(())
    /// ```
    ///
    /// # Errors
    /// If a name is malformed, illegal or ambiguous. The moves before it have then been played.
    pub fn play_names(&mut self, text: &str) -> Result<(), CoreError> {
        let Err(as_one_move) = self.play_name(text) else { return Ok(()) };
        let mut words = text.split_whitespace().map(without_number).filter(|it| !it.is_empty());
        match words.next() {
            Some(first) if self.play_name(first).is_ok() => {
                words.try_for_each(|word| self.play_name(word))
            }
            _ => Err(as_one_move),
        }
    }

    /// Keeps only the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        if plies < self.steps.len() {
            let end = self.states().nth(plies);
            self.end = end.expect("the game is longer");
            self.steps.truncate(plies);
        }
    }

    /// The canonical address.
    pub fn address(&self) -> String {
        let mut address = String::new();
        self.push_address(&mut address);
        address
    }

    pub(crate) fn push_address(&self, out: &mut String) {
        /// Steps are spelled this many at a time, which saves the `String` a check for each character.
        const STEPS_AT_ONCE: usize = 64;
        AddressWriter::new(&mut *out, &self.start.position).expect("a String takes any text");
        for steps in self.steps.chunks(STEPS_AT_ONCE) {
            let (mut text, mut len) = ([0; 4 * STEPS_AT_ONCE], 0);
            for step in steps {
                let (spelled, its_len) = step.spelled();
                text[len..len + 4].copy_from_slice(&spelled);
                len += its_len;
            }
            out.push_str(str::from_utf8(&text[..len]).expect("a step is ASCII"));
        }
    }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}
