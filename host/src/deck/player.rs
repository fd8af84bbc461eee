//! Playing any puzzle of a deck, with its moves by name.

use posname_core::deck::{Burr, Deck, Game, Progress, Puzzle, Verdict};

use crate::go::{self, Grid, Point, PointMap};
use crate::model::go_board::{move_name, parse_move};
use crate::{Error, ErrorKind, Value, chess};

/// A puzzle of any game, as [`Puzzle`] plays it. Chess moves are taken in any notation and given in
/// SAN. Go moves are `D16` or `pass`, on the board that [`unpack`](super::unpack) lays the problem on.
/// A burr has no moves to try, so it is over from the start.
///
/// ```
/// use posname::deck::{self, Player, Verdict};
///
/// let file = std::fs::read("../tests/vectors/sample.deck")?;
/// let mut player = Player::open(&deck::read(&file)?, 0)?;
/// assert_eq!(player.hint()?.unwrap(), "B19");
/// assert_eq!(player.play("B19")?, (Verdict::Right, Some("A19".into())));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player<'a>(Playing<'a>);

#[derive(Clone, Debug)]
enum Playing<'a> {
    Go(Box<Puzzle<'a, go::Position>>, Laying),
    Chess(Box<Puzzle<'a, chess::Position>>),
    Burr(Burr<'a>),
}

/// Where the small grid of a deck lies on a whole board.
#[derive(Clone, Debug)]
struct Laying {
    board: Box<Grid>,
    map: PointMap,
}

impl<'a> Player<'a> {
    /// Opens the puzzle with this number, from 0, and plays its lead-in if it has one.
    ///
    /// # Errors
    /// If there is no such puzzle, it is of a game that this release does not know, or it is damaged.
    pub fn open(deck: &Deck<'a>, number: usize) -> Result<Self, Error> {
        Ok(Self(match deck.label(number)?.game() {
            Game::Go => {
                let puzzle = Puzzle::<go::Position>::open(deck, number)?;
                let (board, map) = puzzle.clone().into_stored()?.0.on_usual_board()?;
                Playing::Go(puzzle.into(), Laying { board: board.grid.into(), map })
            }
            Game::Chess => Playing::Chess(Puzzle::open(deck, number)?.into()),
            _ => Playing::Burr(Burr::open(deck, number)?),
        }))
    }

    /// Opens the puzzle that was [saved](Self::save), here or on a device.
    ///
    /// # Errors
    /// As for [`Puzzle::resume`].
    pub fn resume(deck: &Deck<'a>, saved: &[u8; Progress::LEN]) -> Result<Self, Error> {
        let progress = Progress::read(deck, saved)?;
        let mut player = Self::open(deck, progress.number())?;
        match &mut player.0 {
            Playing::Go(puzzle, _) => puzzle.catch_up(&progress)?,
            Playing::Chess(puzzle) => puzzle.catch_up(&progress)?,
            Playing::Burr(burr) => *burr = Burr::resume(deck, saved)?,
        }
        Ok(player)
    }

    /// As [`Puzzle::save`].
    pub fn save(&self) -> [u8; Progress::LEN] {
        match &self.0 {
            Playing::Go(puzzle, _) => puzzle.save(),
            Playing::Chess(puzzle) => puzzle.save(),
            Playing::Burr(burr) => burr.save(),
        }
    }

    /// The value that has the puzzle's name: as it was packed, before any lead-in.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn problem(&self) -> Result<Value, Error> {
        Ok(match &self.0 {
            Playing::Go(puzzle, _) => Value::Go(puzzle.problem()?.into()),
            Playing::Chess(puzzle) => Value::ChessPosition(puzzle.problem()?.into()),
            Playing::Burr(burr) => Value::Assembly(*burr.assembly()),
        })
    }

    /// The position now.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn position(&self) -> Result<Value, Error> {
        Ok(match &self.0 {
            Playing::Go(puzzle, Laying { board, map }) => {
                let laid = puzzle.position().mapped(map.inverse(), board.rows(), board.columns());
                Value::Go(laid?.into())
            }
            Playing::Chess(puzzle) => Value::ChessPosition((*puzzle.position()).into()),
            Playing::Burr(burr) => Value::Assembly(*burr.assembly()),
        })
    }

    /// As [`Puzzle::verdict`].
    pub fn verdict(&self) -> Verdict {
        match &self.0 {
            Playing::Go(puzzle, _) => puzzle.verdict(),
            Playing::Chess(puzzle) => puzzle.verdict(),
            Playing::Burr(_) => Verdict::Right,
        }
    }

    /// As [`Puzzle::is_over`].
    pub fn is_over(&self) -> bool {
        match &self.0 {
            Playing::Go(puzzle, _) => puzzle.is_over(),
            Playing::Chess(puzzle) => puzzle.is_over(),
            Playing::Burr(_) => true,
        }
    }

    /// Tries the solver's move, and gives the verdict and the reply, which has been played.
    ///
    /// # Errors
    /// If the name is malformed or ambiguous, or the deck is damaged.
    pub fn play(&mut self, name: &str) -> Result<(Verdict, Option<String>), Error> {
        const ILLEGAL: (Verdict, Option<String>) = (Verdict::Illegal, None);
        match &mut self.0 {
            Playing::Go(puzzle, laying) => {
                let answer = puzzle.play(laying.parse(name)?)?;
                Ok((answer.verdict, answer.reply.map(|reply| laying.name(reply))))
            }
            Playing::Chess(puzzle) => {
                let mut game = chess::Game::new((*puzzle.position()).into());
                let mv = match game.play_name(name) {
                    Ok(step) => step.mv,
                    Err(error) => match Error::of_move(error, &game) {
                        error if error.kind() == ErrorKind::Illegal => return Ok(ILLEGAL),
                        error => return Err(error),
                    },
                };
                let answer = puzzle.play(mv)?;
                Ok((answer.verdict, san(game.position(), answer.reply)?))
            }
            Playing::Burr(_) => Ok(ILLEGAL),
        }
    }

    /// As [`Puzzle::hint`].
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn hint(&self) -> Result<Option<String>, Error> {
        match &self.0 {
            Playing::Go(puzzle, laying) => Ok(puzzle.hint()?.map(|mv| laying.name(mv))),
            Playing::Chess(puzzle) => san(puzzle.position(), puzzle.hint()?),
            Playing::Burr(_) => Ok(None),
        }
    }

    /// As [`Puzzle::take_back`].
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn take_back(&mut self) -> Result<bool, Error> {
        Ok(match &mut self.0 {
            Playing::Go(puzzle, _) => puzzle.take_back()?,
            Playing::Chess(puzzle) => puzzle.take_back()?,
            Playing::Burr(burr) => burr.take_back(),
        })
    }

    /// As [`Puzzle::vary`]: restarts, with the defence that the seed chooses.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn vary(&mut self, seed: u32) -> Result<(), Error> {
        match &mut self.0 {
            Playing::Go(puzzle, _) => puzzle.vary(seed)?,
            Playing::Chess(puzzle) => puzzle.vary(seed)?,
            Playing::Burr(burr) => burr.restart(),
        }
        Ok(())
    }

    /// The move that led to the position, if it is of chess.
    pub(crate) fn last_chess_move(&self) -> Option<chess::Move> {
        if let Playing::Chess(puzzle) = &self.0 { puzzle.last_move() } else { None }
    }

    /// Go: the first and last points that can be played on, and that of the last move.
    pub(crate) fn go_points(&self) -> Option<([Point; 2], Option<Point>)> {
        let Playing::Go(puzzle, Laying { map, .. }) = &self.0 else { return None };
        let grid = &puzzle.position().grid;
        let corners =
            [Point::new(0, 0), Point::new(grid.rows() as i32 - 1, grid.columns() as i32 - 1)];
        let last = match puzzle.last_move() {
            Some(go::Move::Stone(point)) => Some(map.to_input(point)),
            _ => None,
        };
        Some((corners.map(|corner| map.to_input(corner)), last))
    }
}

impl Laying {
    fn parse(&self, name: &str) -> Result<go::Move, Error> {
        Ok(match parse_move(name, self.board.rows(), self.board.columns())? {
            go::Move::Stone(point) => go::Move::Stone(self.map.to_code(point)),
            go::Move::Pass => go::Move::Pass,
        })
    }

    fn name(&self, mv: go::Move) -> String {
        let laid = match mv {
            go::Move::Stone(point) => go::Move::Stone(self.map.to_input(point)),
            go::Move::Pass => mv,
        };
        move_name(laid, self.board.rows())
    }
}

fn san(position: &chess::Position, mv: Option<chess::Move>) -> Result<Option<String>, Error> {
    let Some(mv) = mv else { return Ok(None) };
    Ok(Some(position.san(mv)?.to_string()))
}
