//! The bytes of saved progress, which never change.
#![cfg(all(feature = "deck", feature = "go", feature = "chess", feature = "burr"))]

mod common;

use posname_core::deck::{Burr, Deck, Game, Playable, Progress, Puzzle};
use posname_core::{Error, ErrorKind, chess, go};

type Saved = [u8; Progress::LEN];

fn deck() -> Deck<'static> {
    Deck::open(include_bytes!("../../tests/vectors/sample.deck")).unwrap()
}

fn bytes(hex: &str) -> Saved {
    std::array::from_fn(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap())
}

fn play<P: Playable>(
    number: usize,
    seed: u32,
    moves: &str,
    read: fn(&P, &str) -> P::Move,
) -> Saved {
    let mut puzzle = Puzzle::<P>::open(&deck(), number).unwrap();
    puzzle.vary(seed).unwrap();
    for word in moves.split_whitespace() {
        puzzle.play(read(puzzle.position(), word)).unwrap();
    }
    puzzle.save()
}

fn save_after(number: usize, seed: u32, moves: &str) -> Saved {
    match deck().label(number).unwrap().game() {
        Game::Go => {
            play::<go::Position>(number, seed, moves, |_, word| match word.split_once(',') {
                Some((row, column)) => {
                    go::Move::Stone(go::Point::new(row.parse().unwrap(), column.parse().unwrap()))
                }
                None => go::Move::Pass,
            })
        }
        Game::Chess => play::<chess::Position>(number, seed, moves, |at, word| {
            at.parse_algebraic(word).unwrap()
        }),
        _ => {
            let mut burr = Burr::open(&deck(), number).unwrap();
            for _ in moves.split_whitespace() {
                burr.next_step().unwrap();
            }
            burr.save()
        }
    }
}

/// The verdict on resuming, and what is then saved.
fn resume(number: usize, saved: &Saved) -> Result<(String, Saved), Error> {
    fn of<P: Playable>(puzzle: Puzzle<P>) -> (String, Saved) {
        (format!("{:?}", puzzle.verdict()).to_lowercase(), puzzle.save())
    }
    Ok(match deck().label(number)?.game() {
        Game::Go => of(Puzzle::<go::Position>::resume(&deck(), saved)?),
        Game::Chess => of(Puzzle::<chess::Position>::resume(&deck(), saved)?),
        _ => ("right".into(), Burr::resume(&deck(), saved)?.save()),
    })
}

#[test]
fn the_vectors_are_written_and_read() {
    for row in common::vectors("deck_progress.tsv") {
        let (number, seed, saved) =
            (row[1].parse().unwrap(), row[2].parse().unwrap(), bytes(&row[5]));
        let wanted = match &*row[4] {
            "malformed" => Err(ErrorKind::Malformed),
            "unsupported" => Err(ErrorKind::Unsupported),
            "foreign" => Err(ErrorKind::Illegal),
            verdict => {
                assert_eq!(save_after(number, seed, &row[3]), saved, "{}", row[0]);
                let progress = Progress::read(&deck(), &saved).unwrap();
                assert_eq!((progress.number(), progress.seed()), (number, seed));
                Ok((verdict.to_owned(), saved))
            }
        };
        assert_eq!(resume(number, &saved).map_err(|error| error.kind()), wanted, "{}", row[0]);
    }
}

#[test]
fn a_changed_bit_or_a_torn_write_is_refused() {
    let (old, new) = (save_after(3, 9, "b7a8r"), save_after(0, 1, "0,1"));
    let mut spoilt = Vec::new();
    for bit in 0..8 * Progress::LEN {
        spoilt.push(new);
        spoilt[bit][bit / 8] ^= 1 << (bit % 8);
    }
    for mut torn in [old, [0; Progress::LEN], [0xFF; Progress::LEN]] {
        for written in 0..Progress::LEN {
            torn[..written].copy_from_slice(&new[..written]);
            spoilt.push(torn);
        }
    }
    for bytes in spoilt.iter().filter(|&&bytes| bytes != old && bytes != new) {
        assert_eq!(Progress::read(&deck(), bytes).unwrap_err().kind(), ErrorKind::Malformed);
    }
}

#[test]
fn another_games_progress_is_refused_in_words() {
    let error = Puzzle::<go::Position>::resume(&deck(), &save_after(1, 0, "")).unwrap_err();
    assert_eq!(error.to_string(), "the puzzle with this number is of another game");
}
