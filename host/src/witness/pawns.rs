//! What one side's pawns must take back to get home.

use crate::chess::backwards::{Bitboard, file, pawn_origins, squares};
use crate::chess::{Colour, Square};

/// From each rank, counted from the side's own, with a double step to finish.
const MOVES_HOME: [u32; 8] = [0, 0, 1, 1, 2, 3, 4, 5];

#[derive(Clone, Copy)]
pub(super) struct Pawns {
    pub(super) count: u32,
    pub(super) moves: u32,
    /// The fewest captures that bring them back to their files.
    pub(super) captures: u32,
    /// Those that stand beyond an enemy pawn of their file, and so cannot go straight back.
    pub(super) passed: u32,
    /// The files on which one more pawn would need no more captures.
    spare_files: Bitboard,
    beyond_enemies: Bitboard,
}

impl Pawns {
    pub(super) fn new(side: Colour, own: Bitboard, enemies: Bitboard) -> Self {
        let (mut moves, mut enemy_files, mut beyond_enemies) = (0, 0, 0);
        for (rank, moves_home) in (0..).zip(MOVES_HOME) {
            let rank = side.rank(rank);
            moves += (own & rank).count_ones() * moves_home;
            for enemy in squares(enemies & rank) {
                enemy_files |= file(enemy.file());
            }
            beyond_enemies |= enemy_files & rank;
        }
        let origins = pawn_origins(own, side);
        Self {
            count: own.count_ones(),
            moves,
            captures: origins.captures.into(),
            passed: (own & beyond_enemies).count_ones(),
            spare_files: Bitboard::from(origins.spare_files) * file(0),
            beyond_enemies,
        }
    }

    /// The squares from which one more pawn could go straight home.
    pub(super) fn vacancies(&self) -> Bitboard {
        let back_ranks = Colour::White.rank(0) | Colour::Black.rank(0);
        self.spare_files & !self.beyond_enemies & !back_ranks
    }

    /// The captures that one more pawn would need from this square, if there is a file for him.
    pub(super) fn captures_from(&self, square: Square) -> Option<u32> {
        let homes = squares(self.spare_files & Colour::White.rank(0));
        homes.map(|home| home.file().abs_diff(square.file()).into()).min()
    }

    pub(super) fn is_beyond_enemy(&self, square: Square) -> bool {
        square.is_in(self.beyond_enemies)
    }
}
