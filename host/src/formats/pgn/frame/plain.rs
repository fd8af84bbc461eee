//! Short cuts through plain tags and moves, which nearly all are. Each does just what the careful
//! rules would, and stops at anything that it is not sure of.

use super::GameFramer;
use crate::base::lanes::{LANES, Lanes, find_in_ascii};
use crate::formats::pgn::asides::Aside;
use crate::formats::pgn::scan::may_be_english;
use crate::limits;

impl GameFramer<'_> {
    /// Takes the plain tokens from `at` on, and says where the scanner is to go on.
    #[inline]
    pub(super) fn take_plain_run(&mut self, at: usize, has_tags: bool) -> usize {
        if self.outline.has_result || self.fault.is_some() {
            at
        } else if !self.has_movetext {
            let is_among_tags = has_tags && self.start.is_some() && !self.has_comment;
            if is_among_tags { self.take_plain_tags(at) } else { at }
        } else if self.depth == 0 {
            self.take_plain_moves::<true>(at)
        } else {
            self.take_plain_moves::<false>(at)
        }
    }

    fn take_plain_tags(&mut self, mut at: usize) -> usize {
        while let Some(line) = self.bytes[at..].first_chunk::<10>()
            && let [b'\n', b'[', name @ .., _] | [b'\r', b'\n', b'[', name @ ..] = line
            && let Some(single) = single_tag_bit(name)
            && self.single_tags_seen & single == 0
            && self.outline.tags.len() < limits::TOKENS
        {
            let start = at + if line[0] == b'\r' { 2 } else { 1 };
            let Some(len) = plain_tag_len(&self.bytes[start..]) else { break };
            at = start + len;
            self.single_tags_seen |= single;
            self.outline.tags.push((start..at).into());
            self.end = at;
        }
        at
    }

    #[inline(never)]
    fn take_plain_moves<const IS_MAIN_LINE: bool>(&mut self, mut at: usize) -> usize {
        // A word and its space take two bytes, so this many cannot hold too many words.
        let room = 2 * limits::TOKENS.saturating_sub(self.outline.words.len());
        let (bytes, mut end) = (&self.bytes[..self.bytes.len().min(at + room)], self.end);
        let Some(last) = bytes.len().checked_sub(LANES) else { return at };
        while at <= last
            && let Some(next) = bytes[at..].first_chunk()
        {
            if next[0].is_ascii_alphabetic() {
                let Some(len) = plain_word_len(next) else { break };
                end = at + len;
                match IS_MAIN_LINE {
                    true => self.outline.words.push((at..end).into()),
                    false => self.outline.asides.push(Aside::Word, at..end),
                }
                at = end + 1;
            } else if next[0] == b'{' {
                let Some(closing) = find_in_ascii(b'}', &bytes[at..]) else { break };
                end = at + closing + 1;
                self.outline.asides.push(Aside::Remark, at..end);
                at = end + usize::from(bytes.get(end) == Some(&b' '));
            } else if let Some((number, len)) = plain_number(next) {
                if IS_MAIN_LINE {
                    if len == 2 && self.may_be_rank(&(at..at + len)) {
                        break;
                    }
                    self.has_number = true;
                    self.outline.numbering.add_number(number, self.outline.words.len());
                }
                end = at + len;
                at = end + gap_len(&next[len..]);
            } else if matches!(next[0], 0..=b' ' | b'.') {
                at += 1;
            } else {
                break;
            }
        }
        self.end = end;
        at
    }
}

/// The bit of a tag of which a game has only one, or 0 for a tag that means nothing to the framer.
#[inline]
fn single_tag_bit(name: &[u8; 7]) -> Option<u8> {
    match name {
        b"White \"" => Some(2),
        b"Black \"" => Some(4),
        [b'E' | b'W' | b'B', _, _, _, _, b'A'..=b'Z', _] | [b'E', b'C', ..] => Some(0),
        [b'E' | b'W' | b'B' | b'F' | b'V', ..] => None,
        [b'A'..=b'Z', ..] => Some(0),
        _ => None,
    }
}

#[inline]
fn plain_tag_len(tag: &[u8]) -> Option<usize> {
    let len = find_in_ascii(b']', tag).filter(|&at| at < limits::LINE_BYTES)? + 1;
    matches!(tag[..len], [.., b'!'..=b'[' | b']'.., b'"', b']']).then_some(len)
}

/// The length of a short word of letters and digits, perhaps with a `+`, that a space ends. Its bytes
/// are looked at together, so that its length costs no wrong guess of a branch.
#[inline(always)]
fn plain_word_len(next: &[u8; LANES]) -> Option<usize> {
    const LONGEST: usize = 7;
    let bytes = Lanes::new(next);
    // `;`, `[` and `{` differ only in these two bits.
    let stops = bytes.below_or_wide(b'0') | bytes.with_bits(0x60).equal_to(b'{');
    let len = (stops | 1 << LONGEST).trailing_zeros() as usize;
    let len = len + usize::from(next[len] == b'+');
    if next[len] <= b' ' && !(may_be_english(next) && len >= 4) {
        Some(len)
    } else {
        next.starts_with(b"O-O ").then_some("O-O".len())
    }
}

/// What usually follows a move's number and its dot.
#[inline(always)]
fn gap_len(after: &[u8]) -> usize {
    match after {
        [b' ', ..] => 1,
        [b'.', b'.', b' ', ..] => 3,
        _ => 0,
    }
}

/// A move number from `2.` to `99.`, and its length.
#[inline(always)]
fn plain_number(next: &[u8; LANES]) -> Option<(u32, usize)> {
    let value = |digit: u8| u32::from(digit - b'0');
    match *next {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'.', ..] => {
            Some((10 * value(tens) + value(ones), 3))
        }
        [ones @ b'2'..=b'9', b'.', ..] => Some((value(ones), 2)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::GameFramer;

    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "[Event \"a\"]", "[White \"b\"]", "[Black \"\"]", "[WhiteElo \"1\"]", "[white \"c\"]", "[ECO \"A00\"]",
        "[FEN \"8/8 b\"]", "[Variant \"x\"]", "[Site \"a\\\"]", "[Site \"a ]\"]", "[Result \"0-0\"]", "[Date 1]",
        "[White Team \"d\"]", "[2nd \"e\"]", "[Site \"open", "[%clk 0:01]",
        "1.", "1...", "2.", "5.", "12.", "13...", "100.", "0.5",
        "e4", "Nf3", "Nbxd7+", "exd8=Q+", "Qa1xb2+", "abcdefgh", "abcdefg+", "Ra8#", "e4!?", "e60-1", "O-O", "O-O-O",
        "0-0", "K", "B", "Kt", "-", "draw", "resigns.", "e4;", "e4{", "e4[", "é", "\u{A0}", "…", "{ [%clk 0:09:50] }",
        "{a\nb}", "{", "}", "(", ")", "(Q)", "$1", ";", "%", ",", "1-0", "1/2-1/2", "*",
    ];

    fn text() -> impl Strategy<Value = String> {
        let gap = prop::sample::select(&[" ", " ", " ", "\n", "\n", "\r\n", "\n\n", ""][..]);
        let tags = prop::collection::vec((prop::sample::select(&PIECES[..15]), Just("\n")), 0..5);
        let rest = prop::collection::vec((prop::sample::select(PIECES), gap), 0..30);
        (tags, rest).prop_map(|(tags, rest)| {
            tags.into_iter().chain(rest).flat_map(|(piece, gap)| [piece, gap]).collect()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]
        #[test]
        fn the_short_cuts_change_nothing(text in text()) {
            let quick = GameFramer::run_with::<true>(text.as_bytes());
            let careful = GameFramer::run_with::<false>(text.as_bytes());
            prop_assert_eq!(format!("{quick:?}"), format!("{careful:?}"));
        }
    }
}
