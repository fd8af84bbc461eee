//! Who played a game and when, as far as its tags say.

use crate::key::key64;
use crate::model::tags::tag;

/// Words that stand where a name is not known.
const NO_NAMES: [&str; 6] = ["nn", "unknown", "anonymous", "white", "black", "player"];

#[derive(Debug)]
pub(super) struct Header {
    /// The keys of the words of White's name and of Black's, without initials.
    players: [Vec<u64>; 2],
    /// The year, month, day, round and game of the round.
    occasion: [Option<u16>; 5],
}

impl Header {
    pub(super) fn new(tags: &[(String, String)]) -> Self {
        let text = |name| tag(tags, name).unwrap_or("");
        let number = |(name, at)| text(name).split(['.', '-', ',', ' ']).nth(at)?.parse().ok();
        Self {
            players: [words(text("White")), words(text("Black"))],
            occasion: [("Date", 0), ("Date", 1), ("Date", 2), ("Round", 0), ("Round", 1)]
                .map(number),
        }
    }

    /// A hash of the first word of each name.
    pub(super) fn players_key(&self) -> Option<u64> {
        let [white, black] = &self.players;
        Some(white.first()?.rotate_left(1) ^ black.first()?)
    }

    /// Files spell a name in many ways, so one word in common is enough.
    pub(super) fn has_players_of(&self, other: &Self) -> bool {
        let mut sides = self.players.iter().zip(&other.players);
        sides.all(|(own, other)| own.iter().any(|word| other.contains(word)))
    }

    /// Whether the dates or the rounds are known to differ.
    pub(super) fn is_other_occasion(&self, other: &Self) -> bool {
        let mut parts = self.occasion.iter().zip(&other.occasion);
        parts.any(|(own, other)| own.is_some() && other.is_some() && own != other)
    }
}

fn words(name: &str) -> Vec<u64> {
    let name = name.to_lowercase();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| word.len() > 1 && !NO_NAMES.contains(word)).map(key64).collect()
}
