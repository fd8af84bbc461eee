//! Copies that have the same name.

use super::likeness::Likeness;
use super::problem::Alignment;
use super::scope::Scope;
use super::specimen::{Kind, Specimen};

/// With how many of its exact copies an item is paired.
const REACH: usize = 100;

/// Each pair with one name, the earlier first.
pub(super) fn pairs(specimens: &[&Specimen], scope: Scope) -> Vec<[usize; 2]> {
    let mut by_name: Vec<_> = (0..specimens.len()).collect();
    by_name.sort_by_key(|&number| specimens[number].name);
    let mut pairs = Vec::new();
    for group in by_name.chunk_by(|&a, &b| specimens[a].name == specimens[b].name) {
        pairs.extend(scope.meetings(group, REACH).iter().map(|pair| pair.map(|at| group[at])));
    }
    pairs
}

/// Says what differs that a name leaves out, and lays a second problem on a first.
pub(super) fn describe(first: &Specimen, second: &Specimen) -> (Likeness, Option<Alignment>) {
    let (difference, alignment) = match (&first.kind, &second.kind) {
        (Kind::Problem(first), Kind::Problem(second)) => {
            let alignment = Alignment::of_copies(first, second);
            let is_other_side = alignment.is_some_and(|it| !it.keeps_turn(first, second));
            (is_other_side.then_some("the same stones; the other side is to move"), alignment)
        }
        (Kind::Game(first), Kind::Game(second)) if first.has_moves_of(second) => {
            (first.has_other_players(second).then_some("the same moves; other players"), None)
        }
        _ => (Some("the same last position"), None),
    };
    let doubt = i32::MIN + i32::from(difference.is_some());
    (Likeness { doubt, reason: difference.unwrap_or("an exact copy").into() }, alignment)
}
