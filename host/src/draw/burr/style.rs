//! What all pictures of burrs have in common.

use crate::draw::canvas::{Canvas, INK, Place, pen};
use crate::draw::isometric::{Paint, polyline, project};

/// The paint of pieces 1 to 6. Neighbours also differ in lightness, for printing in grey.
pub(super) const PAINTS: [Paint; 6] = [
    ["#c96f55", "#e58a6e", "#f5b29c"],
    ["#d9b548", "#f0d068", "#fae9a6"],
    ["#5288bb", "#72a6d6", "#a6cbec"],
    ["#9dc4c6", "#bcdfe0", "#e0f3f2"],
    ["#67a067", "#86bd83", "#b4dbae"],
    ["#ab90c4", "#c7afdc", "#e4d6f0"],
];
/// The same, for pieces that stay still.
pub(super) const PALE_PAINTS: [Paint; 6] = [
    ["#d6bfb9", "#ead3cc", "#f9e8e2"],
    ["#dad1b6", "#ece4ca", "#faf6e5"],
    ["#b8c6d2", "#cddae6", "#e5eef6"],
    ["#cbd4d5", "#dfe8e8", "#f4f8f8"],
    ["#bdccbd", "#d2e0d1", "#e8f2e7"],
    ["#cec8d4", "#e2dce7", "#f4f1f8"],
];

pub(super) const MARGIN: i32 = 16;
pub(super) const CAPTION_HEIGHT: i32 = 30;
/// The room for a word under a view.
pub(super) const LABEL_HEIGHT: i32 = 18;
/// The room that the three directions take.
pub(super) const DIRECTIONS_HEIGHT: i32 = 100;

/// The three directions that Apart-Codes and steps speak of.
pub(super) fn draw_directions((x, y): Place, canvas: &mut Canvas) {
    for (number, axis) in (1..).zip([[1, 0, 0], [0, 0, 1], [0, 1, 0]]) {
        let along = along((x, y), axis);
        canvas.path(&polyline(&[(x, y), along(6, 0)]), pen(INK, 1.0));
        canvas.path(&polyline(&[along(8, 0), along(6, 1), along(6, -1)]), "");
        canvas.text(along(10, 0), 14, number);
    }
    canvas.text((x + 16, y + 34), 14, "directions");
}

/// Gives places by quarters of a cube from a point: so many along a heading, and so many aside.
pub(super) fn along((x, y): Place, heading: [i32; 3]) -> impl Fn(i32, i32) -> Place {
    let (dx, dy) = project(heading);
    move |ahead, aside| (x + (dx * ahead - dy * aside) / 4, y + (dy * ahead + dx * aside) / 4)
}
