//! Each position of an item, with the move that is played from it.

use crate::chess::{Step, chess960};
use crate::tree::Play;
use crate::{Chess960Game, Error, Item, Spot, Value, go};

/// Lends each position of a game to `visit`, with its ply and the next move.
pub(super) fn for_each_step<E>(
    game: &Chess960Game,
    mut visit: impl FnMut(u32, &chess960::Game, Option<Step>) -> Result<(), E>,
) -> Result<(), E> {
    let mut state = chess960::Game::new(*game.start());
    for (ply, &step) in (0..).zip(game.steps()) {
        visit(ply, &state, Some(step))?;
        assert!(state.play_unindexed(step.mv), "a game's moves are legal");
    }
    visit(game.steps().len() as u32, &state, None)
}

/// The move that is played from a position.
pub(super) enum Next {
    Chess(Step),
    Go(go::Colour, go::Move),
}

/// Lends each position of a game, or of its tree if that was read, to `visit`. Anything else is lent
/// once, with no move.
pub(super) fn for_each_ply(
    item: &Item,
    mut visit: impl FnMut(Spot, &Value, Option<Next>) -> Result<(), Error>,
) -> Result<(), Error> {
    if let Some(tree) = item.tree() {
        return tree.for_each_position(|spot, node, value| {
            let next = match (node.main_line().find_map(|it| it.play()), value.any_fen()) {
                (Some(Play::Go(colour, mv)), _) => Some(Next::Go(colour, mv)),
                (Some(Play::Chess(mv)), Some(fen)) => {
                    Some(Next::Chess(Step { mv, index: fen.position.index_of(mv)? }))
                }
                _ => None,
            };
            visit(spot, value, next)
        });
    }
    if let Some(game) = item.value().any_game() {
        return for_each_step(&game, |ply, state, step| {
            visit(Spot::new(ply, 0), &state.fen().into(), step.map(Next::Chess))
        });
    }
    let mut moves = item.go_game().into_iter().flat_map(|game| game.moves());
    item.for_each_position(|ply, value| {
        visit(Spot::new(ply, 0), value, moves.next().map(|(colour, mv)| Next::Go(colour, mv)))
    })
}
