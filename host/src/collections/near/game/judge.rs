//! Whether two games are probably one.

use super::moves::{Board, Game};
use crate::collections::near::likeness::Likeness;

/// Different games seldom share this many moves, counting each side's.
const LONG_ENOUGH: usize = 50;
/// Fewer are enough between the same players, and fewer still if no date or round disagrees.
const ENOUGH_FOR_SAME_PLAYERS: usize = 30;
const ENOUGH_IN_ONE_MEETING: usize = 10;
/// Games that end on different moves may share no more than a long opening.
const MORE_IF_APART: usize = 20;
/// One move in so many may differ.
const TOLERANCE: usize = 10;
/// A copy may leave out so many moves, such as a repetition.
const SLACK: usize = 8;

pub(super) struct Judge {
    /// How often each move occurs. They are all 0 between two calls.
    counts: Vec<u32>,
}

/// How the shorter game's moves compare with the longer one's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Comparison {
    /// Those that the longer does not have by then, in any order.
    missing: usize,
    /// Those from the first difference on.
    after_parting: usize,
    /// Whether the two never meet again, as games do that only share an opening.
    ends_apart: bool,
}

impl Judge {
    pub(super) fn new() -> Self {
        Self { counts: vec![0; 1 << u16::BITS] }
    }

    pub(super) fn judge(&mut self, first: &Game, second: &Game) -> Option<Likeness> {
        if first.name == second.name || first.board != second.board {
            return None;
        }
        let is_first_shorter = first.moves.len() < second.moves.len();
        let (short, long) = if is_first_shorter { (first, second) } else { (second, first) };
        let compare = |moves: &[u16]| self.compare(moves, &long.moves);
        let best = short.images().iter().map(AsRef::as_ref).map(compare).min()?;

        let (len, long_len) = (short.moves.len(), long.moves.len());
        let has_same_players = first.header.has_players_of(&second.header);
        let is_same_meeting = has_same_players && !first.header.is_other_occasion(&second.header);
        let enough = match (is_same_meeting, has_same_players) {
            (true, _) => ENOUGH_IN_ONE_MEETING,
            (false, true) => ENOUGH_FOR_SAME_PLAYERS,
            (false, false) => LONG_ENOUGH,
        };
        let needed = if best.ends_apart { enough + MORE_IF_APART } else { enough };
        if len - best.missing < needed || best.missing * TOLERANCE > len {
            return None;
        }

        let unit = if matches!(first.board, Board::Chess(_)) { "plies" } else { "moves" };
        let mut phrases = Vec::new();
        match best.missing {
            0 if best.after_parting > 0 => phrases.push("transposes".into()),
            0 if len == long_len => phrases.push("the same moves".into()),
            0 => {}
            1 => phrases.push(format!("1 of {len} {unit} differs")),
            missing => phrases.push(format!("{missing} of {len} {unit} differ")),
        }
        if len < long_len {
            let copy = if is_first_shorter { "first" } else { "second" };
            phrases.push(format!("the {copy} is cut short, at {len} of {long_len} {unit}"));
        }
        if has_same_players {
            phrases.push("the same players".into());
        }
        let support = (len / 5).min(20) + if is_same_meeting { 10 } else { 0 };
        let doubt = (200 * best.missing / len) as i32 - support as i32;
        Some(Likeness { doubt, reason: phrases.join("; ") })
    }

    fn compare(&mut self, short: &[u16], long: &[u16]) -> Comparison {
        let by_then = &long[..long.len().min(short.len() + SLACK)];
        for &mv in by_then {
            self.counts[usize::from(mv)] += 1;
        }
        let (mut missing, mut ends_apart) = (0, false);
        for (at, &mv) in short.iter().enumerate() {
            let count = &mut self.counts[usize::from(mv)];
            if *count == 0 {
                missing += 1;
                ends_apart |= at + 2 >= short.len();
            }
            *count = count.saturating_sub(1);
        }
        for &mv in by_then {
            self.counts[usize::from(mv)] = 0;
        }
        let alike = short.iter().zip(long).take_while(|(own, other)| own == other).count();
        Comparison { missing, after_parting: short.len() - alike, ends_apart }
    }
}
