//! Reading descriptive notation as books print it.

use super::{Action, Descriptive, File, Man, Place};
use crate::chess::Role;
use crate::chess::notation::signs::{self, Marks};
use crate::chess::notation::wings::Wing;
use crate::cursor::Cursor;

impl Descriptive {
    pub(in crate::chess::notation) fn read(text: &[u8]) -> Option<Self> {
        let mut reader = Reader(Cursor::new(text));
        let action = reader.attempt(Reader::castling).or_else(|| reader.action())?;
        let promotion = match action {
            Action::Goes(mover, _) | Action::Takes(mover, _) if mover.is_pawn() => {
                signs::promotion(&mut reader.0)
            }
            _ => None,
        };
        Some(Self { action, promotion, marks: Marks::read(reader.0)? })
    }
}

impl Man {
    fn is_pawn(self) -> bool {
        self.role == Some(Role::Pawn)
    }
}

/// Reads the parts of a name, with any spaces before each.
#[derive(Clone, Copy)]
struct Reader<'a>(Cursor<'a>);

impl<'a> Reader<'a> {
    fn next(&mut self) -> &mut Cursor<'a> {
        signs::skip_spaces(&mut self.0);
        &mut self.0
    }

    /// Takes nothing unless `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn word(&mut self, spellings: &[&str]) -> bool {
        signs::eat_any(self.next(), spellings)
    }

    fn dashes(&mut self) -> bool {
        let found = signs::eat_dash(self.next());
        while signs::eat_dash(self.next()) {}
        found
    }

    fn role(&mut self) -> Option<Role> {
        signs::old_role(self.next())
    }

    fn wing(&mut self) -> Option<Wing> {
        self.attempt(|reader| Wing::of(reader.role()?))
    }

    fn castling(&mut self) -> Option<Action> {
        if self.word(&["Castles", "castles", "CASTLES"]) {
            let bracketed = self.attempt(|reader| reader.word(&["("]).then(|| reader.wing())?);
            let wing = bracketed.or_else(|| self.wing());
            if wing.is_some() {
                self.word(&["R", "side", "-side", "'s side"]);
            }
            let is_closed = bracketed.is_none() || self.word(&[")"]);
            return is_closed.then_some(Action::Castles(wing));
        }
        if !(self.nought() && self.dashes() && self.nought()) {
            return None;
        }
        if !self.dashes() {
            return Some(Action::Castles(Some(Wing::King)));
        }
        self.nought().then_some(Action::Castles(Some(Wing::Queen)))
    }

    fn nought(&mut self) -> bool {
        signs::eat_nought(self.next())
    }

    fn action(&mut self) -> Option<Action> {
        let mut mover = self.man()?;
        mover.place = self.qualifier().unwrap_or_default();
        if self.dashes() {
            let file = Some(self.file()?);
            Some(Action::Goes(mover, Place { file, rank: self.rank().or(Some(0)) }))
        } else if signs::eat_capture(self.next()) {
            Some(Action::Takes(mover, self.victim(mover)?))
        } else {
            None
        }
    }

    fn victim(&mut self, mover: Man) -> Option<Man> {
        if let Some(place) = self.attempt(Self::square) {
            return Some(Man { place, ..Man::default() });
        }
        let mut victim = self.man()?;
        // The `(Q)` of `PxR(Q)` is a promotion, but that of `PxR(Q8)` begins a square.
        let mut ahead = *self;
        let promotes = mover.is_pawn()
            && !victim.is_pawn()
            && signs::promotion(&mut ahead.0).is_some()
            && Marks::read(ahead.0).is_some();
        if !promotes {
            victim.place = self.qualifier().unwrap_or_default();
        }
        Some(victim)
    }

    fn man(&mut self) -> Option<Man> {
        let pawn_on_file = |reader: &mut Self| {
            let (file, role) = (reader.file()?, reader.role()?);
            (role == Role::Pawn).then_some(Man {
                role: Some(role),
                file: Some(file),
                ..Man::default()
            })
        };
        let piece_of_wing = |reader: &mut Self| {
            let (wing, role) = (reader.wing()?, reader.wing_piece()?);
            Some(Man { role: Some(role), wing: Some(wing), ..Man::default() })
        };
        self.attempt(pawn_on_file)
            .or_else(|| self.attempt(piece_of_wing))
            .or_else(|| Some(Man { role: Some(self.role()?), ..Man::default() }))
    }

    /// A role of which each wing has one.
    fn wing_piece(&mut self) -> Option<Role> {
        let is_paired = |role: &Role| matches!(role, Role::Rook | Role::Knight | Role::Bishop);
        self.attempt(|reader| reader.role().filter(is_paired))
    }

    /// Where a man stands: `(Q2)`, `(Q)`, `(2)`, or the same after a slash or nothing.
    fn qualifier(&mut self) -> Option<Place> {
        self.attempt(|reader| {
            let bracketed = reader.word(&["("]);
            if !bracketed {
                reader.word(&["/"]);
            }
            let place = Place { file: reader.file(), rank: reader.rank() };
            (place != Place::default() && (!bracketed || reader.word(&[")"]))).then_some(place)
        })
    }

    fn square(&mut self) -> Option<Place> {
        Some(Place { file: Some(self.file()?), rank: Some(self.rank()?) })
    }

    fn file(&mut self) -> Option<File> {
        let wing = self.wing();
        let from_edge = match self.wing_piece() {
            Some(Role::Rook) => 0,
            Some(Role::Knight) => 1,
            Some(_) => 2,
            None => wing.map(|_| 3)?,
        };
        Some(File { wing, from_edge })
    }

    fn rank(&mut self) -> Option<u8> {
        if self.word(&["square", "sq.", "sq", "Sq.", "Sq"]) {
            return Some(0);
        }
        self.0.take_with(|digit| matches!(digit, b'1'..=b'8').then(|| digit - b'1'))
    }
}
