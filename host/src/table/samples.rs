//! Games as training samples: each position that has a move, with that move.

use std::ops::Range;

use super::batches::Gather;
use super::tensors::{BoardForm, ChessBoards, ChessTensors, Tensor, move_number};
use crate::chess::{Game, Move};
use crate::formats::pgn::PlainGame;
use crate::go::{self, CellLayout, PointMap};
use crate::key::key64;
use crate::model::clock::Clock;
use crate::model::tags::{GameResult, NamedTags};
use crate::read::Record;
use crate::tree::Play;
use crate::{Error, Item, Options, Value};

/// Some games' samples, as a worker leaves them.
#[derive(Default)]
pub struct Samples<B> {
    boards: B,
    /// Chess: 64 times the square that it leaves, plus the one that it goes to. Go: the point's
    /// number, row by row, or the number of points for a pass.
    moves: Vec<u16>,
    /// Chess: the piece that a pawn becomes, from 1 for a knight to 4 for a queen, or 0. Go: who
    /// moves, 1 for Black and 2 for White.
    details: Vec<u8>,
    /// On request, each move's seconds, pawns and moves to mate, or NaN.
    clocks: Vec<[f32; 3]>,
    /// On request, the key of each position.
    keys: Vec<u64>,
    pub(super) games: Vec<(GameFacts, Range<usize>)>,
}

/// What all the samples of a game share.
#[derive(Clone)]
pub struct GameFacts {
    pub source: String,
    /// 1 if White won, 0 for a draw, -1 if Black won, and otherwise NaN.
    pub result: f32,
    /// One for each tag that was asked for.
    pub tags: Vec<Option<String>>,
}

/// What is asked for in either game.
#[derive(Default)]
pub struct Extras {
    pub with_keys: bool,
    pub tags: NamedTags,
}

/// Some rows of one worker's samples.
pub type Slice<'a, B> = (&'a Samples<B>, Range<usize>);

/// Makes samples of one game's records, and arrays of those.
pub trait Sampler: Gather<Part = Samples<Self::Boards>> {
    type Boards;

    fn tensors(&self, slices: &[Slice<'_, Self::Boards>]) -> Vec<Tensor>;
}

impl<B> Samples<B> {
    pub(super) fn len(&self) -> usize {
        self.moves.len()
    }

    /// Counts the samples since the last game's.
    fn end_game(&mut self, record: &Record, extras: &Extras) -> usize {
        let rows = self.games.last().map_or(0, |(_, rows)| rows.end)..self.len();
        let result = record.result().map_or(f32::NAN, |result| match result {
            GameResult::WhiteWon => 1.0,
            GameResult::Drawn => 0.0,
            GameResult::BlackWon => -1.0,
        });
        let all = if extras.tags.is_empty() { Vec::new() } else { record.tags_and_file() };
        let tags = extras.tags.values(&all).into_iter().map(|it| it.map(String::from)).collect();
        self.games.push((
            GameFacts { source: record.source().unwrap_or_default(), result, tags },
            rows.clone(),
        ));
        rows.len()
    }

    /// Those of the positions from which the main line has a move.
    fn push_keys(&mut self, item: &Item, extras: &Extras) -> Result<(), Error> {
        let (mut walk, mut address, mut keys) = (item.main_line(), String::new(), Vec::new());
        while extras.with_keys
            && let Some(stop) = walk.next().filter(|stop| stop.next.is_some())
        {
            address.clear();
            stop.push_address(&mut address)?;
            keys.push(key64(&address));
        }
        self.keys.extend(keys);
        Ok(())
    }
}

fn row_count<B>(slices: &[Slice<'_, B>]) -> usize {
    slices.iter().map(|(_, rows)| rows.len()).sum()
}

/// One small column of the slices, as bytes.
fn joined<B, T, const N: usize>(
    slices: &[Slice<'_, B>],
    column: impl Fn(&Samples<B>) -> &[T],
    bytes_of: impl Fn(&T) -> [u8; N],
) -> Vec<u8> {
    let mut cells = Vec::with_capacity(row_count(slices));
    for (part, rows) in slices {
        cells.extend(column(part)[rows.clone()].iter().map(&bytes_of));
    }
    cells.into_flattened()
}

fn moves<B>(slices: &[Slice<'_, B>]) -> Tensor {
    Tensor::new("move", "int16", &[], joined(slices, |it| &it.moves, |mv| mv.to_ne_bytes()))
}

fn keys<B>(slices: &[Slice<'_, B>], extras: &Extras) -> Option<Tensor> {
    let bytes = || joined(slices, |it| &it.keys, |key| key.to_ne_bytes());
    extras.with_keys.then(|| Tensor::new("key", "uint64", &[], bytes()))
}

fn details<B>(slices: &[Slice<'_, B>], name: &'static str, dtype: &'static str) -> Tensor {
    Tensor::new(name, dtype, &[], joined(slices, |it| &it.details, |&detail| [detail]))
}

pub struct ChessSamples {
    pub form: BoardForm,
    pub with_legal: bool,
    pub with_clocks: bool,
    pub extras: Extras,
}

impl Gather for ChessSamples {
    type Part = Samples<ChessBoards>;

    fn unseen_tags(&self) -> Vec<&str> {
        self.extras.tags.unseen().collect()
    }

    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error> {
        let game = item.value().to_game();
        let game = game.ok_or_else(|| Error::malformed("this is not a chess game", 0))?;
        part.push_keys(item, &self.extras)?;
        let mut state = Game::new(*game.start());
        for step in game.steps() {
            part.boards.push(state.position(), self.with_legal);
            part.push_move(step.mv);
            assert!(state.play_unindexed(step.mv), "a game's moves are legal");
        }
        if self.with_clocks {
            part.push_clocks(&record.clocks(item));
        }
        Ok(part.end_game(record, &self.extras))
    }

    fn add_plain(
        &self,
        part: &mut Self::Part,
        record: &Record,
        options: &Options,
    ) -> Option<usize> {
        let (game, before) =
            (record.plain_game(options).filter(|_| !self.extras.with_keys)?, part.len());
        if !play_into(part, &game, self.with_legal) {
            part.boards.truncate(before);
            part.moves.truncate(before);
            part.details.truncate(before);
            return None;
        }
        if self.with_clocks {
            part.push_clocks(&game.clocks());
        }
        Some(part.end_game(record, &self.extras))
    }
}

/// One pass: each board is noted as its move is read, and no move's index is worked out.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_into(part: &mut Samples<ChessBoards>, game: &PlainGame, with_legal: bool) -> bool {
    let mut state = Game::new(game.start);
    for word in game.words() {
        part.boards.push(state.position(), with_legal);
        let Ok(mv) = state.play_algebraic(word) else { return false };
        part.push_move(mv);
    }
    true
}

impl Samples<ChessBoards> {
    #[inline(always)]
    fn push_move(&mut self, mv: Move) {
        self.moves.push(move_number(mv));
        self.details.push(mv.promotion().map_or(0, |role| role as u8));
    }

    /// Those of the last game, which may lack some.
    fn push_clocks(&mut self, clocks: &[Clock]) {
        self.clocks.extend(clocks.iter().map(floats));
        self.clocks.resize(self.len(), [f32::NAN; 3]);
    }
}

fn floats(clock: &Clock) -> [f32; 3] {
    let values = [clock.seconds, clock.pawns(), clock.mate().map(f64::from)];
    values.map(|value| value.map_or(f32::NAN, |value| value as f32))
}

impl Sampler for ChessSamples {
    type Boards = ChessBoards;

    fn tensors(&self, slices: &[Slice<'_, ChessBoards>]) -> Vec<Tensor> {
        let mut boards = ChessTensors::new(row_count(slices), self.form, self.with_legal);
        for (part, rows) in slices {
            boards.extend(&part.boards, rows.clone());
        }
        let mut tensors = boards.finish();
        tensors.extend([moves(slices), details(slices, "promotion", "uint8")]);
        tensors.extend(keys(slices, &self.extras));
        if self.with_clocks {
            for (index, name) in ["clock", "eval", "mate"].into_iter().enumerate() {
                let bytes = joined(slices, |it| &it.clocks, |clock| clock[index].to_ne_bytes());
                tensors.push(Tensor::new(name, "float32", &[], bytes));
            }
        }
        tensors
    }
}

pub struct GoSamples {
    /// The side of the board, which all games must share.
    pub size: usize,
    /// It turns the boards and the moves together.
    pub symmetry: PointMap,
    pub extras: Extras,
}

impl Gather for GoSamples {
    /// The points row by row: 0 for empty, 1 for black and 2 for white.
    type Part = Samples<Vec<u8>>;

    fn unseen_tags(&self) -> Vec<&str> {
        self.extras.tags.unseen().collect()
    }

    fn add(&self, part: &mut Self::Part, record: &Record, item: &Item) -> Result<usize, Error> {
        const FITS: &str = "the size was checked";
        let game = item.go_game().ok_or_else(|| Error::malformed("this is not a Go game", 0))?;
        let (size, area) = (self.size, self.size * self.size);
        let (rows, columns) = (game.start().grid.rows(), game.start().grid.columns());
        if (rows, columns) != (size, size) {
            let message = format_args!("this board is {rows} by {columns}, but `size` is {size}");
            return Err(Error::malformed(message, 0));
        }
        part.push_keys(item, &self.extras)?;
        let (mut walk, map) = (item.main_line(), self.symmetry.within(&game.start().grid));
        while let Some(stop) = walk.next()
            && let (Value::Go(position), Some(Play::Go(colour, mv))) = (stop.value, stop.next)
        {
            let start = part.boards.len();
            part.boards.resize(start + area, 0);
            let layout = CellLayout::packed(size, size);
            let turned = (map != PointMap::IDENTITY).then(|| position.mapped(map, size, size));
            let grid = turned.as_ref().map_or(&position.grid, |it| &it.as_ref().expect(FITS).grid);
            grid.write_bytes(layout, &mut part.boards[start..]).expect(FITS);
            part.moves.push(match mv {
                go::Move::Stone(point) => {
                    let point = map.to_code(point);
                    (point.row * size as i32 + point.column) as u16
                }
                go::Move::Pass => area as u16,
            });
            part.details.push(if colour == go::Colour::Black { 1 } else { 2 });
        }
        Ok(part.end_game(record, &self.extras))
    }
}

impl Sampler for GoSamples {
    type Boards = Vec<u8>;

    fn tensors(&self, slices: &[Slice<'_, Vec<u8>>]) -> Vec<Tensor> {
        let area = self.size * self.size;
        let mut points = Vec::with_capacity(area * row_count(slices));
        for (part, rows) in slices {
            points.extend_from_slice(&part.boards[area * rows.start..area * rows.end]);
        }
        let boards = Tensor::new("boards", "int8", &[self.size, self.size], points);
        let tensors = [boards, moves(slices), details(slices, "colour", "int8")];
        tensors.into_iter().chain(keys(slices, &self.extras)).collect()
    }
}
