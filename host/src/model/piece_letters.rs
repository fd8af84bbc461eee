//! What another language calls the chess pieces.

use std::str::FromStr;

use crate::Error;

const ENGLISH: [char; 5] = ['K', 'Q', 'R', 'B', 'N'];

/// The letters for king, queen, rook, bishop and knight: `KDTLS` in German, `RDTFC` in French.
///
/// ```
/// let mut options = posname::Options::default();
/// options.piece_letters = Some("KDTLS".parse()?);
/// assert_eq!(posname::parse("1. Sf3", &options)?.address()?, posname::name("1. Nf3")?);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceLetters([char; 5]);

impl PieceLetters {
    /// A word of movetext, with English letters in place of these.
    pub(crate) fn to_english(self, word: &str) -> String {
        let english =
            |letter| self.0.iter().position(|&own| own == letter).map_or(letter, |at| ENGLISH[at]);
        word.chars().map(english).collect()
    }
}

impl FromStr for PieceLetters {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // Unicode's table of capitals is large, so it comes only with the other tables.
        let capitals = if cfg!(feature = "encodings") {
            text.to_uppercase()
        } else {
            text.to_ascii_uppercase()
        };
        let letters = <[char; 5]>::try_from(capitals.chars().collect::<Vec<_>>()).ok();
        let is_usable = |letters: &[char; 5]| {
            let is_new = |at: usize| !letters[..at].contains(&letters[at]);
            (0..5).all(|at| is_new(at) && letters[at].is_alphabetic() && letters[at] != 'O')
        };
        let message = "piece letters are five different ones, for king, queen, rook, bishop and knight, as in KDTLS";
        letters.filter(is_usable).map(Self).ok_or_else(|| Error::malformed(message, 0))
    }
}
