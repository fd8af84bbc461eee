//! How many moves a piece needs to get somewhere, round the pawns and the men that are home.

use foldhash::HashMap;

use crate::chess::backwards::{Bitboard, pawn_attacks, piece_steps, squares, unmoved_castlers};
use crate::chess::{Colour, Piece, Position, Role};

/// The moves that it costs to pass a man who must first make way.
const DETOUR: usize = 3;

/// Longer routes count as this long.
pub(super) const LONGEST: u32 = 15;

/// The men that stand in the way of one side's pieces. Other men move too often to count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Walls {
    /// The men that have never moved: pawns that are home, and those who may castle.
    pub(super) fixed: Bitboard,
    /// The other pawns, and this side's pieces that are home.
    pub(super) movable: Bitboard,
}

impl Walls {
    pub(super) fn new(position: &Position, side: Colour, at_home: Bitboard) -> Self {
        let board = position.placement();
        let pawns = board.pieces(side, Role::Pawn) | board.pieces(!side, Role::Pawn);
        let fixed = unmoved_castlers(position) | pawns & at_home;
        Self { fixed, movable: (pawns | at_home & board.side(side)) & !fixed }
    }

    pub(super) fn all(self) -> Bitboard {
        self.fixed | self.movable
    }
}

/// The squares that a piece reaches in no moves, in at most one, in at most two, and so on.
pub(super) struct Reach([Bitboard; LONGEST as usize + 1]);

impl Reach {
    fn new(piece: Piece, from: Bitboard, walls: Walls) -> Self {
        let mut barred = walls.fixed;
        if piece.role == Role::King {
            // A pawn that has never moved has never given check.
            let enemy = !piece.colour;
            barred |= pawn_attacks(enemy, walls.fixed & enemy.rank(1));
        }
        let (mut within, mut reached, mut moves) = ([from; _], from, 0);
        // The squares from which the piece can go on now, one move later, and so on.
        let mut waiting = [0; DETOUR + 1];
        waiting[0] = from;
        while waiting.iter().any(|&set| set != 0) {
            let mut new = 0;
            for square in squares(waiting[0]) {
                new |= piece_steps(piece.role, square, walls.all());
            }
            new &= !(reached | barred);
            reached |= new;
            moves = LONGEST.min(moves + 1);
            within[moves as usize] = reached;

            waiting.copy_within(1.., 0);
            waiting[0] |= new & !walls.movable;
            waiting[DETOUR] = new & walls.movable;
        }
        within[moves as usize..].fill(reached);
        Self(within)
    }

    /// The moves to the nearest of `targets`, unless the way to all of them is shut.
    pub(super) fn moves_to(&self, targets: Bitboard) -> Option<u32> {
        self.0.iter().position(|within| within & targets != 0).map(|moves| moves as u32)
    }

    /// Every square to which the way is not shut.
    pub(super) fn all(&self) -> Bitboard {
        self.0[LONGEST as usize]
    }
}

/// Remembers each [`Reach`], since most moves leave the walls as they were.
#[derive(Default)]
pub(super) struct Routes(HashMap<(Piece, Bitboard, Walls), Reach>);

impl Routes {
    /// So many fit a processor's cache, and older ones are seldom asked for again.
    const MOST: usize = 1700;

    pub(super) fn reach(&mut self, piece: Piece, from: Bitboard, walls: Walls) -> &Reach {
        if self.0.len() == Self::MOST {
            self.0.clear();
        }
        self.0.entry((piece, from, walls)).or_insert_with(|| Reach::new(piece, from, walls))
    }
}
