//! What is said about a chess game or position.

use posname::catalog::Verdict;
use posname::chess::{Colour, Fen, Game, Move, MoveText, Position};
use posname::{ChessGame, CoreError, pgn};

use super::limits;
use super::subject::Term;

/// The moves that led here, and those that lead on.
pub(super) struct Play {
    /// The address of the game before its first move.
    pub(super) start: String,
    pub(super) played: Vec<Played>,
    pub(super) legal: Vec<Legal>,
    pub(super) position: Position,
    /// For a position, whether it can arise.
    pub(super) verdict: Option<Verdict>,
}

pub(super) struct Played {
    /// `12.` before a move of White's, or `12…` if Black's move begins the game.
    pub(super) number: Option<String>,
    pub(super) san: MoveText,
    /// The game up to this move, unless that is too far back to link.
    pub(super) address: Option<String>,
}

pub(super) struct Legal {
    pub(super) index: usize,
    pub(super) mv: Move,
    pub(super) san: MoveText,
    pub(super) descriptive: MoveText,
    pub(super) address: String,
}

impl Play {
    pub(super) fn new(game: &ChessGame, verdict: Option<Verdict>) -> Result<Self, CoreError> {
        let start = ChessGame::new(*game.start()).address();
        let first_linked = game.steps().len().saturating_sub(limits::LINKED_PLIES);
        let (mut address, mut played) = (start.clone(), Vec::new());
        for (ply, (state, step)) in game.states().zip(game.steps()).enumerate() {
            address += &format!("/{}", step.index);
            let dots = match state.position().turn() {
                Colour::White => Some("."),
                Colour::Black => (ply == 0).then_some("…"),
            };
            played.push(Played {
                number: dots.map(|dots| format!("{}{dots}", state.fen().fullmove_number)),
                san: state.position().san(step.mv)?,
                address: (ply >= first_linked).then(|| address.clone()),
            });
        }
        let position = *game.end().position();
        let legal = position.legal_moves().enumerate().map(|(index, mv)| {
            let (san, descriptive) = (position.san(mv)?, game.end().descriptive(mv)?);
            Ok(Legal { index, mv, san, descriptive, address: format!("{address}/{index}") })
        });
        let legal = legal.collect::<Result<_, CoreError>>()?;
        Ok(Self { start, played, legal, position, verdict })
    }

    /// Whose move it is, or how the game ended.
    pub(super) fn status(&self) -> String {
        let turn = self.position.turn();
        match (self.legal.is_empty(), self.position.is_check()) {
            (true, true) => format!("{turn} is checkmated"),
            (true, false) => format!("{turn} is stalemated"),
            (false, true) => format!("{turn} to move, in check"),
            (false, false) => format!("{turn} to move"),
        }
    }
}

pub(super) fn position_spellings(fen: &Fen) -> Vec<(Term, String)> {
    vec![
        (Term("fen", "FEN"), fen.to_string()),
        (Term("placement", "Placement"), fen.position.placement().to_string()),
    ]
}

pub(super) fn game_spellings(game: &ChessGame) -> Result<Vec<(Term, String)>, CoreError> {
    let moves = |name: fn(&Game, Move) -> Result<String, CoreError>| {
        let names = game.states().zip(game.steps()).map(|(state, step)| name(&state, step.mv));
        Ok::<_, CoreError>(names.collect::<Result<Vec<_>, _>>()?.join(" "))
    };
    let mut spellings = vec![
        (Term("san", "Algebraic"), moves(|game, mv| Ok(game.position().san(mv)?.to_string()))?),
        (
            Term("descriptive", "Descriptive"),
            moves(|game, mv| Ok(game.descriptive(mv)?.to_string()))?,
        ),
        (Term("uci", "UCI"), moves(|_, mv| Ok(mv.to_string()))?),
    ];
    spellings.extend(position_spellings(&game.end().fen()));
    spellings.push((Term("pgn", "PGN"), pgn::write(game, &[])));
    Ok(spellings)
}
