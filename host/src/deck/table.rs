//! Fitting a table of odds to the answers that will use it.

use posname_core::deck::format::EVEN_ODDS;

use super::script::Answer;

/// How often each byte of a table is asked, as noes and yeses.
#[derive(Clone, Default)]
pub(super) struct Tally(Vec<[u64; 2]>);

impl Tally {
    pub(super) fn add(&mut self, answers: &[Answer]) {
        for answer in answers {
            let Some(byte) = answer.byte() else { continue };
            if byte >= self.0.len() {
                self.0.resize(byte + 1, [0; 2]);
            }
            self.0[byte][usize::from(answer.is_yes())] += 1;
        }
    }

    /// The table, cut off where the rest would cost more than it saves. In a deck of a few
    /// puzzles, that is at or near its start.
    pub(super) fn table(&self) -> Vec<u8> {
        let mut table = Vec::new();
        let (mut gain, mut best_gain, mut best_len) = (0, 0, 0);
        for &[noes, yeses] in &self.0 {
            let odds = match (256 * noes).checked_div(noes + yeses) {
                Some(odds) => odds.min(255) as u8,
                None => EVEN_ODDS,
            };
            table.push(odds);
            gain += cost(EVEN_ODDS, noes, yeses) - cost(odds, noes, yeses) - 8 * BIT;
            if gain > best_gain {
                (best_gain, best_len) = (gain, table.len());
            }
        }
        table.truncate(best_len);
        table
    }
}

/// The unit of costs. They are whole numbers, so that every machine packs the same bytes.
const BIT: i64 = 12;

/// Nearly what these answers take at these odds.
fn cost(odds: u8, noes: u64, yeses: u64) -> i64 {
    // The logarithm of a power keeps a fraction that `ilog2` alone would drop.
    let surprise = |share: u128| 9 * BIT - i64::from(share.pow(BIT as u32).ilog2());
    let no = 2 * u128::from(odds) + 1;
    noes as i64 * surprise(no) + yeses as i64 * surprise(512 - no)
}
