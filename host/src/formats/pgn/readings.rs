//! Reading a game whose moves are spread over several words, or fit several legal moves.
//!
//! Books print `P x Q R P x P` with nothing to show where the first move ends, and often leave a
//! move ambiguous. So every reading is followed side by side, and those that meet an illegal move
//! drop out. The game is read only if exactly one is left. An ambiguous algebraic move fails at once:
//! on the main line the game then fails, and in a variation only that line ends.

use std::collections::HashMap;

use super::span::Span;
use super::words::{is_mark, is_null_move, names};
use crate::base::text::quoted;
use crate::chess::Game;
use crate::chess::{Colour, Move};
use crate::{ChessGame, Error, ErrorKind, limits};

/// A move in the tree of all readings. Readings that made the same moves share their nodes.
struct Node {
    parent: Option<usize>,
    mv: Move,
    /// Where in the text the move stands.
    offset: usize,
}

#[derive(Clone, Copy)]
struct Reading {
    game: Game,
    last: Option<usize>,
}

struct Search<'a> {
    bytes: &'a [u8],
    words: &'a [Span],
    /// If so, a bare digit is a rank, and no move number.
    has_dotted_numbers: bool,
    nodes: Vec<Node>,
    node_for: HashMap<(Option<usize>, Move), usize>,
    /// The live readings, by the index of their next word, the nearest last. A move has only a few words.
    live: Vec<(usize, Vec<Reading>)>,
    /// The failure that got furthest.
    failure: Option<(Progress, Error)>,
}

/// How far a reading got before it failed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Progress {
    words: usize,
    is_spelled_like_move: bool,
}

/// The game, and the offset of each of its moves.
pub(super) fn read(
    start: Game,
    bytes: &[u8],
    words: &[Span],
) -> Result<(ChessGame, Vec<usize>), Error> {
    let first = Reading { game: start, last: None };
    let live = vec![(0, vec![first])];
    let has_dotted_numbers = (1..words.len()).any(|index| follows_number(bytes, words, index));
    let mut search = Search {
        bytes,
        words,
        has_dotted_numbers,
        nodes: Vec::new(),
        node_for: HashMap::new(),
        live,
        failure: None,
    };
    // Keeps the time linear even if many readings stay alive to the end.
    let node_limit = 2 * words.len() + 1000 * limits::READINGS;

    while let Some((index, readings)) = search.live.pop() {
        if index == words.len() {
            return match readings[..] {
                [only] => {
                    let path = search.path(only);
                    Ok((replay(start, &path)?, path.iter().map(|node| node.offset).collect()))
                }
                _ => Err(search.ambiguity(start, &readings, "")),
            };
        }
        if readings.len() > limits::READINGS
            || (readings.len() > 1 && search.nodes.len() > node_limit)
        {
            let note =
                format!(", and the game has more readings than the limit of {}", limits::READINGS);
            return Err(search.ambiguity(start, &readings, &note));
        }
        search.advance(index, &readings);
    }
    let unreadable = || Error::malformed("these moves cannot be read", 0);
    Err(search.failure.map_or_else(unreadable, |(_, error)| error))
}

/// What stands between a word and the one before it, after any comment or variation.
fn gap_before<'a>(bytes: &'a [u8], words: &[Span], index: usize) -> &'a [u8] {
    let Some(previous) = index.checked_sub(1) else { return b"" };
    let gap = &bytes[words[previous].range().end..words[index].range().start];
    gap.rsplit(|byte| matches!(byte, b'}' | b')')).next().unwrap_or(gap).trim_ascii_end()
}

/// Whether a move number parts a word from the one before it, so that they are not one move.
fn follows_number(bytes: &[u8], words: &[Span], index: usize) -> bool {
    gap_before(bytes, words, index)
        .windows(2)
        .any(|pair| pair[0].is_ascii_digit() && pair[1] == b'.')
}

fn follows_whites_number(bytes: &[u8], words: &[Span], index: usize) -> bool {
    matches!(gap_before(bytes, words, index), [.., b'0'..=b'9', b'.'])
}

fn replay(start: Game, path: &[&Node]) -> Result<ChessGame, Error> {
    let mut game = ChessGame::after(start, path.len());
    path.iter().try_for_each(|node| game.play(node.mv))?;
    Ok(game)
}

impl Search<'_> {
    fn advance(&mut self, index: usize, readings: &[Reading]) {
        let (bytes, words) = (self.bytes, &self.words[index..]);
        let (word, offset) = (&bytes[words[0].range()], words[0].range().start);
        let joinable = (index..self.words.len())
            .take_while(|&at| at == index || !follows_number(bytes, self.words, at));
        let names: Vec<_> = names(joinable.map(|at| &bytes[self.words[at].range()])).collect();
        let may_be_number =
            !self.has_dotted_numbers || bytes.get(words[0].range().end) == Some(&b'.');
        // A move number shows that White is to move, if any reading agrees.
        let is_whites = |reading: &Reading| reading.game.position().turn() == Colour::White;
        let must_be_whites =
            follows_whites_number(bytes, self.words, index) && readings.iter().any(is_whites);
        for &reading in readings.iter().filter(|reading| !must_be_whites || is_whites(reading)) {
            let is_move_number =
                may_be_number && word == reading.game.fen().fullmove_number.to_string().as_bytes();
            if is_mark(word) || is_move_number {
                self.keep(index + 1, reading);
            } else if names.is_empty() {
                let progress = Progress { words: index + 1, is_spelled_like_move: false };
                self.fail(progress, reading, String::from_utf8_lossy(word).as_bytes(), offset);
            }
            for (count, text, name) in &names {
                let mut moves: Vec<Move> = reading.game.candidates(name).collect();
                let without_last = names.iter().find(|(shorter, ..)| shorter + 1 == *count);
                if let Some((_, shorter, _)) = without_last
                    && self.names_wing_of_next_move(index + count - 1)
                {
                    // It may still be what a pawn becomes, unless that has been said.
                    let is_said = shorter.iter().any(|sign| b"(=".contains(sign));
                    moves.retain(|mv| mv.promotion().is_some() && !is_said);
                    if moves.is_empty() {
                        continue;
                    }
                }
                // Only descriptive notation is written with the rest of the game in mind.
                if moves.is_empty() || (moves.len() > 1 && !name.is_descriptive()) {
                    let progress = Progress { words: index + count, is_spelled_like_move: true };
                    self.fail(progress, reading, text, offset);
                } else {
                    moves.into_iter().for_each(|mv| self.play(index + count, reading, mv, offset));
                }
            }
        }
    }

    /// Whether a word is the `Q` of `Q R - Q 1`. It could also end `B x Kt Q`, as the file of the man
    /// that is taken, but no book would print that just before a move that it might begin.
    fn names_wing_of_next_move(&self, index: usize) -> bool {
        let words = || self.words[index..].iter().map(|word| &self.bytes[word.range()]);
        let is_parted =
            index + 1 < self.words.len() && follows_number(self.bytes, self.words, index + 1);
        matches!(words().next(), Some(b"K" | b"Q")) && !is_parted && names(words()).next().is_some()
    }

    fn play(&mut self, index: usize, Reading { mut game, last }: Reading, mv: Move, offset: usize) {
        let node = *self.node_for.entry((last, mv)).or_insert_with(|| {
            self.nodes.push(Node { parent: last, mv, offset });
            self.nodes.len() - 1
        });
        game.play(mv).expect("a candidate is legal");
        self.keep(index, Reading { game, last: Some(node) });
    }

    fn keep(&mut self, index: usize, reading: Reading) {
        let place = self.live.partition_point(|&(other, _)| other > index);
        if self.live.get(place).is_none_or(|&(other, _)| other != index) {
            self.live.insert(place, (index, Vec::new()));
        }
        let readings = &mut self.live[place].1;
        if readings.iter().all(|other| other.last != reading.last) {
            readings.push(reading);
        }
    }

    fn fail(&mut self, progress: Progress, mut reading: Reading, text: &[u8], offset: usize) {
        if self.failure.as_ref().is_none_or(|(furthest, _)| progress > *furthest)
            && let Err(cause) = reading.game.play_name(text)
        {
            let mut error = Error::of_move(cause, &reading.game);
            // The core quotes every other name itself.
            if error.kind() == ErrorKind::Ambiguous || is_null_move(text) {
                error = error.and(format_args!(": {}", quoted(text)));
            }
            self.failure = Some((progress, error.before(cause.offset()).after(offset)));
        }
    }

    fn path(&self, reading: Reading) -> Vec<&Node> {
        let node = |index: Option<usize>| index.map(|index| &self.nodes[index]);
        let mut path: Vec<_> =
            std::iter::successors(node(reading.last), |last| node(last.parent)).collect();
        path.reverse();
        path
    }

    /// The error for the first ply at which some readings part.
    fn ambiguity(&self, start: Game, readings: &[Reading], note: &str) -> Error {
        let paths: Vec<_> = readings.iter().map(|&reading| self.path(reading)).collect();
        let choices_at =
            |ply: usize| paths.iter().map(move |path| path.get(ply).map(|node| node.mv));
        let parts_at = |&ply: &usize| choices_at(ply).any(|mv| Some(mv) != choices_at(ply).next());
        let ply = (0..paths[0].len()).find(parts_at).unwrap_or(paths[0].len());

        let game = match replay(start, &paths[0][..ply]) {
            Ok(game) => game,
            Err(error) => return error,
        };
        let choices: Vec<_> = choices_at(ply).flatten().collect();
        let ply_in_game = game.end().ply() + 1;
        let error = Error::new(ErrorKind::Ambiguous, format_args!("the move at ply {ply_in_game}"));
        let error = error.about_move(game.end(), "the move is ambiguous", &choices);
        let names = error.bad_move().map(|it| it.candidates.join(" or ")).unwrap_or_default();
        let offset = paths.iter().find_map(|path| path.get(ply)).map_or(0, |node| node.offset);
        error.and(format_args!(" is ambiguous: it could be {names}{note}")).after(offset)
    }
}
