//! The time and the evaluation that a comment gives for a chess move.

use crate::base::decimal::decimal;

use memchr::memchr;

/// What `[%clk]` and `[%eval]` say after a move. A command that cannot be read says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    /// The time that the mover has left.
    pub(crate) seconds: Option<f64>,
    pub(crate) score: Option<Score>,
}

/// It is positive if White is ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Score {
    Pawns(f64),
    /// In this many moves.
    Mate(i16),
}

impl Clock {
    pub(crate) fn of_comment(comment: &str) -> Self {
        let mut clock = Self::default();
        clock.add(comment.as_bytes());
        clock
    }

    /// Whether the text may hold a command. Most games have none, and need no closer look.
    pub(crate) fn may_be_in(text: &[u8]) -> bool {
        memchr(b'%', text).is_some()
    }

    /// Reads the commands of one more comment. The first of each kind counts.
    pub(crate) fn add(&mut self, mut comment: &[u8]) {
        while let Some(at) = memchr(b'[', comment) {
            comment = &comment[at + 1..];
            if let Some(value) = argument(comment, b"%clk") {
                self.seconds = self.seconds.or_else(|| seconds(value));
            } else if let Some(value) = argument(comment, b"%eval") {
                self.score = self.score.or_else(|| score(value));
            }
        }
    }

    pub(crate) fn pawns(&self) -> Option<f64> {
        if let Some(Score::Pawns(pawns)) = self.score { Some(pawns) } else { None }
    }

    pub(crate) fn mate(&self) -> Option<i16> {
        if let Some(Score::Mate(moves)) = self.score { Some(moves) } else { None }
    }
}

/// What follows a command's name.
fn argument<'a>(text: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let rest = text.strip_prefix(name)?;
    rest.first()?.is_ascii_whitespace().then(|| rest.trim_ascii_start())
}

/// `H:MM:SS`, perhaps with a fraction, or without the hours.
fn seconds(mut text: &[u8]) -> Option<f64> {
    let mut minutes = 0.0;
    for _ in 0..3 {
        let part = decimal(&mut text)?;
        match text.strip_prefix(b":") {
            Some(rest) => (minutes, text) = (60.0 * minutes + part, rest),
            None => {
                return text.trim_ascii_start().starts_with(b"]").then_some(60.0 * minutes + part);
            }
        }
    }
    None
}

/// `-0.25` or `#3`. The depth of the search may follow a comma.
fn score(text: &[u8]) -> Option<Score> {
    let mate = text.strip_prefix(b"#");
    let (sign, mut text) = match mate.unwrap_or(text) {
        [b'-', rest @ ..] => (-1.0, rest),
        [b'+', rest @ ..] | rest => (1.0, rest),
    };
    let number = sign * decimal(&mut text)?;
    if !matches!(text.trim_ascii_start(), [b']' | b',', ..]) {
        return None;
    }
    if mate.is_none() {
        return Some(Score::Pawns(number));
    }
    let moves = number as i16;
    (f64::from(moves) == number).then_some(Score::Mate(moves))
}
