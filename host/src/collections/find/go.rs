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
    pub(super) shape: Shape,
    images: Vec<Image>,
    /// The images that look like no earlier one, which are enough to tell whether there is a match.
    distinct: Vec<usize>,
}

/// One way in which the pattern lies on a board.
#[derive(Clone, Copy)]
pub(super) struct Hit<'a> {
    image: &'a Image,
    place: Point,
}

/// A move as the pattern lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum View {
    Stone(Colour, Point),
    Pass,
    Elsewhere,
}

/// The name of a [`View`].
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

    /// Names a move as the pattern lies.
    pub(super) fn seen(&self, hits: &[Hit<'_>], next: Option<(Colour, Move)>) -> Seen {
        let mut hits = hits.to_vec();
        let next = next.map(|(colour, mv)| self.name(self.follow(&mut hits, colour, mv)));
        Seen { next, swaps_colours: swaps_colours(&hits) }
    }

    /// Sees a move, and keeps the hits that see it so. Of several ways to see it, the same is always
    /// chosen, so that moves which the pattern's own symmetry makes alike are counted together.
    pub(super) fn follow(&self, hits: &mut Vec<Hit<'_>>, colour: Colour, mv: Move) -> View {
        let Move::Stone(played) = mv else { return View::Pass };
        let view_of = |Hit { image, place }: &Hit<'_>| {
            let point = image.pattern_point(*place, played);
            let is_white = image.map.colour(colour) == Colour::White;
            self.shape.grid.contains(point).then_some((is_white, point.row, point.column))
        };
        let Some(view @ (is_white, row, column)) = hits.iter().filter_map(view_of).min() else {
            return View::Elsewhere;
        };
        hits.retain(|hit| view_of(hit) == Some(view));
        View::Stone(if is_white { Colour::White } else { Colour::Black }, Point::new(row, column))
    }

    pub(super) fn name(&self, view: View) -> String {
        match view {
            View::Stone(Colour::Black, point) => format!("B {}", self.shape.point_name(point)),
            View::Stone(Colour::White, point) => format!("W {}", self.shape.point_name(point)),
            View::Pass => "pass".into(),
            View::Elsewhere => "elsewhere".into(),
        }
    }
}

/// Whether the pattern lies there only with its colours swapped.
pub(super) fn swaps_colours(hits: &[Hit<'_>]) -> bool {
    hits.iter().all(|hit| hit.image.map.swaps_colours())
}
