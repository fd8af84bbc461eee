//! Writing descriptive notation: of the usual forms, the shortest that reads back as the move.

use super::san::castling_name;
use super::{Descriptive, MoveText};
use crate::chess::bitboard::{file, has_several};
use crate::chess::fault::Flaw;
use crate::chess::{Colour, Move, Position, Role, Square};
use crate::{Error, writer::Writer};

/// How much is said of a man, from least to most.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// `P`, `R`
    Role,
    /// `BP`, `QR`
    Side,
    /// `QBP`, `KR`
    OtherSide,
    /// `R(1)`
    Rank,
    /// `N(B3)`
    Square,
    /// `N(KB3)`
    WholeSquare,
}

const MOVERS: [Detail; 6] = [
    Detail::Role,
    Detail::Side,
    Detail::OtherSide,
    Detail::Rank,
    Detail::Square,
    Detail::WholeSquare,
];
const VICTIMS: [Detail; 5] =
    [Detail::Role, Detail::Side, Detail::OtherSide, Detail::Square, Detail::WholeSquare];
const DESTINATIONS: [Detail; 2] = [Detail::Square, Detail::WholeSquare];

/// All that any form of a move's name is made from.
struct Facts {
    mv: Move,
    turn: Colour,
    mover: Role,
    victim: Option<Role>,
    en_passant: bool,
    check: &'static str,
}

impl Position {
    /// Names a move in descriptive notation, in the shortest usual form that fits no other.
    ///
    /// The name has no space or slash, so it can stand in an address, and it never depends on
    /// the moves that came before.
    ///
    /// ```
    /// let start = posname_core::chess::Position::START;
    /// assert_eq!(start.descriptive(start.move_at(18)?)?.as_str(), "N-KB3");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal, or the position is one of Chess960.
    pub fn descriptive(&self, mv: Move) -> Result<MoveText, Error> {
        if self.is_chess960() {
            return Err(Flaw::DescriptiveInChess960.at(0));
        }
        let (mv, mover) = self.with_mover(mv)?;
        let en_passant = mover == Role::Pawn && mv.to().is_in(self.en_passant);
        let victim = if en_passant { Some(Role::Pawn) } else { self.men.role_at(mv.to()) };
        let check = self.after(mv).check_mark("ch", "mate");
        let facts = Facts { mv, turn: self.turn, mover, victim, en_passant, check };

        let mut best: Option<MoveText> = None;
        let targets = if victim.is_some() { &VICTIMS[..] } else { &DESTINATIONS[..] };
        for mover in MOVERS.into_iter().filter(|&detail| self.is_plain(detail, mv.from())) {
            for &target in targets.iter().filter(|&&detail| self.is_plain(detail, mv.to())) {
                let text = MoveText::spelt(|out| facts.spell(mover, target, out))?;
                let is_shorter = best.is_none_or(|best| text.as_str().len() < best.as_str().len());
                if is_shorter && self.reads_only_as(&text, mv) {
                    best = Some(text);
                }
            }
        }
        // The fullest form gives both squares, so it always reads back.
        best.ok_or(Flaw::Illegal(mv, self.turn).at(0))
    }

    /// Of two rooks or knights on one file, only the earlier moves can say which is the queen's.
    fn is_plain(&self, detail: Detail, square: Square) -> bool {
        let side = if square.is_in(self.us) { self.us } else { self.them };
        let shares_file =
            |men: u64| square.is_in(men) && has_several(men & side & file(square.file()));
        !matches!(detail, Detail::Side | Detail::OtherSide)
            || !shares_file(self.men.knights) && !shares_file(self.men.of(Role::Rook))
    }

    fn reads_only_as(&self, text: &MoveText, mv: Move) -> bool {
        let name = Descriptive::read(text.as_ref());
        name.is_some_and(|name| name.plain_candidates(self).eq([mv]))
    }
}

impl Facts {
    fn spell(&self, mover: Detail, target: Detail, out: &mut Writer<'_>) {
        if let Some(name) = castling_name(self.mover, self.mv) {
            out.text(name);
        } else {
            self.spell_man(self.mover, self.mv.from(), mover, out);
            out.byte(if self.victim.is_some() { b'x' } else { b'-' });
            match self.victim {
                Some(victim) => self.spell_man(victim, self.mv.to(), target, out),
                None => self.spell_place(self.mv.to(), target, out),
            }
        }
        if let Some(role) = self.mv.promotion() {
            out.byte(b'(');
            out.byte(role.byte());
            out.byte(b')');
        }
        out.text(if self.en_passant { "e.p." } else { "" });
        out.text(self.check);
    }

    fn spell_man(&self, role: Role, square: Square, detail: Detail, out: &mut Writer<'_>) {
        match (detail, role) {
            (Detail::Side | Detail::OtherSide, Role::Pawn) => {
                spell_file(square, detail == Detail::OtherSide, out);
            }
            (_, Role::Queen | Role::King) => {}
            (Detail::Side, _) => out.byte(b'Q'),
            (Detail::OtherSide, _) => out.byte(b'K'),
            _ => {}
        }
        out.byte(role.byte());
        if matches!(detail, Detail::Rank | Detail::Square | Detail::WholeSquare) {
            out.byte(b'(');
            self.spell_place(square, detail, out);
            out.byte(b')');
        }
    }

    fn spell_place(&self, square: Square, detail: Detail, out: &mut Writer<'_>) {
        if detail != Detail::Rank {
            spell_file(square, detail == Detail::WholeSquare, out);
        }
        out.byte(self.turn.pick(b'1' + square.rank(), b'8' - square.rank()));
    }
}

fn spell_file(square: Square, with_wing: bool, out: &mut Writer<'_>) {
    match square.file() {
        0..=2 if with_wing => out.byte(b'Q'),
        5.. if with_wing => out.byte(b'K'),
        _ => {}
    }
    out.byte(b"RNBQKBNR"[usize::from(square.file())]);
}
