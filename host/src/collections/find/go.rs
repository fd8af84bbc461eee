//! Looking for a Go pattern on boards and in games.

use super::image::Image;
use super::planes::{Area, Planes};
use super::shape::{Shape, USUAL_SIZE};
use crate::GoGame;
use crate::go::{Colour, Colours, Edges, Grid, Move, Point, PointMap, Position};
use crate::model::Action;
use crate::model::go_board::on_board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    shape: Shape,
    images: Vec<Image>,
    /// The images that look like no earlier one, which are enough to tell whether there is a match.
    distinct: Vec<usize>,
}

/// One way in which the pattern lies on a board.
pub(super) struct Hit<'a> {
    image: &'a Image,
    place: Point,
}

/// A move as the pattern lies.
pub(super) struct Seen {
    pub(super) next: Option<String>,
    pub(super) swaps_colours: bool,
}

impl Wanted {
    pub(super) fn new(shape: Shape, colours: Colours) -> Self {
        let images: Vec<_> =
            PointMap::symmetries(colours).map(|it| Image::new(&shape.grid, it)).collect();
        let is_new = |&at: &usize| !images[..at].iter().any(|it| it.looks_like(&images[at]));
        Self { distinct: (0..images.len()).filter(is_new).collect(), images, shape }
    }

    /// Every way in which the pattern lies on a whole board.
    pub(super) fn hits(&self, board: &Grid) -> Vec<Hit<'_>> {
        let (planes, mut hits) = (Planes::new(board), Vec::new());
        for image in &self.images {
            let places = image.places_on(board);
            let add = |place| hits.push(Hit { image, place });
            image.for_each_match(&planes, places, Area::EVERYWHERE, add);
        }
        hits
    }

    /// As [`Self::hits`], for a position that may be only a part of its board.
    pub(super) fn hits_in_problem(&self, position: &Position) -> Vec<Hit<'_>> {
        let (grid, size) = (&position.grid, position.grid.rows());
        let is_square = size == grid.columns();
        if grid.edges() == Edges::ALL || (is_square && size == USUAL_SIZE) {
            return self.hits(grid);
        }
        let mut hits = self.hits(&on_board(position).grid);
        // A grid of these sizes may as well be a small board, of which only the near edges are named.
        if is_square && [9, 13].contains(&size) {
            hits.extend(self.hits(grid));
        }
        hits
    }

    /// The first ply at which a game has the pattern, and the move played from it.
    pub(super) fn first_in(&self, game: &GoGame) -> Option<(u32, Seen)> {
        let mut position = game.start().clone();
        let mut planes = Planes::new(&position.grid);
        let images = self.distinct.iter().map(|&at| &self.images[at]);
        let images: Vec<_> = images.map(|it| (it, it.places_on(&position.grid))).collect();
        // A match that was not there before must overlap what has changed since.
        let has_new_match = |planes: &mut Planes| {
            let (changed, mut is_found) = (planes.take_changed(), false);
            for &(image, places) in &images {
                image.for_each_match(planes, places, changed, |_| is_found = true);
            }
            is_found
        };

        let mut ply = 0;
        for &action in game.actions() {
            if let Action::Move(colour, mv) = action {
                if has_new_match(&mut planes) {
                    return Some((ply, self.seen(&self.hits(&position.grid), Some((colour, mv)))));
                }
                ply += 1;
            }
            action.apply(&mut position);
            match action {
                Action::Move(_, Move::Stone(point)) => planes.follow_move(&position.grid, point),
                Action::Setup(point, stone) => planes.set(point, stone),
                Action::Move(_, Move::Pass) | Action::Turn(_) => {}
            }
        }
        has_new_match(&mut planes).then(|| (ply, self.seen(&self.hits(&position.grid), None)))
    }

    /// Names a move. Of several ways to see it, the same is always chosen, so that moves which
    /// the pattern's own symmetry makes alike are counted together.
    pub(super) fn seen(&self, hits: &[Hit<'_>], next: Option<(Colour, Move)>) -> Seen {
        let swaps_colours = hits.iter().all(|hit| hit.image.map.swaps_colours());
        let Some((colour, Move::Stone(played))) = next else {
            return Seen { next: next.map(|_| "pass".into()), swaps_colours };
        };
        let mut views = Vec::new();
        for Hit { image, place } in hits {
            let point = image.pattern_point(*place, played);
            if self.shape.grid.contains(point) {
                let is_white = image.map.colour(colour) == Colour::White;
                views.push((is_white, point.row, point.column, image.map.swaps_colours()));
            }
        }
        let Some((is_white, row, column, swaps_colours)) = views.into_iter().min() else {
            return Seen { next: Some("elsewhere".into()), swaps_colours };
        };
        let letter = if is_white { 'W' } else { 'B' };
        let point = self.shape.point_name(Point::new(row, column));
        Seen { next: Some(format!("{letter} {point}")), swaps_colours }
    }
}
