//! One copy of an item, as a merge needs it.

use std::sync::Arc;

use crate::collections::identity::Identity;
use crate::formats::table::Table;
use crate::go::{Colours, Move, PointMap};
use crate::read::{Format, Record, Source};
use crate::{Error, GoGame, Item, Options, Plies, Tree, key, pgn, sgf};

/// Different games have shared up to 26 plies, so games this long are one whoever is said to have played.
const PLIES_OF_ONE_GAME: usize = 40;

/// One copy of an item, made ready on any thread. [`Merge`](super::Merge) has an example.
#[derive(Debug)]
pub struct Candidate {
    /// Only copies with the same key can be repeats.
    pub(super) key: Box<str>,
    pub(super) format: Format,
    pub(super) text: Vec<u8>,
    pub(super) header: Option<Vec<u8>>,
    pub(super) facts: Facts,
}

/// What is kept in memory of each copy.
#[derive(Clone, Debug)]
pub(super) struct Facts {
    path: Option<Arc<str>>,
    number: u64,
    pub(super) table: Option<Arc<Table>>,
    /// Whether it is a game so short that other players may have played it too.
    pub(super) needs_same_players: bool,
    /// Whether its Black is White in its key.
    pub(super) swaps_colours: bool,
    /// Whether its key has all its moves, and it has nothing else but tags.
    pub(super) is_bare: bool,
}

impl Facts {
    pub(super) fn has_byte_order_mark(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.has_byte_order_mark())
    }

    pub(super) fn source(&self) -> String {
        Source::new(self.path.as_deref().unwrap_or("-"), self.number, None).to_string()
    }
}

impl Candidate {
    /// The item as it stands in its file. Games from Go servers and puzzles from decks become SGF or PGN,
    /// and a name from the catalogue becomes an address.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn new(record: &Record, item: &Item, identity: &Identity) -> Result<Self, Error> {
        let mut candidate = Self::of_address(record, item, identity)?;
        // A name may stand for a whole group, of which only some members are to be kept.
        if item.is_looked_up {
            return Ok(candidate);
        }
        if !record.is_written_from_tree() {
            (candidate.format, candidate.text) =
                (record.format(), record.standalone().into_owned());
        } else if let Ok(tree) = record.tree(&Options::default()) {
            (candidate.format, candidate.text) = written(&tree)?;
        }
        candidate.header = record.header_line().map(<[u8]>::to_vec);

        let (options, facts) = (item.options(), &mut candidate.facts);
        facts.table = record.row().map(|row| row.table.clone());
        facts.is_bare = candidate.format == Format::Pgn
            && options.plies == Plies::Whole
            && options.max_ply.is_none()
            && record.ply().is_none()
            && !has_annotations(&candidate.text);
        if identity.is_address_alone() || options.plies == Plies::Final {
            return Ok(candidate);
        }
        let plies = match item.go_game() {
            Some(game) => {
                let (moves, swaps_colours) = key_of_moves(game, options.colours);
                candidate.key = format!("{}\n{moves:x}", candidate.key).into();
                facts.swaps_colours = swaps_colours;
                Some(game.moves().count())
            }
            None => item.value().chess_game().map(|game| game.steps().len()),
        };
        facts.needs_same_players =
            identity.compares_players() && plies.is_some_and(|plies| plies < PLIES_OF_ONE_GAME);
        if let Some(solution) = solution_in_row(record, options) {
            candidate.key = format!("{}\n{solution}", candidate.key).into();
        }
        Ok(candidate)
    }

    fn of_address(record: &Record, item: &Item, identity: &Identity) -> Result<Self, Error> {
        let address = item.address()?;
        let facts = Facts {
            path: record.shared_path(),
            number: record.number(),
            table: None,
            needs_same_players: false,
            swaps_colours: false,
            is_bare: false,
        };
        let key = [&*address, &identity.suffix(record, item)].concat().into();
        Ok(Self { key, format: Format::List, text: address.into(), header: None, facts })
    }
}

pub(super) fn written(tree: &Tree) -> Result<(Format, Vec<u8>), Error> {
    let (format, text) = match tree.is_go() {
        true => (Format::Sgf, sgf::write_tree(tree)?),
        false => (Format::Pgn, pgn::write_tree(tree)?),
    };
    Ok((format, text.trim_end().into()))
}

/// Whether PGN may have anything but tags, moves and a result.
fn has_annotations(pgn: &[u8]) -> bool {
    let is_tag = |line: &&[u8]| line.starts_with(b"[") && line.trim_ascii_end().ends_with(b"\"]");
    let mut movetext = pgn.split(|&byte| byte == b'\n').skip_while(is_tag);
    movetext.any(|line| {
        let is_sign = |word: &[u8]| {
            matches!(
                word,
                [b'+' | b'-' | b'=' | b'N' | b'T']
                    | [.., b'=' | b'-' | b'N']
                    | [b'+' | b'-' | b'=', _, ..]
            )
        };
        line.iter().any(|byte| b"{(;$!?[~".contains(byte) || !byte.is_ascii())
            || line.split(u8::is_ascii_whitespace).any(is_sign)
    })
}

/// The moves that a table gives beside a position, however they are spelled.
fn solution_in_row(record: &Record, options: &Options) -> Option<String> {
    let as_written = record.row()?.solution()?;
    match record.tree(options) {
        Ok(tree) if tree.faults().is_empty() => {
            Some(format!("{:?}", Vec::from_iter(tree.main_moves())))
        }
        _ => Some(as_written.into()),
    }
}

/// A key of the start and the moves that is the same however the board is turned, and whether it
/// has the colours swapped.
fn key_of_moves(game: &GoGame, colours: Colours) -> (u128, bool) {
    let start = &game.start().grid;
    let keys = PointMap::symmetries(colours).map(|symmetry| {
        let symmetry = symmetry.within(start);
        let turned = |colour, mv| match mv {
            Move::Stone(point) => {
                let point = symmetry.to_code(point);
                [symmetry.colour(colour) as u8, point.row as u8, point.column as u8]
            }
            Move::Pass => [symmetry.colour(colour) as u8, u8::MAX, u8::MAX],
        };
        let mut all: Vec<_> =
            start.stones().map(|(at, stone)| turned(stone, Move::Stone(at))).collect();
        all.sort_unstable();
        all.push([u8::MAX; 3]);
        all.extend(game.moves().map(|(colour, mv)| turned(colour, mv)));
        (key::key128(all.as_flattened()), symmetry.swaps_colours())
    });
    keys.min().expect("one symmetry changes nothing")
}
