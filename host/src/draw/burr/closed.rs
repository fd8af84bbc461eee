//! The closed burr, and loose pieces.

use std::ops::Range;

use super::style::{MARGIN, PAINTS, draw_directions};
use crate::draw::canvas::{Canvas, PAPER, Place, outlined};
use crate::draw::isometric::{Corner, Paint, View, project};
use posname_core::burr::{Assembly, Length, Piece, PieceSet};

/// The paint of pieces that have no place in a burr yet.
const WOOD: Paint = ["#c4975a", "#e0b87c", "#f5dcae"];

/// The room under a piece for its plans and its label.
const LEGEND_HEIGHT: i32 = 62;
const PLAN_SQUARE: i32 = 10;
/// How much larger the assembly is drawn than its pieces.
const ZOOM: i32 = 2;
/// The middle of a burr, in each axis.
const CENTRE: i32 = 2;

pub(in crate::draw) fn assembly(assembly: &Assembly) -> String {
    let tray = Tray::new(assembly.length());
    let (mut canvas, height) = begin_with_burr(assembly, tray.size());
    for (slot, (piece, paint)) in (0..).zip(assembly.pieces().into_iter().zip(PAINTS)) {
        let label = format!("piece {}: no. {piece}", slot + 1);
        tray.draw(piece, paint, &label, tray.corner(slot, height), &mut canvas);
    }
    canvas.finish()
}

/// Draws an assembly without its pieces, as one `<svg>` element.
///
/// ```
/// let burr = posname::burr::Assembly::parse("55551133140220226630440060666606")?;
/// assert!(posname::svg::closed_burr(&burr).contains("directions"));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn closed_burr(assembly: &Assembly) -> String {
    begin_with_burr(assembly, (Tray::new(assembly.length()).size().0, MARGIN)).0.finish()
}

/// A canvas with the burr and the directions above some room, and where that room begins.
fn begin_with_burr(assembly: &Assembly, (width, room): Place) -> (Canvas, i32) {
    let half_height = ZOOM * -project([-1, 2, reach(assembly.length())]).1;
    let height = 2 * half_height + MARGIN;
    let mut canvas =
        Canvas::new((width, height + room), PAPER, &format!("Six-piece burr {assembly}"));
    draw_burr(assembly, (width / 2, MARGIN + half_height), &mut canvas);
    draw_directions((MARGIN + 12, height - 40), &mut canvas);
    (canvas, height)
}

pub(in crate::draw) fn piece_set(pieces: &PieceSet) -> String {
    let tray = Tray::new(pieces.length());
    let mut canvas = Canvas::new(tray.size(), PAPER, &format!("Burr pieces {pieces}"));
    for (slot, piece) in (0..).zip(pieces.pieces()) {
        tray.draw(piece, WOOD, &format!("no. {piece}"), tray.corner(slot, 0), &mut canvas);
    }
    canvas.finish()
}

/// Draws one burr piece with its number, as one `<svg>` element.
///
/// ```
/// let piece = posname::burr::Piece::from_number(1024)?;
/// assert!(posname::svg::piece(piece, Default::default()).contains("no. 1024"));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn piece(piece: Piece, length: Length) -> String {
    let tray = Tray::new(length);
    let size = (tray.cell.0, tray.cell.1 + MARGIN);
    let mut canvas = Canvas::new(size, PAPER, &format!("Burr piece {piece}"));
    tray.draw(piece, WOOD, &format!("no. {piece}"), (0, 0), &mut canvas);
    canvas.finish()
}

/// How far a bar reaches from the centre.
fn reach(length: Length) -> i32 {
    length.get() as i32 / 2
}

fn cubes([xs, ys, zs]: [Range<i32>; 3]) -> impl Iterator<Item = Corner> {
    let columns = xs.flat_map(move |x| ys.clone().map(move |y| (x, y)));
    columns.flat_map(move |(x, y)| zs.clone().map(move |z| [x, y, z]))
}

fn draw_burr(assembly: &Assembly, (x, y): Place, canvas: &mut Canvas) {
    let reach = reach(assembly.length());
    let owner = |[x, y, z]: Corner| assembly.owner(x + CENTRE, y + CENTRE, z + CENTRE);
    let painted = |cube| Some((cube, PAINTS[usize::from(owner(cube)?) - 1]));
    let view = View::new(cubes([(); 3].map(|()| -reach..reach)).filter_map(painted));
    view.draw((x, y), ZOOM, canvas);

    // The middle of each bar's visible end, and a cube that touches it.
    let ends = [-1, 1].into_iter().flat_map(|side| {
        [
            ([reach, side, 0], [reach - 1, side, 0]),
            ([side, 0, reach], [side, 0, reach - 1]),
            ([0, -reach, side], [0, -reach, side]),
        ]
    });
    for (end, number) in ends.filter_map(|(end, cube)| Some((project(end), owner(cube)?))) {
        let place = (x + ZOOM * end.0, y + ZOOM * end.1);
        canvas.circle(place, 10.0, r##"fill="#fff" fill-opacity=".85""##);
        canvas.text(place, 14, number);
    }
}

/// Two rows of three pieces, each lying as its number describes it.
struct Tray {
    length: Length,
    /// The room for one piece and its label.
    cell: Place,
    /// How far a piece rises above its own origin.
    rise: i32,
}

impl Tray {
    fn new(length: Length) -> Self {
        let end = length.get() as i32;
        let (rise, fall) = (-project([0, 2, 2]).1, project([end, 0, 0]).1);
        let cell = (project([end, 2, 0]).0 + 2 * MARGIN, rise + fall + LEGEND_HEIGHT + MARGIN);
        Self { length, cell, rise }
    }

    fn size(&self) -> Place {
        (3 * self.cell.0, 2 * self.cell.1 + MARGIN)
    }

    fn corner(&self, slot: i32, top: i32) -> Place {
        (slot % 3 * self.cell.0, top + slot / 3 * self.cell.1)
    }

    fn draw(&self, piece: Piece, paint: Paint, label: &str, (x, y): Place, canvas: &mut Canvas) {
        let bar = cubes([0..self.length.get() as i32, 0..2, 0..2]);
        let solid = bar.filter(|&[x, y, z]| piece.contains(x, y, z, self.length));
        View::new(solid.map(|cube| (cube, paint))).draw(
            (x + MARGIN, y + MARGIN + self.rise),
            1,
            canvas,
        );
        let (middle, bottom) = (x + self.cell.0 / 2, y + self.cell.1);
        for (z, name, offset) in [(1, "top", -34), (0, "bottom", 34)] {
            draw_plan(piece, z, paint, (middle + offset, bottom - 45), canvas);
            canvas.text((middle + offset, bottom - 27), 11, name);
        }
        canvas.text((middle, bottom - 8), 13, label);
    }
}

/// One layer of a piece's middle, from above. It shows the notches that the solid view hides.
fn draw_plan(piece: Piece, z: i32, paint: Paint, centre: Place, canvas: &mut Canvas) {
    for [x, y, z] in cubes([0..6, 0..2, z..z + 1]) {
        let corner = (centre.0 + (x - 3) * PLAN_SQUARE, centre.1 - y * PLAN_SQUARE);
        let is_filled = piece.contains(x, y, z, Length::default());
        let style = if is_filled { outlined(paint[0], 0.6) } else { outlined(PAPER, 0.6) };
        canvas.rect(corner, (PLAN_SQUARE, PLAN_SQUARE), style);
    }
}
