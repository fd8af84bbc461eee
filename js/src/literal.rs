//! The text in which JavaScript keeps a value: an address, and then what the address leaves out.

use posname::chess::Fen;
use posname::go::{Colours, PointMap, Position};
use posname::{AddressAsGiven, ChessGame, Error, Value};

/// Text that [`read`] turns into the same value, lying as it does now.
pub(crate) fn write(value: &Value) -> Result<String, Error> {
    let counted = |start: &Fen| -> Result<_, Error> {
        Ok(format!("{} {} {}", value.address()?, start.halfmove_clock, start.fullmove_number))
    };
    match value {
        Value::Go(position) => write_go(position),
        Value::ChessPosition(fen) => counted(fen),
        Value::ChessGame(game) => Ok(counted(game.start())? + " game"),
        Value::Assembly(assembly) => Ok(assembly.address_as_given()),
        _ => value.address(),
    }
}

pub(crate) fn read(literal: &str) -> Result<Value, Error> {
    let mut words = literal.split(' ');
    let value = Value::parse(words.next().unwrap_or(literal))?;
    let mut number = || words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
    if let Value::Go(image) = value {
        let symmetry = PointMap::symmetries(Colours::AsGiven).nth(number() as usize);
        let back = symmetry.expect("the literal is ours").inverse();
        return Ok(Value::Go(turned(&image, back)?.into()));
    }
    let Some(uncounted) = value.to_game() else { return Ok(value) };
    let start = Fen { halfmove_clock: number(), fullmove_number: number(), ..*uncounted.start() };
    if words.next().is_none() {
        return Ok(start.into());
    }
    let mut game = ChessGame::new(start);
    for step in uncounted.steps() {
        game.play(step.mv)?;
    }
    Ok(game.into())
}

/// A code holds a grid only some ways round, so the literal says how it was turned to fit.
fn write_go(position: &Position) -> Result<String, Error> {
    for (number, symmetry) in PointMap::symmetries(Colours::AsGiven).enumerate() {
        if let Ok(code) = turned(position, symmetry)?.stored_code() {
            return Ok(format!("go/{code} {number}"));
        }
    }
    unreachable!("a position that has an address has a code some way round")
}

fn turned(position: &Position, symmetry: PointMap) -> Result<Position, Error> {
    let (rows, columns) = symmetry.turn_size(position.grid.rows(), position.grid.columns());
    Ok(position.mapped(symmetry.within(&position.grid), rows, columns)?)
}
