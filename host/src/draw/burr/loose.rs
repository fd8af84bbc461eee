//! The pieces of a burr, each the way round that it goes in.

use super::scene::{Bounds, Scene};
use super::style::{CAPTION_HEIGHT, LABEL_HEIGHT, MARGIN};
use crate::burr::Assembly;
use crate::draw::canvas::{Canvas, PAPER};

/// Draws the pieces of an assembly as they go in, and turned over, as one `<svg>` element.
///
/// ```
/// let burr = posname::burr::Assembly::parse("55551133140220226630440060666606")?;
/// assert!(posname::svg::loose_pieces(&burr).contains("as it goes in"));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn loose_pieces(assembly: &Assembly) -> String {
    const IN_ROW: i32 = 2;
    let loose = Loose::new(assembly);
    let width = IN_ROW * (2 * loose.room + MARGIN);
    let title = format!("The loose pieces of {assembly}");
    let mut canvas = Canvas::new((width, loose.height(IN_ROW)), PAPER, &title);
    loose.draw(IN_ROW, width, 0, &mut canvas);
    canvas.finish()
}

pub(super) struct Loose<'a> {
    assembly: &'a Assembly,
    scenes: [Scene; 6],
    /// The side of a square that holds any view of any piece.
    pub(super) room: i32,
}

impl<'a> Loose<'a> {
    pub(super) fn new(assembly: &'a Assembly) -> Self {
        let scenes = [1, 2, 3, 4, 5, 6].map(|piece| Scene::of_piece(assembly, piece));
        let (lying, standing) = (Bounds::of(&[&scenes[0]]), Bounds::of(&[&scenes[2]]));
        Self { assembly, scenes, room: lying.size().0.max(standing.size().1) + MARGIN }
    }

    pub(super) fn height(&self, in_row: i32) -> i32 {
        6 / in_row * self.row_height() + MARGIN
    }

    fn row_height(&self) -> i32 {
        self.room + CAPTION_HEIGHT + LABEL_HEIGHT.max(self.room / 7)
    }

    pub(super) fn draw(&self, in_row: i32, width: i32, top: i32, canvas: &mut Canvas) {
        // Longer pieces make a wider picture, which a screen then shrinks.
        let letters = self.room / 8;
        for ((slot, scene), piece) in (0..).zip(&self.scenes).zip(self.assembly.pieces()) {
            let middle = (2 * (slot % in_row) + 1) * width / (2 * in_row);
            let top = top + slot / in_row * self.row_height() + CAPTION_HEIGHT;
            let caption = format_args!("piece {}: no. {piece}", slot + 1);
            canvas.text((middle, top - CAPTION_HEIGHT / 3), letters + 2, caption);
            let views = [(scene, "as it goes in", -1), (&scene.turned_over(), "turned over", 1)];
            for (view, label, side) in views {
                let x = middle + side * self.room / 2;
                view.draw(Bounds::of(&[view]).origin((x, top + self.room / 2)), canvas);
                canvas.text((x, top + self.room + LABEL_HEIGHT / 3), letters, label);
            }
        }
    }
}
