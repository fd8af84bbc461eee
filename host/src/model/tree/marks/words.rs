//! The words with which a comment judges its line.

use crate::go::Colour;
use crate::tree::Verdict::{self, Right, Wrong};

/// These count anywhere in a comment.
const WORDS: [(&str, Verdict); 26] = [
    ("RIGHT", Right),
    ("Correct", Right),
    ("CORRECT", Right),
    ("Also correct", Right),
    ("also correct", Right),
    ("正解", Right),
    ("正答", Right),
    ("正确", Right),
    ("正確", Right),
    ("정답", Right),
    ("정해", Right),
    ("Wrong", Wrong),
    ("WRONG", Wrong),
    ("Incorrect", Wrong),
    ("INCORRECT", Wrong),
    ("Not correct", Wrong),
    ("not correct", Wrong),
    ("n't correct", Wrong),
    ("Failure", Wrong),
    ("失败", Wrong),
    ("失敗", Wrong),
    ("错误", Wrong),
    ("錯誤", Wrong),
    ("不对", Wrong),
    ("오답", Wrong),
    ("실패", Wrong),
];

/// These count, in any case, only as the whole comment: "on the right" judges nothing.
const WORDS_ALONE: [(&str, Verdict); 13] = [
    ("right", Right),
    ("correct", Right),
    ("solution", Right),
    ("success", Right),
    ("成功", Right),
    ("성공", Right),
    ("wrong", Wrong),
    ("incorrect", Wrong),
    ("failure", Wrong),
    ("fails", Wrong),
    ("不行", Wrong),
    ("错", Wrong),
    ("錯", Wrong),
];

/// Sites join `RIGHT` to anything, so the English words that hold it are listed instead.
const WORDS_WITH_RIGHT: [&str; 8] =
    ["COPYRIGHT", "BRIGHT", "FRIGHT", "WRIGHT", "UPRIGHT", "OUTRIGHT", "DOWNRIGHT", "RIGHTS"];

const COLOURS: [(&str, Colour); 7] = [
    ("black", Colour::Black),
    ("黑", Colour::Black),
    ("黒", Colour::Black),
    ("흑", Colour::Black),
    ("white", Colour::White),
    ("白", Colour::White),
    ("백", Colour::White),
];

/// After one of these, "correct" is a verb: "White cannot correct his shape".
const AUXILIARIES: [&str; 9] = ["can", "ca", "could", "do", "does", "did", "will", "wo", "would"];

const DENIALS_BEFORE: [&str; 6] = ["not", "n't", "不", "非", "不是", "没有"];
const DENIALS_AFTER: [&str; 6] = ["ではな", "ではあり", "じゃな", "이 아", "가 아", " 아님"];

/// With one of these, a clause speaks of some other line: "compare the Correct answer".
const MENTIONS: [&str; 17] = [
    "compare", "see ", "than ", "if ", "比较", "比較", "参", "參", "见", "見", "还原", "位", "若",
    "如果", "비교", "참고", "참조",
];
const MENTIONS_BEFORE: [&str; 5] = ["the", "与", "與", "和", "同"];
const MENTIONS_AFTER: [&str; 11] =
    [" is ", " was ", " would ", " move is", " answer is", "是", "在", "为", "应", "は", "은"];

/// A clause is judged by this many characters on each side of its word.
const REACH: usize = 40;

/// What a comment says of the solver: its first word that is neither about the opponent, nor only a
/// mention of another line.
pub(super) fn verdict(comment: &str, solver: Colour) -> Option<Verdict> {
    let comment = comment.trim();
    if comment.is_empty() {
        return None;
    }
    if has_plus(comment) {
        return Some(Right);
    }
    let mut first: Option<(usize, Verdict)> = None;
    for (word, verdict) in WORDS {
        let mut places = comment.match_indices(word);
        let found = places.find_map(|(at, _)| {
            Some((at, Clause::around(comment, at, word).judges(verdict, solver)?))
        });
        first = first.into_iter().chain(found).min();
    }
    match first {
        Some((_, verdict)) => Some(verdict),
        None => word_alone(comment, solver),
    }
}

/// The side that a task such as "White to kill" names, unless it names both.
pub(super) fn side_to_play(task: &str) -> Option<Colour> {
    let task = task.to_ascii_lowercase();
    let mut sides = COLOURS.into_iter().filter_map(|(name, colour)| {
        let is_named =
            [" to ", "先", "番", "선"].iter().any(|end| task.contains(&[name, end].concat()));
        is_named.then_some(colour)
    });
    let side = sides.next()?;
    sides.all(|other| other == side).then_some(side)
}

/// A `+` that begins the comment and no number, or that has a line to itself.
fn has_plus(comment: &str) -> bool {
    let is_sum = |rest: &str| rest.trim_start().starts_with(|next: char| next.is_ascii_digit());
    comment.strip_prefix('+').is_some_and(|rest| !is_sum(rest))
        || comment.lines().any(|line| line.trim() == "+")
}

fn word_alone(comment: &str, solver: Colour) -> Option<Verdict> {
    let comment = comment.trim_end_matches(['.', '!', '。', '！']).to_ascii_lowercase();
    let mut solvers_names = COLOURS.iter().filter(|(_, colour)| *colour == solver);
    let after_name = solvers_names.find_map(|(name, _)| comment.strip_prefix(name));
    let word = after_name.unwrap_or(&comment).trim();
    WORDS_ALONE.into_iter().find(|(known, _)| *known == word).map(|(_, verdict)| verdict)
}

/// A word, with the rest of its clause.
struct Clause<'a> {
    before: &'a str,
    word: &'a str,
    after: &'a str,
}

impl<'a> Clause<'a> {
    fn around(comment: &'a str, at: usize, word: &'a str) -> Self {
        let ends_clause = |sign| ".,;:!?\n。，；：！？".contains(sign);
        let end = at + word.len();
        let before = &comment[comment.floor_char_boundary(at.saturating_sub(REACH))..at];
        let after = &comment[end..comment.floor_char_boundary(end + REACH)];
        Self {
            before: before.rsplit(ends_clause).next().unwrap_or(before),
            word,
            after: after.split(ends_clause).next().unwrap_or(after),
        }
    }

    /// What the clause says of the solver, given what its word means.
    fn judges(&self, meaning: Verdict, solver: Colour) -> Option<Verdict> {
        let (before, after) = (self.before.to_ascii_lowercase(), self.after.to_ascii_lowercase());
        let before = before.trim_end();
        let is_verb = self.word.ends_with("t correct")
            && AUXILIARIES.iter().any(|verb| ends_with_word(before, verb));
        if is_verb || self.is_within_word() || self.subject(before, &after) == Some(!solver) {
            return None;
        }
        let is_denied = DENIALS_BEFORE.iter().any(|denial| ends_with_word(before, denial))
            || DENIALS_AFTER.iter().any(|denial| after.starts_with(denial));
        match meaning {
            Right if is_denied => Some(Wrong),
            Right if self.is_mention(before, &after) => None,
            _ if is_denied || before.contains('若') || before.contains("如果") => None,
            _ => Some(meaning),
        }
    }

    /// As in COPYRIGHT and Correction.
    fn is_within_word(&self) -> bool {
        if self.word == "RIGHT" {
            let is_within = |longer: &&str| {
                let (head, tail) = longer.split_once("RIGHT").unwrap_or_default();
                self.before.ends_with(head) && self.after.starts_with(tail)
            };
            return WORDS_WITH_RIGHT.iter().any(is_within);
        }
        self.word.is_ascii()
            && (self.after.starts_with(|next: char| next.is_ascii_lowercase())
                || (self.word == "CORRECT" && self.before.ends_with("IN")))
    }

    fn is_mention(&self, before: &str, after: &str) -> bool {
        let has = |word: &&str| before.contains(word) || after.contains(word);
        MENTIONS_BEFORE.iter().any(|word| ends_with_word(before, word))
            // A site's own keyword may follow any words at all.
            || self.word != "RIGHT"
                && (MENTIONS.iter().any(has)
                    || MENTIONS_AFTER.iter().any(|word| after.starts_with(word)))
    }

    /// The colour of which the word is said.
    fn subject(&self, before: &str, after: &str) -> Option<Colour> {
        let mut nearest = None;
        for (name, colour) in COLOURS {
            // English puts much else before a word: "White is dead RIGHT".
            let is_subject = |verb: &&str| before.ends_with(&[name, verb].concat());
            let place = match self.word.is_ascii() {
                true if after.strip_prefix(" for ").is_some_and(|it| it.starts_with(name)) => {
                    Some(0)
                }
                true => [" is", " was", "'s"].iter().find(|it| is_subject(it)).map(|_| 0),
                false => before.rfind(name),
            };
            if place > nearest.map(|(at, _)| at) {
                nearest = place.map(|at| (at, colour));
            }
        }
        nearest.map(|(_, colour)| colour)
    }
}

/// Whether the text ends in this word, and not in a longer English one, as "knot" does.
fn ends_with_word(text: &str, word: &str) -> bool {
    let may_be_joined = !word.is_ascii() || word == "n't";
    text.strip_suffix(word).is_some_and(|rest| {
        may_be_joined || !rest.ends_with(|last: char| last.is_ascii_alphabetic())
    })
}
