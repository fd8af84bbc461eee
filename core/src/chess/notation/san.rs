//! Writing standard algebraic notation.

use super::MoveText;
use crate::chess::{Move, Position, Role, bitboard};
use crate::{Error, writer::Writer};

impl Position {
    /// Names a move in standard algebraic notation, with `+` or `#`.
    ///
    /// ```
    /// let start = posname_core::chess::Position::START;
    /// assert_eq!(start.san(start.move_at(18)?)?.as_str(), "Nf3");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn san(&self, mv: Move) -> Result<MoveText, Error> {
        let (mv, role) = self.with_mover(mv)?;
        let check = self.after(mv).check_mark("+", "#");
        MoveText::spelt(|out| {
            match castling_name(role, mv) {
                _ if self.reaches_own_man(mv) => {
                    out.text(if mv.to() > mv.from() { "O-O" } else { "O-O-O" })
                }
                Some(name) => out.text(name),
                None => self.spell_san(role, mv, out),
            }
            out.text(check);
        })
    }

    fn spell_san(&self, role: Role, mv: Move, out: &mut Writer<'_>) {
        let (from, to) = (mv.from(), mv.to());
        let pawn_takes = role == Role::Pawn && from.file() != to.file();
        let (mut needs_file, mut needs_rank) = (pawn_takes, false);
        if role != Role::Pawn {
            out.byte(role.byte());
            let mut rivals = 0;
            for rival in self.moves_between(self.men.of(role) & !from.bit(), to.bit()) {
                rivals |= rival.from().bit();
            }
            // The file is preferred, then the rank, and both are given only if neither will do.
            needs_rank = rivals & bitboard::file(from.file()) != 0;
            let shares_rank = rivals & bitboard::rank(from.rank()) != 0;
            needs_file = if needs_rank { shares_rank } else { rivals != 0 };
        }
        if needs_file {
            out.byte(b'a' + from.file());
        }
        if needs_rank {
            out.byte(b'1' + from.rank());
        }
        if pawn_takes || to.is_in(self.them) {
            out.byte(b'x');
        }
        to.spell(out);
        if let Some(role) = mv.promotion() {
            out.byte(b'=');
            out.byte(role.byte());
        }
    }

    /// Whichever mark the move that led here has earned, if either.
    pub(in crate::chess) fn check_mark<'a>(&self, check: &'a str, mate: &'a str) -> &'a str {
        if self.is_checkmate() {
            mate
        } else if self.in_check {
            check
        } else {
            ""
        }
    }
}

pub(super) fn castling_name(role: Role, mv: Move) -> Option<&'static str> {
    match (role, mv.from().file(), mv.to().file()) {
        (Role::King, 4, 6) => Some("O-O"),
        (Role::King, 4, 2) => Some("O-O-O"),
        _ => None,
    }
}
