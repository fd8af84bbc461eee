//! Decks against the vectors and against a plain reader, and damaged in every small way.
#![cfg(all(feature = "deck", feature = "go", feature = "chess", feature = "burr"))]

mod common;
#[path = "common/deck_plain.rs"]
mod plain;

use posname_core::deck::{Burr, Deck, Game, Playable, Puzzle, Verdict};
use posname_core::{Error, ErrorKind, chess, go};

const SAMPLE: &[u8] = include_bytes!("../../tests/vectors/sample.deck");

fn file(name: &str) -> Vec<u8> {
    let row = common::vectors("deck_files.tsv").into_iter().find(|row| row[0] == name).unwrap();
    let byte = |digits| u8::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
    row[2].as_bytes().chunks(2).map(byte).collect()
}

/// The decks that hold the puzzles of `deck_puzzles.tsv`, each with what all its puzzles hold.
fn good_decks() -> [(Vec<u8>, Vec<Vec<String>>); 2] {
    let titled = common::vectors("deck_puzzles.tsv");
    let mut untitled = titled.clone();
    untitled.iter_mut().for_each(|row| row[2].clear());
    let ten_times = untitled.into_iter().cycle().take(70).collect();
    [(file("sample"), titled), (file("full-tables"), ten_times)]
}

#[test]
fn the_plain_reader_finds_the_vectors() {
    assert_eq!(file("sample"), SAMPLE);
    for (bytes, rows) in good_decks() {
        assert_eq!(plain::read(&bytes), rows);
    }
    assert_eq!(plain::read(&file("later-game"))[1], ["unsupported"]);
}

#[test]
fn each_file_opens_or_is_refused() {
    for row in common::vectors("deck_files.tsv") {
        let bytes = file(&row[0]);
        let outcome = match Deck::open(&bytes).and_then(|deck| deck.check().map(|()| deck.len())) {
            Ok(len) => len.to_string(),
            Err(error) => format!("{:?}", error.kind()).to_lowercase(),
        };
        assert_eq!(outcome, row[1], "{}", row[0]);
    }
    let bytes = file("later-game");
    let deck = Deck::open(&bytes).unwrap();
    assert_eq!(deck.label(1).unwrap_err().kind(), ErrorKind::Unsupported);
    assert!(Puzzle::<chess::Position>::open(&deck, 2).is_ok());
}

#[test]
fn the_reader_finds_the_vectors() -> Result<(), Error> {
    for (bytes, rows) in good_decks() {
        let deck = Deck::open(&bytes)?;
        for (number, row) in rows.iter().enumerate() {
            let label = deck.label(number)?;
            assert_eq!(format!("{:?}", label.game()).to_lowercase(), row[0]);
            assert_eq!((label.title(), label.rating()), (row[2].as_bytes(), row[3].parse().ok()));
            let first_right = row[6].split('|').find_map(|line| line.strip_suffix(" +"));
            match label.game() {
                Game::Go => {
                    let puzzle = Puzzle::<go::Position>::open(&deck, number)?;
                    assert_eq!(
                        puzzle.problem()?.canonical(go::Colours::AsGiven)?.to_string(),
                        row[1]
                    );
                    assert_eq!(plain::picture(&puzzle.position().grid), row[4]);
                    let wanted = first_right.unwrap().replace("unwritten", "pass");
                    assert_eq!(solution(puzzle, go_text)?, wanted);
                }
                Game::Chess => {
                    let puzzle = Puzzle::<chess::Position>::open(&deck, number)?;
                    assert_eq!(puzzle.problem()?.to_string(), row[1]);
                    assert_eq!(solution(puzzle, |mv| mv.to_string())?, first_right.unwrap());
                }
                _ => {
                    let mut burr = Burr::open(&deck, number)?;
                    assert_eq!(burr.assembly().to_string(), row[1]);
                    let found =
                        burr.assembly().disassemble(&mut posname_core::WORKSPACE.clone())?;
                    for step in found.steps() {
                        assert_eq!(burr.next_step()?.unwrap().to_string(), step.to_string());
                    }
                    assert_eq!(burr.next_step()?, None);
                }
            }
        }
    }
    Ok(())
}

fn go_text(mv: go::Move) -> String {
    match mv {
        go::Move::Stone(point) => format!("{},{}", point.row, point.column),
        go::Move::Pass => "pass".into(),
    }
}

/// The lead-in, and the moves that hints and their replies make.
fn solution<P: Playable>(
    mut puzzle: Puzzle<P>,
    text: fn(P::Move) -> String,
) -> Result<String, Error> {
    let (mut moves, mut verdict) = (Vec::from_iter(puzzle.last_move()), Verdict::Right);
    while let Some(hint) = puzzle.hint()? {
        assert_eq!(verdict, Verdict::Right);
        let answer = puzzle.play(hint)?;
        moves.extend([Some(hint), answer.reply].into_iter().flatten());
        verdict = answer.verdict;
    }
    assert_eq!(verdict, Verdict::Solved);
    Ok(moves.into_iter().map(text).collect::<Vec<_>>().join(" "))
}

/// Plays as far as hints go and takes it all back. It may fail, but must end.
fn use_up<P: Playable>(deck: &Deck, number: usize) -> Result<(), Error> {
    let mut puzzle = Puzzle::<P>::open(deck, number)?;
    while let Some(hint) = puzzle.hint()? {
        puzzle.play(hint)?;
    }
    while puzzle.take_back()? {}
    Ok(())
}

#[test]
fn every_flipped_bit_and_every_cut_is_found() {
    for bit in 0..8 * SAMPLE.len() {
        let mut bytes = SAMPLE.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let Ok(deck) = Deck::open(&bytes) else { continue };
        assert!(deck.check().is_err());
        for number in 0..7 {
            let go = use_up::<go::Position>(&deck, number);
            let chess = use_up::<chess::Position>(&deck, number);
            let burr = Burr::open(&deck, number).and_then(|mut burr| burr.next_step());
            assert!(
                [go.is_ok(), chess.is_ok(), burr.is_ok()].iter().filter(|&&ok| ok).count() <= 1
            );
        }
    }
    for len in 0..SAMPLE.len() {
        assert_eq!(Deck::open(&SAMPLE[..len]).unwrap_err().kind(), ErrorKind::Malformed);
    }
    assert_eq!(Deck::open(&[SAMPLE, b"erased flash"].concat()).unwrap().size(), SAMPLE.len());
}
