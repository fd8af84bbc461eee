//! The chess pieces, each as one silhouette that serves both colours.

use crate::chess::{Colour, Piece};

/// In the order of `Role::ALL`.
static SMALL: [[u16; 8]; 6] = silhouettes([
    "........ ........ ........ ........ ........ ........",
    "........ ...##... ...#.... .#.##.#. .#.##.#. ...##...",
    "........ ..####.. ..###... .######. .#.##.#. .######.",
    "...##... .##.###. ..#.##.. ..####.. .######. .######.",
    "...##... ...####. ..####.. ..####.. ..####.. ...##...",
    "...##... ..####.. ...##... ..####.. ...##... ...##...",
    "..####.. .######. .######. .######. ..####.. ..####..",
    "........ ........ ........ ........ ........ ........",
]);

static LARGE: [[u16; 16]; 6] = silhouettes([
    "................ ................ ................ ................ ................ ................",
    "................ ................ .......##....... ................ .......##....... .......##.......",
    "................ ......#.#....... .......##....... ...##..##..##... ....#..##..#.... ......####......",
    ".......##....... .....######..... ......###....... ...##..##..##... .#..#..##..#..#. .......##.......",
    "......####...... ....########.... .....####.#..... ...##########... .#..##.##.##..#. ..###..##..###..",
    "......####...... ...##.#######... ....####.###.... ...##########... .##.##.##.##.##. .#####.##.#####.",
    ".......##....... ..###########... ....###.####.... ....########.... ..############.. .##############.",
    ".....######..... .############... ....########.... .....######..... ..############.. .##############.",
    ".......##....... .####..#######.. ....########.... .....######..... ...##########... .##############.",
    "......####...... ..##..########.. .....######..... .....######..... ...##########... ..############..",
    "......####...... .....#########.. ......####...... .....######..... ....########.... ...##########...",
    ".....######..... ....##########.. .....######..... ....########.... ....########.... ....########....",
    "....########.... ....##########.. ...##########... ...##########... ...##########... ...##########...",
    "....########.... ...###########.. ..#####..#####.. ..############.. ...##########... ...##########...",
    "................ ...###########.. ................ ..############.. ................ ................",
    "................ ................ ................ ................ ................ ................",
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

/// A piece, stretched to fill a square.
pub(super) struct Figure {
    rows: &'static [u16],
    /// The silhouette's pixels for each of the screen's, in 65,536ths.
    scale: i32,
    is_black: bool,
}

impl Figure {
    pub(super) fn new(piece: Piece, size: u32) -> Self {
        let role = piece.role as usize;
        let rows: &[u16] = if size < 16 { &SMALL[role] } else { &LARGE[role] };
        let scale = ((rows.len() as u32) << 16).checked_div(size).unwrap_or(0) as i32;
        Self { rows, scale, is_black: piece.colour == Colour::Black }
    }

    /// Whether a pixel is black, if the piece covers it. An outline of the other colour goes
    /// around the silhouette, so that it shows on any square.
    pub(super) fn ink(&self, x: i32, y: i32) -> Option<bool> {
        if self.covers(x, y) {
            return Some(self.is_black);
        }
        let is_outline = self.covers(x - 1, y)
            || self.covers(x + 1, y)
            || self.covers(x, y - 1)
            || self.covers(x, y + 1);
        if is_outline { Some(!self.is_black) } else { None }
    }

    #[inline(never)]
    fn covers(&self, x: i32, y: i32) -> bool {
        // Going by the middle of the pixel keeps a symmetric piece symmetric.
        let scaled = |pixel: i32| (((2 * pixel + 1) * self.scale) >> 17) as u32;
        match self.rows.get(scaled(y) as usize) {
            Some(row) => row.unbounded_shr(scaled(x)) & 1 != 0,
            None => false,
        }
    }
}
