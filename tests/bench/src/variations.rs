//! From the bytes of a PGN file to the name of every position of every variation.

use std::fmt::Write;
use std::hint::black_box;
use std::ops::ControlFlow;

use pgn_reader::{SanPlus, Skip, Visitor};
use posname::read::Reader;
use posname::{Options, Plies};
use shakmaty::fen::Fen;
use shakmaty::{Chess, EnPassantMode, Position};

use crate::row::{Peer, Race, Row, Target, public_data};

const ANNOTATED: &str = "chess/exports/chesslib/linares_2002.pgn";

/// Gives the text of each position in a file to a listener.
type Walk = fn(&'static [u8], &mut dyn FnMut(&str));

pub const ROWS: &[Row] = &[Row {
    name: "pgn-variations",
    unit: "position",
    peer: "pgn-reader, shakmaty, as FEN",
    target: Target::Speedup(2.0),
    prepare,
}];

fn prepare() -> Option<Race> {
    let bytes: &[u8] = std::fs::read(public_data(ANNOTATED)?).unwrap().leak();
    let (mut names, mut expected) = (Vec::new(), Vec::new());
    ours(bytes, &mut |name| names.push(name.to_owned()));
    theirs(bytes, &mut |fen| expected.push(posname::name(fen).unwrap()));
    // The peer meets a variation where its text stands, and we after the main line.
    names.sort();
    expected.sort();
    assert!(names == expected, "the positions differ");

    let counted = move |run: Walk| {
        let mut count = 0;
        run(bytes, &mut |text| count += u64::from(!black_box(text).is_empty()));
        count
    };
    Some(Race {
        units: names.len(),
        ours: Box::new(move || counted(ours)),
        peer: Peer::Run(Box::new(move || counted(theirs))),
    })
}

fn ours(bytes: &'static [u8], visit: &mut dyn FnMut(&str)) {
    let mut options = Options::default();
    (options.plies, options.variations) = (Plies::Every, true);
    // The peer skips comments and tags too.
    options.moves_only = true;
    let mut address = String::new();
    for record in Reader::new(bytes, ANNOTATED, None).unwrap() {
        let item = record.unwrap().read(&options).unwrap();
        let mut walk = item.stops();
        while let Some(stop) = walk.next() {
            address.clear();
            stop.push_address(&mut address).unwrap();
            visit(&address);
        }
    }
}

fn theirs(bytes: &'static [u8], visit: &mut dyn FnMut(&str)) {
    let mut walker = Walker { visit, fen: String::new() };
    let mut reader = pgn_reader::Reader::new(bytes);
    while reader.read_game(&mut walker).unwrap().is_some() {}
}

struct Walker<'a> {
    visit: &'a mut dyn FnMut(&str),
    fen: String,
}

/// For each line that is open, the positions before and after its last move.
type Lines = Vec<(Chess, Chess)>;

impl Walker<'_> {
    fn write(&mut self, position: &Chess) {
        self.fen.clear();
        write!(self.fen, "{}", Fen::from_position(position, EnPassantMode::Legal)).unwrap();
        (self.visit)(&self.fen);
    }
}

impl Visitor for Walker<'_> {
    type Tags = ();
    type Movetext = Lines;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Lines> {
        self.write(&Chess::default());
        ControlFlow::Continue(vec![Default::default()])
    }

    fn san(&mut self, lines: &mut Lines, san: SanPlus) -> ControlFlow<()> {
        let (before, after) = lines.last_mut().unwrap();
        before.clone_from(after);
        after.play_unchecked(san.san.to_move(before).unwrap());
        self.write(after);
        ControlFlow::Continue(())
    }

    fn begin_variation(&mut self, lines: &mut Lines) -> ControlFlow<(), Skip> {
        let before = lines.last().unwrap().0.clone();
        lines.push((before.clone(), before));
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, lines: &mut Lines) -> ControlFlow<()> {
        lines.pop();
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Lines) {}
}
