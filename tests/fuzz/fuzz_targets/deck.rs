//! Takes the input as a deck, as damage to a good deck, and as one record, and plays each.

#![no_main]

use posname::deck::{self, Burr, Deck, Playable, Puzzle, Verdict};
use posname::screen::{Band, ChessMarks, GoMarks, Order, Screen};
use posname::{CoreError, chess, go};

const SAMPLE: &[u8] = include_bytes!("../../vectors/sample.deck");

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    use_deck(input, input);
    let mut damaged = SAMPLE.to_vec();
    for &[place, bits] in input.as_chunks().0.iter().take(4) {
        damaged[usize::from(place) % SAMPLE.len()] ^= bits;
    }
    use_deck(&damaged, input);
    use_deck(&around(input), input);
});

/// A deck of one record and a table, both from the input. Its checksum is wrong.
fn around(input: &[u8]) -> Vec<u8> {
    let (coded, table) = input.split_at(input.len().min(63));
    let record = [&[2 * coded.len() as u8], coded].concat();
    let parts: [&[u8]; 6] = [&[0; 4], &record, &[], table, table, table];
    let mut bytes = b"\x89PND\x01\0\x06\0\x01\0\0\0".to_vec();
    let mut end = 12 + 4 * parts.len();
    for part in parts {
        end += part.len();
        bytes.extend((end as u32).to_le_bytes());
    }
    [bytes, parts.concat(), vec![0; 4]].concat()
}

fn use_deck(bytes: &[u8], keys: &[u8]) {
    let Ok(deck) = Deck::open(bytes) else { return };
    assert!(deck.size() <= bytes.len());
    let _ = deck.check();
    let keys = &keys[keys.len().saturating_sub(12)..];
    for number in (0..7).chain([deck.len().wrapping_sub(1)]) {
        let _ = deck::unpack(&deck, number);
        let _ = go_problem(&deck, number, keys);
        let _ = chess_puzzle(&deck, number, keys);
        if let Ok(mut burr) = Burr::open(&deck, number) {
            (0..64).take_while(|_| matches!(burr.next_step(), Ok(Some(_)))).count();
        }
    }
}

fn go_problem(deck: &Deck, number: usize, keys: &[u8]) -> Result<(), CoreError> {
    let mut puzzle = Puzzle::<go::Position>::open(deck, number)?;
    puzzle.problem()?.canonical(go::Colours::AsGiven).unwrap();
    let stone =
        |key: u8| go::Move::Stone(go::Point::new(i32::from(key / 16) - 1, (key % 16).into()));
    press(&mut puzzle, keys, |_, key| Some(stone(key)))?;
    let mut page = [0; 16];
    let mut band = Band::new(Screen::new(16, 8, Order::Pages), 0, &mut page).unwrap();
    band.paint_go(&puzzle.position().grid, GoMarks::default())
}

fn chess_puzzle(deck: &Deck, number: usize, keys: &[u8]) -> Result<(), CoreError> {
    let mut puzzle = Puzzle::<chess::Position>::open(deck, number)?;
    press(&mut puzzle, keys, |position, key| position.legal_moves().nth((key / 4).into()))?;
    let mut row = [0; 8];
    let mut band = Band::new(Screen::new(64, 64, Order::Rows), 63, &mut row).unwrap();
    band.paint_chess(&puzzle.position().placement(), ChessMarks::default())
}

/// Plays hints and other moves. Taking a move back must undo it exactly.
fn press<P: Playable + PartialEq>(
    puzzle: &mut Puzzle<P>,
    keys: &[u8],
    move_for: impl Fn(&P, u8) -> Option<P::Move>,
) -> Result<(), CoreError> {
    for &key in keys {
        let chosen = if key % 4 < 2 { puzzle.hint()? } else { move_for(puzzle.position(), key) };
        let Some(mv) = chosen else {
            puzzle.take_back()?;
            continue;
        };
        let before = puzzle.position().clone();
        let verdict = puzzle.play(mv)?.verdict;
        let mut undone = puzzle.clone();
        assert!(verdict == Verdict::Illegal || undone.take_back()?);
        assert!(*undone.position() == before);
    }
    Ok(())
}
