//! The chess pieces, each as one silhouette that serves both colours.

use crate::chess::{Colour, Piece};

/// In the order of `Role::ALL`.
static SMALL: [[u16; 7]; 6] = silhouettes([
    "....... ....... ....... ....... #..#..# ...#...",
    "....... ...##.. ...#... .#.#.#. .#.#.#. ..###..",
    "....... ..####. ..###.. .#####. .#####. ...#...",
    "...#... .#####. .#####. .#####. ..###.. .#####.",
    "..###.. .#.###. .#####. .#####. ..###.. .#####.",
    "..###.. ...###. ..###.. .#####. .#####. .#####.",
    "..###.. ..####. .#####. .#####. .#####. ..###..",
]);

static MEDIUM: [[u16; 11]; 6] = silhouettes([
    "........... ....#.#.... .....#..... ........... .....#..... .....#.....",
    "........... ...#####... ....###.... .##.###.##. .#...#...#. ....###....",
    "....###.... ..#######.. ...###..... .##.###.##. .#..###..#. .....#.....",
    "...#####... .##.######. ..####.##.. .#########. .##.###.##. .###.#.###.",
    "...#####... ##########. ..#######.. .#########. .#########. ###########",
    "....###.... ####.#####. ..#######.. ..#######.. .#########. ###########",
    "....###.... .#..######. ...#####... ..#######.. ..#######.. ###########",
    "...#####... ...#######. ....###.... ..#######.. ...#####... .#########.",
    "..#######.. ..########. ...#####... .#########. ..#######.. ..#######..",
    "..#######.. ..########. .####.####. .#########. ..#######.. ..#######..",
    "........... ........... ........... ........... ........... ...........",
]);

static LARGE: [[u16; 14]; 6] = silhouettes([
    ".............. .............. ......##...... .............. ......##...... ......##......",
    ".............. .....#.#...... .....####..... .###.####.###. ...#..##..#... ....######....",
    ".....####..... ....######.... ....####...... .###.####.###. #..#..##..#..# ......##......",
    "....######.... ...########... ...#####.##... .############. #..##.##.##..# ......##......",
    "....######.... ..##.#######.. ...####.###... .############. ##.########.## .####.##.####.",
    "....######.... .###########.. ...########... ..##########.. .############. ##############",
    ".....####..... ############.. ...########... ...########... .############. ##############",
    ".....####..... #####.#######. ....######.... ...########... ..##########.. ##############",
    "....######.... .##..########. .....####..... ...########... ..##########.. .############.",
    "...########... ....#########. ....######.... ...########... ...########... ..##########..",
    "..##########.. ...##########. ..##########.. .############. ...########... ...########...",
    "..##########.. ..###########. .############. .############. ..##########.. ..##########..",
    "..##########.. ..###########. .#####..#####. .############. ..##########.. ..##########..",
    ".............. .............. .............. .............. .............. ..............",
]);

/// Makes rows of bits of a drawing, while compiling. Bit 0 is on the left.
const fn silhouettes<const SIZE: usize>(drawing: [&str; SIZE]) -> [[u16; SIZE]; 6] {
    let (mut pieces, mut pixel) = ([[0; SIZE]; 6], 0);
    while pixel < 6 * SIZE * SIZE {
        let (role, y, x) = (pixel / SIZE / SIZE, pixel / SIZE % SIZE, pixel % SIZE);
        if drawing[y].as_bytes()[role * (SIZE + 1) + x] == b'#' {
            pieces[role][y] |= 1 << x;
        }
        pixel += 1;
    }
    pieces
}

/// A piece in the middle of its square.
pub(super) struct Figure {
    rows: &'static [u16],
    /// The screen's pixels before the silhouette's first, either way.
    inset: i32,
    /// The silhouette's pixels for each of the screen's, in 65,536ths.
    scale: i32,
    is_black: bool,
}

impl Figure {
    /// The first row and column of a square are kept free for frames.
    pub(super) fn new(piece: Piece, size: u32) -> Self {
        let role = piece.role as usize;
        let rows: &[u16] = match size {
            ..12 => &SMALL[role],
            12..15 => &MEDIUM[role],
            _ => &LARGE[role],
        };
        // Stretching a little would only blur a drawing.
        let drawn = if size < 20 { rows.len() as u32 } else { size - 1 - size / 16 * 2 };
        let scale = ((rows.len() as u32) << 16).checked_div(drawn).unwrap_or(0) as i32;
        let inset = (size + 1 - drawn) as i32 >> 1;
        Self { rows, inset, scale, is_black: piece.colour == Colour::Black }
    }

    /// Whether a pixel is black. `is_shaded` says whether it would be on an empty square.
    ///
    /// A white piece is the rim of its silhouette, so thin parts stay sharp. A white halo sets a
    /// piece off from its square. On a black square, a white piece needs neither.
    pub(super) fn ink(&self, x: i32, y: i32, is_shaded: bool, is_on_black: bool) -> bool {
        let is_covered = self.covers(x, y);
        if is_on_black && !self.is_black {
            !is_covered
        } else if is_covered {
            // The crown of a small piece is too fine to hollow out.
            self.is_black || y < 4 || self.is_near(x, y, 1, false)
        } else {
            (is_shaded || is_on_black) && !self.is_near(x, y, if is_on_black { 1 } else { 2 }, true)
        }
    }

    /// Whether any neighbour within some steps is covered, or any is not. A diagonal takes two.
    #[inline(never)]
    fn is_near(&self, x: i32, y: i32, steps: i32, is_covered: bool) -> bool {
        for down in -1..2_i32 {
            for across in -1..2_i32 {
                if (down & 1) + (across & 1) <= steps
                    && self.covers(x + across, y + down) == is_covered
                {
                    return true;
                }
            }
        }
        false
    }

    #[inline(never)]
    fn covers(&self, x: i32, y: i32) -> bool {
        // Going by the middle of the pixel keeps a symmetric piece symmetric.
        let scaled = |pixel: i32| (((2 * (pixel - self.inset) + 1) * self.scale) >> 17) as u32;
        match self.rows.get(scaled(y) as usize) {
            Some(row) => row.unbounded_shr(scaled(x)) & 1 != 0,
            None => false,
        }
    }
}
