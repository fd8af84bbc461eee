//! Takes the input as a deck, as damage to a good deck, and as one record, and plays each.

#![no_main]

use posname::deck::{self, Burr, Deck, Playable, Progress, Puzzle, Verdict};
use posname::screen::{Band, ChessMarks, GoMarks, Order, Rotation, Screen};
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
    if let Ok(number) = deck.find_rating((keys.len() * 32) as u16) {
        assert!(number <= deck.len());
    }
    forge_progress(&deck, keys);
    let keys = &keys[keys.len().saturating_sub(12)..];
    for number in (0..7).chain([deck.len().wrapping_sub(1)]) {
        let _ = deck::unpack(&deck, number);
        let _ = go_problem(&deck, number, keys);
        let _ = chess_puzzle(&deck, number, keys);
        if let Ok(mut burr) = Burr::open(&deck, number) {
            (0..64).take_while(|_| matches!(burr.next_step(), Ok(Some(_)))).count();
            assert_eq!(Burr::resume(&deck, &burr.save()).unwrap().save(), burr.save());
        }
    }
}

/// Any place, seed and stray move, under a right checksum. What resumes must save as it came.
fn forge_progress(deck: &Deck, input: &[u8]) {
    let Some(&[number, seed, place, low, high]) = input.last_chunk() else { return };
    let words = [deck.identity(), (number % 8).into(), seed.into(), place.into()];
    let mut bytes = [[b'P', 1, low, high]]
        .into_iter()
        .chain(words.map(u32::to_le_bytes))
        .collect::<Vec<_>>()
        .concat();
    bytes.extend(posname_core::deck::format::checksum(&bytes).to_le_bytes());
    let saved: [u8; Progress::LEN] = bytes.try_into().unwrap();
    let again = [
        Puzzle::<go::Position>::resume(deck, &saved).map(|puzzle| puzzle.save()),
        Puzzle::<chess::Position>::resume(deck, &saved).map(|puzzle| puzzle.save()),
        Burr::resume(deck, &saved).map(|burr| burr.save()),
    ];
    assert!(again.into_iter().flatten().all(|again| again == saved));
}

fn turned(mut screen: Screen, keys: &[u8]) -> Screen {
    let rotations = [Rotation::None, Rotation::Right, Rotation::Half, Rotation::Left];
    screen.rotation = rotations[usize::from(keys.first().unwrap_or(&0) % 4)];
    screen
}

fn go_problem(deck: &Deck, number: usize, keys: &[u8]) -> Result<(), CoreError> {
    let mut puzzle = Puzzle::<go::Position>::open(deck, number)?;
    puzzle.problem()?.canonical(go::Colours::AsGiven).unwrap();
    let stone =
        |key: u8| go::Move::Stone(go::Point::new(i32::from(key / 16) - 1, (key % 16).into()));
    press(deck, &mut puzzle, keys, |_, key| Some(stone(key)))?;
    let mut page = [0; 16];
    let mut band = Band::new(turned(Screen::new(16, 8, Order::Pages), keys), 0, &mut page).unwrap();
    band.paint_go(&puzzle.position().grid, GoMarks::default())
}

fn chess_puzzle(deck: &Deck, number: usize, keys: &[u8]) -> Result<(), CoreError> {
    let mut puzzle = Puzzle::<chess::Position>::open(deck, number)?;
    press(deck, &mut puzzle, keys, |position, key| position.legal_moves().nth((key / 4).into()))?;
    let mut row = [0; 8];
    let mut band = Band::new(turned(Screen::new(64, 64, Order::Rows), keys), 63, &mut row).unwrap();
    band.paint_chess(&puzzle.position().placement(), ChessMarks::default())
}

/// Plays hints and other moves. Taking a move back must undo it exactly, and so must a reset.
fn press<P: Playable + PartialEq>(
    deck: &Deck,
    puzzle: &mut Puzzle<P>,
    keys: &[u8],
    move_for: impl Fn(&P, u8) -> Option<P::Move>,
) -> Result<(), CoreError> {
    if let Some(&seed) = keys.first().filter(|&&seed| seed > 127) {
        puzzle.vary(seed.into())?;
    }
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
        // Resuming reads the whole tree, so it may meet damage that play has not.
        if puzzle.defences().is_ok() {
            let resumed = Puzzle::<P>::resume(deck, &puzzle.save())?;
            assert!(
                resumed.position() == puzzle.position() && resumed.verdict() == puzzle.verdict()
            );
        }
    }
    Ok(())
}
