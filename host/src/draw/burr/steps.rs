//! Instructions that one can build from.

use super::loose::Loose;
use super::scene::{Bounds, Scene};
use super::style::{
    CAPTION_HEIGHT, DIRECTIONS_HEIGHT, LABEL_HEIGHT, MARGIN, along, draw_directions,
};
use crate::burr::{Assembly, Instruction, Instructions, Order};
use crate::draw::canvas::{Canvas, INK, PAPER, Place, pen};
use crate::draw::isometric::polyline;

/// The room between two views, for the arrow.
const ARROW_WIDTH: i32 = 70;
/// Enough for the longest caption.
const LEAST_WIDTH: i32 = 470;
const ARROW_COLOUR: &str = "#c0281c";

/// Draws all the steps on one sheet, as one `<svg>` element. At its head is each piece, the way
/// round that it lies in the burr.
///
/// ```
/// use posname::burr::{Assembly, Instructions, Order};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// let sheet = posname::svg::instructions(&Instructions::new(&burr, Order::TakeApart)?);
/// assert!(sheet.contains("5. slide piece 6 away in direction 2"));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn instructions(instructions: &Instructions) -> String {
    let assembly = &instructions.assembly;
    let panels: Vec<_> = instructions.steps.iter().map(|step| Panel::new(assembly, step)).collect();
    let loose = Loose::new(assembly);

    // Two steps to a row, under three pieces to a row that are each seen from two sides.
    let column =
        panels.iter().map(|panel| panel.size().0).fold(3 * loose.room + 3 * MARGIN, i32::max);
    let row_height = |row: &[Panel<'_>]| row.iter().map(|panel| panel.size().1).max().unwrap_or(0);
    let head = DIRECTIONS_HEIGHT + loose.height(3);
    let foot = CAPTION_HEIGHT * instructions.locked_parts.len() as i32;
    let height = head + panels.chunks(2).map(row_height).sum::<i32>() + foot;

    let title = match instructions.order {
        Order::TakeApart => format!("Taking apart {assembly}"),
        Order::PutTogether => format!("Putting together {assembly}"),
    };
    let mut canvas = Canvas::new((2 * column, height), PAPER, &title);
    canvas.text((column, DIRECTIONS_HEIGHT / 2), 18, &title);
    draw_directions((MARGIN + 12, DIRECTIONS_HEIGHT - 44), &mut canvas);
    loose.draw(3, 2 * column, DIRECTIONS_HEIGHT, &mut canvas);

    let (mut top, mut number) = (head, 1);
    for row in panels.chunks(2) {
        for (left, panel) in [0, column].into_iter().zip(row) {
            let size = (column, row_height(row));
            canvas.rect((left, top), size, pen(INK, 0.3));
            panel.draw(&format!("{number}. {}", panel.step), (left, top), size, &mut canvas);
            number += 1;
        }
        top += row_height(row);
    }
    for part in &instructions.locked_parts {
        canvas.text(
            (column, top + CAPTION_HEIGHT / 2),
            14,
            format_args!("No moves separate {part}."),
        );
        top += CAPTION_HEIGHT;
    }
    canvas.finish()
}

/// Draws one step of an assembly's instructions, as one `<svg>` element: the pieces before and
/// after it, with those that move in full colour, and an arrow for the way that they go.
///
/// ```
/// use posname::burr::{Assembly, Instructions, Order};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// for step in Instructions::new(&burr, Order::PutTogether)?.steps {
///     assert!(posname::svg::instruction(&burr, &step).contains(&step.to_string()));
/// }
/// # Ok::<(), posname::Error>(())
/// ```
pub fn instruction(assembly: &Assembly, step: &Instruction) -> String {
    let (panel, words) = (Panel::new(assembly, step), step.to_string());
    let mut canvas = Canvas::new(panel.size(), PAPER, &words);
    panel.draw(&words, (0, 0), panel.size(), &mut canvas);
    canvas.finish()
}

/// One step, before and after.
struct Panel<'a> {
    step: &'a Instruction,
    scenes: [Scene; 2],
}

impl<'a> Panel<'a> {
    fn new(assembly: &Assembly, step: &'a Instruction) -> Self {
        let scenes = [step.before(), step.after()].map(|it| Scene::of_step(assembly, step, it));
        Self { step, scenes }
    }

    fn size(&self) -> Place {
        let [before, after] = self.scenes.each_ref().map(|scene| Bounds::of(&[scene]).size());
        let width = before.0 + ARROW_WIDTH + after.0 + 2 * MARGIN;
        (width.max(LEAST_WIDTH), CAPTION_HEIGHT + before.1.max(after.1) + LABEL_HEIGHT + MARGIN)
    }

    fn draw(&self, caption: &str, (left, top): Place, (width, height): Place, canvas: &mut Canvas) {
        canvas.text((left + width / 2, top + CAPTION_HEIGHT / 2), 15, caption);
        let [before, after] = self.scenes.each_ref().map(|scene| Bounds::of(&[scene]));
        let (before_width, after_width) = (before.size().0, after.size().0);
        let arrow = left + (width + before_width - after_width) / 2;
        let level = top + (CAPTION_HEIGHT + height - LABEL_HEIGHT - MARGIN) / 2;
        let views = [
            (before, arrow - (ARROW_WIDTH + before_width) / 2, "before"),
            (after, arrow + (ARROW_WIDTH + after_width) / 2, "after"),
        ];
        for (scene, (bounds, x, label)) in self.scenes.iter().zip(views) {
            scene.draw(bounds.origin((x, level)), canvas);
            scene.draw_numbers(bounds.origin((x, level)), canvas);
            canvas.text((x, top + height - LABEL_HEIGHT), 15, label);
        }
        draw_arrow(self.step.heading(), (arrow, level), canvas);
    }
}

fn draw_arrow(heading: [i32; 3], centre: Place, canvas: &mut Canvas) {
    let along = along(centre, heading);
    canvas.path(&polyline(&[along(-6, 0), along(3, 0)]), pen(ARROW_COLOUR, 4.0));
    let head = polyline(&[along(7, 0), along(2, 2), along(2, -2)]);
    canvas.path(&head, format_args!(r#"fill="{ARROW_COLOUR}""#));
}
