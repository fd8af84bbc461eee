//! The legal moves: those of the standard position, with unusual castlings sorted in among them.

use core::cmp::Ordering;

use super::Position;
use crate::Error;
use crate::chess::bitboard::{count_few, squares};
use crate::chess::fault::Flaw;
use crate::chess::play::Made;
use crate::chess::{Move, Square, index};
use crate::cpu::inlined_if_wide;

/// A move that is known to be legal.
#[derive(Clone, Copy)]
pub(super) enum Legal {
    Plain(index::Legal),
    /// An unusual castling, as the king's move to his rook.
    Castling(Move),
}

impl Legal {
    #[inline]
    pub(super) fn mv(self) -> Move {
        match self {
            Self::Plain(legal) => legal.mv,
            Self::Castling(mv) => mv,
        }
    }
}

impl Position {
    /// The legal moves in index order. Castling sorts as the king's move to his rook's square.
    ///
    /// ```
    /// let position = posname_core::chess::chess960::Position::parse("4k57KRC")?;
    /// assert_eq!(position.legal_moves().nth(4).unwrap().to_string(), "g1h1");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let mut castlings =
            squares(self.castlings()).map(|rook| self.castling_move(rook)).peekable();
        let mut others = self.plain.legal_moves().peekable();
        let order = |mv: &Move| (mv.from(), mv.to());
        core::iter::from_fn(move || match (castlings.peek(), others.peek()) {
            (Some(castling), Some(other)) if order(other) < order(castling) => others.next(),
            (Some(_), _) => castlings.next(),
            (None, _) => others.next(),
        })
    }

    /// The number of legal moves.
    pub fn move_count(&self) -> u16 {
        self.plain.move_count() + count_few(self.castlings()) as u16
    }

    /// The place of a move among the [legal moves](Self::legal_moves), from 0.
    ///
    /// # Errors
    /// If the move is not legal.
    #[inline]
    pub fn index_of(&self, mv: Move) -> Result<u16, Error> {
        Ok(self.index_of_legal(self.legal(mv)?))
    }

    /// The legal move with this index.
    ///
    /// ```
    /// use posname_core::chess::chess960::Position;
    ///
    /// let position = Position::parse("4k57KRC")?;
    /// let castling = position.move_at(4)?;
    /// assert_eq!((castling.to_string().as_str(), position.index_of(castling)?), ("g1h1", 4));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless the index is below the number of legal moves.
    #[inline]
    pub fn move_at(&self, index: u16) -> Result<Move, Error> {
        if self.unusual == 0 { self.plain.move_at(index) } else { self.move_among_castlings(index) }
    }

    fn move_among_castlings(&self, index: u16) -> Result<Move, Error> {
        let mut plain_index = index;
        for rook in squares(self.castlings()) {
            match self.index_of_castling(rook).cmp(&index) {
                Ordering::Less => plain_index = plain_index.saturating_sub(1),
                Ordering::Equal => return Ok(self.castling_move(rook)),
                Ordering::Greater => break,
            }
        }
        self.plain.move_at(plain_index).map_err(|_| Flaw::Index { moves: self.move_count() }.at(0))
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If the move is not legal. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.make(self.legal(mv)?);
        Ok(())
    }

    inlined_if_wide! {
        pub(super) fn legal(&self, mv: Move) -> Result<Legal, Error> {
            match self.plain.check_move(mv) {
                Some(legal) => Ok(Legal::Plain(legal)),
                None => self.legal_as_king_takes_rook(mv),
            }
        }

        pub(super) fn index_of_legal(&self, legal: Legal) -> u16 {
            match legal {
                Legal::Plain(legal) => {
                    self.plain.index_of_legal(legal) + self.castlings_before(legal.mv)
                }
                Legal::Castling(mv) => self.index_of_castling(mv.to()),
            }
        }

        pub(super) fn make(&mut self, legal: Legal) -> Made {
            match legal {
                Legal::Plain(legal) => self.make_plain(legal.mv),
                Legal::Castling(mv) => self.castle(mv.to()),
            }
        }

        /// Makes a legal move that is no unusual castling.
        pub(super) fn make_plain(&mut self, mv: Move) -> Made {
            self.forfeit_rights(mv);
            self.plain.make(mv)
        }
    }

    #[cold]
    fn legal_as_king_takes_rook(&self, mv: Move) -> Result<Legal, Error> {
        let illegal = Flaw::Illegal(mv, self.plain.turn).at(0);
        if mv != self.castling_move(mv.to()) {
            return Err(illegal);
        }
        if mv.to().is_in(self.castlings()) {
            return Ok(Legal::Castling(mv));
        }
        let landing = Square::first_of(self.plain.usual_king_landing(mv.to().bit()));
        self.plain.check_move(Move::new(mv.from(), landing, None)).map(Legal::Plain).ok_or(illegal)
    }

    #[cold]
    fn index_of_castling(&self, rook: Square) -> u16 {
        let earlier_men = self.plain.count_moves(self.plain.king.earlier());
        let king_moves = self.plain.king_destinations() | self.castlings();
        (earlier_men + count_few(king_moves & rook.earlier())) as u16
    }

    /// How many unusual castlings have a lower index than this move.
    #[inline]
    fn castlings_before(&self, mv: Move) -> u16 {
        if self.unusual == 0 {
            return 0;
        }
        match mv.from().cmp(&self.plain.king) {
            Ordering::Less => 0,
            Ordering::Equal => count_few(self.castlings() & mv.to().earlier()) as u16,
            Ordering::Greater => count_few(self.castlings()) as u16,
        }
    }
}
