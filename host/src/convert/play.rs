//! Moves as someone types them: one, or several in a row.

use crate::{Chess960Game, CoreError};

/// Plays the move that the text names or, if it names none, the move that each of its words does.
/// Move numbers are passed over.
///
/// # Errors
/// If a name is malformed, illegal or ambiguous. The moves before it have then been played.
pub fn play_typed(game: &mut Chess960Game, text: &str) -> Result<(), CoreError> {
    // One descriptive move may have spaces, as `Kt x P ch` has.
    let Err(error) = game.play_name(text) else { return Ok(()) };
    let words = text.split_whitespace().map(without_number).filter(|word| !word.is_empty());
    let plies = game.steps().len();
    for word in words {
        match game.play_name(word) {
            Err(_) if game.steps().len() == plies => return Err(error),
            outcome => outcome?,
        }
    }
    if game.steps().len() == plies { Err(error) } else { Ok(()) }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}
