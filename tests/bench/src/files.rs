//! From the bytes of a file to the names of its items, on one core.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::hint::black_box;
use std::ops::ControlFlow;

use pgn_reader::{SanPlus, Visitor};
use posname::Options;
use posname::read::Reader;
use shakmaty::{Chess, Move, Position};

use crate::chess::{LICHESS, lichess_addresses};
use crate::row::{Peer, Race, Row, Target, public_data};

pub const ROWS: &[Row] = &[
    Row {
        name: "pgn-to-addresses",
        unit: "ply",
        peer: "pgn-reader, shakmaty",
        target: Target::Instructions(750),
        prepare: || pgn(std::fs::read(public_data(LICHESS)?).unwrap()),
    },
    Row {
        name: "pgn-with-clocks",
        unit: "ply",
        peer: "pgn-reader, shakmaty",
        target: Target::Instructions(900),
        prepare: || {
            pgn(with_clocks(&std::fs::read_to_string(public_data(LICHESS)?).unwrap()).into())
        },
    },
    Row {
        name: "sgf-to-names",
        unit: "item",
        peer: "sgf-parse, parsing only",
        target: Target::Speedup(5.0),
        prepare: sgf,
    },
];

fn for_each_name(reader: Reader, mut visit: impl FnMut(&str)) {
    let options = Options::default();
    let mut address = String::new();
    for record in reader {
        let item = record.unwrap().read(&options).unwrap();
        let mut walk = item.stops();
        while let Some(stop) = walk.next() {
            address.clear();
            stop.push_address(&mut address).unwrap();
            visit(&address);
        }
    }
}

/// The total length of the names that `run` gives, once they have been compared in full.
fn checked(expected: &[String], run: impl Fn(&mut dyn FnMut(&str)) + 'static) -> crate::row::Work {
    let mut names = Vec::new();
    run(&mut |name| names.push(name.to_owned()));
    assert!(names == expected, "a name differs from the expected one");
    Box::new(move || {
        let mut total = 0;
        run(&mut |name| total += black_box(name).len() as u64);
        total
    })
}

/// The games as Lichess writes them today, with a clock after every move.
fn with_clocks(games: &str) -> String {
    let mut text = String::new();
    for line in games.lines() {
        if !line.starts_with("1. ") || line.contains('{') {
            text.extend([line, "\n"]);
            continue;
        }
        let (moves, result) = line.rsplit_once(' ').unwrap();
        for (ply, san) in moves.split(' ').filter(|word| !word.ends_with('.')).enumerate() {
            let dots = if ply % 2 == 0 { "." } else { "..." };
            write!(text, "{}{dots} {san} {{ [%clk 0:09:50] }} ", ply / 2 + 1).unwrap();
        }
        text.extend([result, "\n"]);
    }
    text
}

fn pgn(bytes: Vec<u8>) -> Option<Race> {
    let expected = lichess_addresses()?;
    let bytes: &[u8] = bytes.leak();
    Some(Race {
        units: expected.iter().map(|address| address.matches('/').count()).sum(),
        ours: checked(&expected, move |visit| {
            for_each_name(Reader::new(bytes, LICHESS, None).unwrap(), visit);
        }),
        peer: Peer::Run(checked(&expected, move |visit| {
            let (mut reader, mut namer) = (pgn_reader::Reader::new(bytes), Namer(String::new()));
            while reader.read_game(&mut namer).unwrap().is_some() {
                visit(&namer.0);
            }
        })),
    })
}

/// Finds each index by counting the legal moves that come earlier.
struct Namer(String);

impl Visitor for Namer {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        self.0.replace_range(.., "chess");
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<()> {
        let order = |mv: &Move| {
            let to = mv.castling_side().map_or(mv.to(), |side| side.king_to(position.turn()));
            let promotion = mv.promotion().map_or(0, |role| 5 - role as u32);
            (mv.from().unwrap() as u32 ^ 56) << 9 | (to as u32 ^ 56) << 3 | promotion
        };
        let played = san.san.to_move(position).unwrap();
        let place = order(&played);
        let index = position.legal_moves().iter().filter(|mv| order(mv) < place).count();
        write!(self.0, "/{index}").unwrap();
        position.play_unchecked(played);
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}

/// Every public SGF file that has expected names and that the peer can read.
fn sgf() -> Option<Race> {
    let table = std::fs::read_to_string(public_data("go/expected.tsv")?).unwrap();
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let cells: Vec<_> = row.split('\t').collect();
        by_file.entry(cells[0].split(':').next()?).or_default().push(cells[1].to_owned());
    }
    let (mut texts, mut expected) = (Vec::new(), Vec::new());
    for (path, names) in by_file {
        let text = std::fs::read_to_string(public_data(path)?).ok();
        if let Some(text) = text.filter(|text| sgf_parse::go::parse(text).is_ok()) {
            texts.push(text);
            expected.extend(names);
        }
    }
    let texts: &[String] = texts.leak();
    // The peer makes no names, so it has none to compare.
    let total = expected.iter().map(|name| name.len() as u64).sum();
    Some(Race {
        units: expected.len(),
        ours: checked(&expected, move |visit| {
            texts.iter().for_each(|text| for_each_name(Reader::from_text(text, None), &mut *visit));
        }),
        peer: Peer::Run(Box::new(move || {
            texts.iter().for_each(|text| drop(black_box(sgf_parse::go::parse(text).unwrap())));
            total
        })),
    })
}
