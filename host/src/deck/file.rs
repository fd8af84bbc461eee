//! Putting records, tables and an index together as a deck.

use posname_core::deck::format::{HEADER_LEN, MAGIC, RUN, VERSION, checksum};

use super::encoder::Encoder;
use super::script::Script;
use super::table::Tally;

/// The games that have a table.
const GAMES: usize = 3;

/// The bytes of a deck of these puzzles, with tables that are fitted to them.
pub(super) fn write(scripts: &[Script]) -> Vec<u8> {
    let (mut labels, mut games) = (Tally::default(), <[Tally; GAMES]>::default());
    for script in scripts {
        labels.add(&script.label);
        games[script.game as usize].add(&script.body);
    }
    let (label_table, game_tables) = (labels.table(), games.map(|tally| tally.table()));

    let (mut index, mut records) = (Vec::new(), Vec::new());
    for (number, script) in scripts.iter().enumerate() {
        if number % RUN == 0 {
            push_word(&mut index, records.len());
        }
        let mut encoder = Encoder::new();
        encoder.write(&script.label, &label_table);
        encoder.write(&script.body, &game_tables[script.game as usize]);
        push_record(&mut records, &script.title, &encoder.finish());
    }

    let mut parts = vec![index, records, label_table];
    parts.extend(game_tables);
    while parts.pop_if(|part| part.is_empty()).is_some() {}
    join(scripts.len(), &parts)
}

fn push_record(records: &mut Vec<u8>, title: &str, coded: &[u8]) {
    let mut prefix = coded.len() << 1 | usize::from(!title.is_empty());
    while prefix >= 0x80 {
        records.push(prefix as u8 | 0x80);
        prefix >>= 7;
    }
    records.push(prefix as u8);
    if !title.is_empty() {
        records.push(title.len() as u8);
        records.extend(title.bytes());
    }
    records.extend(coded);
}

fn join(puzzles: usize, parts: &[Vec<u8>]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend(VERSION.to_le_bytes());
    bytes.extend((parts.len() as u16).to_le_bytes());
    push_word(&mut bytes, puzzles);
    let mut end = HEADER_LEN + 4 * parts.len();
    for part in parts {
        end += part.len();
        push_word(&mut bytes, end);
    }
    bytes.extend(parts.iter().flatten());
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

fn push_word(bytes: &mut Vec<u8>, word: usize) {
    let word = u32::try_from(word).expect("the packer's limits keep a deck under 4 GiB");
    bytes.extend(word.to_le_bytes());
}
