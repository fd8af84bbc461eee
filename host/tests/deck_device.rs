//! Writes a deck of 10,000 real puzzles for the example device, with the keys that play them all
//! and what the device must answer. `scripts/test-device` runs this, and then the device.
//!
//! The moves come from the sources' trees, and not from the deck's hints.

#[path = "common/real_puzzles.rs"]
mod real_puzzles;

use std::fmt::Write;
use std::path::PathBuf;

use posname::deck::{self, Deck, Details, Packer, Puzzle};
use posname::tree::{self, Play};
use posname::{Tree, Value, chess, go};

const PUZZLES: usize = 10_000;
/// A screen takes as long to paint and print as many puzzles do to solve.
const PUZZLES_TO_A_SCREEN: usize = 499;

/// The keys to type, and the lines that they must bring.
#[derive(Default)]
struct Session {
    keys: String,
    answers: String,
    /// Rows down and columns right of where the cursor began.
    cursor: (i32, i32),
}

impl Session {
    fn select(&mut self, (row, column): (i32, i32)) {
        let (down, right) = (row - self.cursor.0, column - self.cursor.1);
        self.keys += &(if down < 0 { "w" } else { "s" }).repeat(down.unsigned_abs() as usize);
        self.keys += &(if right < 0 { "a" } else { "d" }).repeat(right.unsigned_abs() as usize);
        self.keys += " ";
        self.cursor = (row, column);
    }

    fn hear(&mut self, answer: &str) {
        writeln!(self.answers, "{answer}").unwrap();
    }

    /// Plays every other move of a line, from the first.
    fn solve<M: Copy>(&mut self, line: &[M], mut play: impl FnMut(&mut Self, M)) {
        for (ply, &mv) in line.iter().enumerate().step_by(2) {
            play(self, mv);
            self.hear(if ply + 2 < line.len() { "right" } else { "solved" });
        }
    }

    fn chess_puzzle(&mut self, tree: &Tree) {
        let mut moves = Vec::new();
        for node in tree.root().main_line() {
            let Some(Play::Chess(mv)) = node.play() else { panic!("no chess move") };
            moves.push(mv);
        }
        let mut position = tree.root().value().fen().unwrap().position;
        position.play(moves.remove(0)).unwrap();
        self.hear(&format!("{} to play", position.turn()));

        let way = if position.turn() == chess::Colour::White { 0 } else { 7 };
        let place = |square: chess::Square| {
            (-i32::from(square.rank() ^ way), i32::from(square.file() ^ way))
        };
        let mut promotion = chess::Role::Queen;
        let mut play = |session: &mut Self, mv: chess::Move| {
            while mv.promotion().is_some_and(|role| role != promotion) {
                promotion = chess::Role::ALL[promotion as usize % 4 + 1];
                session.keys += "p";
                session.hear(&format!("a pawn will become a {promotion:?}").to_lowercase());
            }
            session.select(place(mv.from()));
            session.select(place(mv.to()));
        };
        let is_wrong = |&mv: &chess::Move| {
            let mut after = position;
            mv != moves[0] && after.play(mv).is_ok() && !after.is_checkmate()
        };
        if let Some(wrong) = position.legal_moves().find(is_wrong) {
            play(self, wrong);
            self.hear("wrong");
            self.keys += "u";
        }
        self.solve(&moves, play);
    }

    fn go_problem(&mut self, tree: &Tree, deck: &Deck, number: usize) {
        let Value::Go(source) = tree.root().value() else { panic!("no Go problem") };
        let puzzle = Puzzle::<go::Position>::open(deck, number).unwrap();
        let packed = puzzle.problem().unwrap();
        let [from, to] =
            [&*source, &packed].map(|it| it.canonical(go::Colours::AsGiven).unwrap().map());
        let place = |point| {
            let go::Point { row, column } = to.to_input(from.to_code(point));
            (row, column)
        };
        let moves_of = |line: &tree::Line| {
            let plays = line.end.path().into_iter().filter_map(|node| node.play());
            let point = |play| match play {
                Play::Go(_, go::Move::Stone(point)) => place(point),
                _ => panic!("no stone"),
            };
            plays.map(point).collect::<Vec<_>>()
        };
        let against = match puzzle.defences().unwrap() {
            1 => String::new(),
            count => format!(", against {count} defences"),
        };
        self.hear(&format!("{:?} to play{against}", source.turn.unwrap().colour));

        self.select(place(source.grid.stones().next().unwrap().0));
        self.hear("illegal");
        self.keys += "pu";
        self.hear("not in the solution");
        let lines = tree.lines();
        let is_wrong = |line: &&tree::Line| line.verdict == tree::Verdict::Wrong;
        for first in lines.iter().filter(is_wrong).map(|line| moves_of(line)[0]) {
            if lines.iter().all(|line| is_wrong(&line) || moves_of(line)[0] != first) {
                self.select(first);
                self.hear("wrong");
                self.keys += "u";
            }
        }
        let right = lines.iter().find(|line| line.verdict == tree::Verdict::Right).unwrap();
        self.solve(&moves_of(right), Self::select);
    }
}

#[test]
#[ignore = "scripts/test-device runs it"]
fn write_a_deck_and_the_keys_that_solve_it() {
    let folder = PathBuf::from(std::env::var_os("POSNAME_DEVICE_FOLDER").unwrap());
    let real = [real_puzzles::go(), real_puzzles::chess()].concat();
    let trees = || real.iter().cycle().take(PUZZLES);
    let (mut packer, mut details) = (Packer::new(), Details::default());
    details.lead_in = true;
    trees().for_each(|tree| packer.add(tree, &details).unwrap());
    let packed = packer.finish().unwrap();
    let deck = deck::read(packed.bytes()).unwrap();

    let mut session = Session::default();
    for (number, tree) in trees().enumerate() {
        write!(session.answers, "Puzzle {}: ", number + 1).unwrap();
        session.cursor = (0, 0);
        if tree.is_go() {
            session.go_problem(tree, &deck, number);
        } else {
            session.chess_puzzle(tree);
        }
        session.keys += if number % PUZZLES_TO_A_SCREEN == 0 { "\nn" } else { "n" };
    }
    assert_eq!(session.answers.matches("solved").count(), PUZZLES);
    std::fs::write(folder.join("puzzles.c"), deck::c_array(packed.bytes(), "puzzles").unwrap())
        .unwrap();
    std::fs::write(folder.join("keys"), session.keys).unwrap();
    std::fs::write(folder.join("answers"), session.answers).unwrap();
}
