//! The signs that both notations use: dashes, figurines, promotions and closing marks.

use crate::chess::Role;
use crate::chess::moves::PROMOTIONS;
use crate::cursor::Cursor;

#[inline(never)]
pub(super) fn eat_any(cursor: &mut Cursor<'_>, spellings: &[&str]) -> bool {
    spellings.iter().any(|spelling| cursor.eat_text(spelling))
}

/// Skips spaces, including those that typesetters use.
pub(super) fn skip_spaces(cursor: &mut Cursor<'_>) {
    while cursor.skip_space() || eat_typeset(cursor, &["\u{A0}", "\u{2009}", "\u{202F}"]) {}
}

#[inline]
fn eat_typeset(cursor: &mut Cursor<'_>, spellings: &[&str]) -> bool {
    cursor.peek().is_some_and(|byte| !byte.is_ascii()) && eat_any(cursor, spellings)
}

#[inline]
pub(super) fn eat_dash(cursor: &mut Cursor<'_>) -> bool {
    cursor.eat(b'-') || eat_typeset(cursor, &["–", "—", "‐", "‑", "‒", "−"])
}

#[inline]
pub(super) fn eat_capture(cursor: &mut Cursor<'_>) -> bool {
    cursor.eat(b'x') || cursor.eat(b':') || cursor.eat(b'X') || eat_typeset(cursor, &["×"])
}

/// The letter O of castling, or a zero in its place.
#[inline]
pub(super) fn eat_nought(cursor: &mut Cursor<'_>) -> bool {
    cursor.eat(b'O') || cursor.eat(b'0') || cursor.eat(b'o')
}

/// A capital letter or a figurine of either colour.
#[inline]
pub(super) fn role(cursor: &mut Cursor<'_>) -> Option<Role> {
    match *cursor.rest() {
        [0xE2, 0x99, last @ 0x94..=0x9F, ..] => {
            // The figurines run from king to pawn, White's and then Black's.
            let role = Role::ALL.into_iter().rev().cycle().nth(usize::from(last - 0x94));
            for _ in 0.."♔".len() {
                cursor.take_with(Some);
            }
            // Either of these may follow, to ask for it as text or as an emoji.
            eat_typeset(cursor, &["\u{FE0E}", "\u{FE0F}"]);
            role
        }
        _ => cursor.take_with(Role::from_capital),
    }
}

/// A role, with `Kt` for a knight too.
pub(super) fn old_role(cursor: &mut Cursor<'_>) -> Option<Role> {
    if eat_any(cursor, &["Kt", "KT"]) { Some(Role::Knight) } else { role(cursor) }
}

/// `Q`, `q`, `=Q`, `/Q` or `(Q)`. Takes nothing unless it is there.
pub(super) fn promotion(text: &mut Cursor<'_>) -> Option<Role> {
    let mut cursor = *text;
    skip_spaces(&mut cursor);
    let bracketed = cursor.eat(b'(');
    eat_any(&mut cursor, &["=", "/"]);
    skip_spaces(&mut cursor);
    let small = |letter: u8| Role::from_capital(letter.to_ascii_uppercase());
    let role = old_role(&mut cursor).or_else(|| cursor.take_with(small))?;
    skip_spaces(&mut cursor);
    if !PROMOTIONS.contains(&role) || bracketed && !cursor.eat(b')') {
        return None;
    }
    *text = cursor;
    Some(role)
}

/// What the marks after a move say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub(super) check: bool,
    pub(super) en_passant: bool,
}

impl Marks {
    /// Reads all the rest of a name.
    pub(super) fn read(mut cursor: Cursor<'_>) -> Option<Self> {
        const CHECKS: [&str; 9] = ["+", "#", "checkmate", "check", "ch", "mate", "Mate", "†", "‡"];
        const ASIDES: [&str; 10] =
            ["!", "?", ".", ",", ":", "disc", "dis", "dble", "dbl", "double"];
        let (mut marks, mut bracketed) = (Self::default(), false);
        loop {
            skip_spaces(&mut cursor);
            if cursor.peek().is_none() {
                return (!bracketed).then_some(marks);
            } else if eat_any(&mut cursor, &CHECKS) {
                marks.check = true;
            } else if eat_any(&mut cursor, &["ep", "e.p", "e. p", "e p", "en passant"]) {
                marks.en_passant = true;
            } else if cursor.eat(if bracketed { b')' } else { b'(' }) {
                bracketed = !bracketed;
            } else if !eat_any(&mut cursor, &ASIDES) {
                return None;
            }
        }
    }
}
