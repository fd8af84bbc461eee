//! Counting promotions and the captures that pawns must have made.

use super::Reason;
use crate::chess::bitboard::{Bitboard, LIGHT, squares};
use crate::chess::{Colour, Placement, Position, Role};

const SIDES: [Colour; 2] = [Colour::White, Colour::Black];

/// What the board shows of one side's past.
struct Tally {
    /// At least this many of its pieces were pawns.
    promoted: u32,
    /// At most this many of its pawns were captured as pawns.
    lost_pawns: u32,
    /// Exactly this many of its men were captured.
    lost: u32,
}

impl Tally {
    fn of(board: &Placement, side: Colour) -> Result<Self, Reason> {
        let men = |role| board.pieces(side, role);
        let at_start = [
            (men(Role::Queen), 1),
            (men(Role::Rook), 2),
            (men(Role::Knight), 2),
            (men(Role::Bishop) & LIGHT, 1),
            (men(Role::Bishop) & !LIGHT, 1),
        ];
        let mut promoted = 0;
        for &(set, had) in &at_start {
            promoted += set.count_ones().saturating_sub(had);
        }
        let lost_pawns = 8_u32.checked_sub(men(Role::Pawn).count_ones() + promoted);
        let lost = 16_u32.checked_sub(board.side(side).count_ones());
        let (Some(lost_pawns), Some(lost)) = (lost_pawns, lost) else {
            return Err(Reason::Promotions(side));
        };
        Ok(Self { promoted, lost_pawns, lost })
    }
}

/// Whether counting promotions and captures leaves the position possible.
// Kept out of line so that its locals are not on the stack for each ply that is taken back.
#[inline(never)]
pub fn has_fair_material(position: &Position) -> bool {
    disprove(&position.placement()).is_none()
}

pub(super) fn disprove(board: &Placement) -> Option<Reason> {
    check(board).err()
}

fn check(board: &Placement) -> Result<(), Reason> {
    let (white, black) = (Tally::of(board, Colour::White)?, Tally::of(board, Colour::Black)?);
    let captures = white.lost + black.lost;
    // The two pawns of a file block each other until one of them captures or is captured.
    for (side, (own, other)) in SIDES.into_iter().zip([(&white, &black), (&black, &white)]) {
        if own.promoted > captures + other.lost_pawns {
            return Err(Reason::Promotions(side));
        }
        if u32::from(pawn_origins(board.pieces(side, Role::Pawn), side).captures) > other.lost {
            return Err(Reason::PawnFiles(side));
        }
    }
    if 8 - blocked_files(board) > captures + white.lost_pawns + black.lost_pawns {
        return Err(Reason::PassedPawns);
    }
    Ok(())
}

/// The number of files on which a white pawn and a black one still face each other.
fn blocked_files(board: &Placement) -> u32 {
    let faced = upwards(board.men.pawns & board.white) & board.men.pawns & board.black;
    let on_eighth_rank = upwards(faced) as u8;
    on_eighth_rank.count_ones()
}

/// These squares, and all that lie beyond them on their files as White sees it.
fn upwards(mut set: Bitboard) -> Bitboard {
    for ranks in [1, 2, 4] {
        set |= set >> (8 * ranks);
    }
    set
}

/// Where a side's pawns can have begun.
#[derive(Clone, Copy, Debug)]
pub struct PawnOrigins {
    /// The fewest captures that bring them to their squares, or 255 if none do.
    pub captures: u8,
    /// The files, from bit 0 for a, on which none of them need have begun for so few.
    pub spare_files: u8,
}

/// Gives each pawn a different file to begin on.
#[inline(never)]
pub fn pawn_origins(pawns: Bitboard, side: Colour) -> PawnOrigins {
    const NEVER: u8 = u8::MAX;
    // The cheapest way to start the first n pawns from each set of n files.
    let mut costs = [NEVER; 256];
    costs[0] = 0;
    let mut fewest = PawnOrigins { captures: NEVER, spare_files: 0 };
    for files in 0..=u8::MAX {
        let cost = costs[usize::from(files)];
        if cost == NEVER {
            continue;
        }
        let Some(pawn) = squares(pawns).nth(files.count_ones() as usize) else {
            if cost < fewest.captures {
                fewest = PawnOrigins { captures: cost, spare_files: !files };
            } else if cost == fewest.captures {
                fewest.spare_files |= !files;
            }
            continue;
        };
        let advance = side.pick(pawn.rank(), 7 - pawn.rank()).saturating_sub(1);
        for file in 0..8 {
            let (with_file, captures) = (files | 1 << file, pawn.file().abs_diff(file));
            if with_file != files && captures <= advance {
                let best = &mut costs[usize::from(with_file)];
                *best = cost.saturating_add(captures).min(*best);
            }
        }
    }
    fewest
}
