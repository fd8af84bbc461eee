//! Refusing a search that is too large, before it is begun.

use super::Search;
use super::stock::Stock;
use super::ways::Ways;
use crate::burr::{PieceBox, PieceSet, solve};
use crate::{Error, ErrorKind};

const SAMPLES: u64 = 1000;

pub(super) fn check_box(pieces: &PieceBox) -> Result<(), Error> {
    match pieces.sets() {
        0 if pieces.size() < 6 => {
            let message = format!("a burr has six pieces, and this box has {}", pieces.size());
            Err(Error::new(ErrorKind::Impossible, message))
        }
        0 => Err(Error::new(ErrorKind::Impossible, "more than six of these pieces must be used")),
        sets if sets > Search::MOST_SETS => {
            Err(Error::limit("the number of sets of six in this box", Search::MOST_SETS as usize))
        }
        _ => Ok(()),
    }
}

/// Solves sets from all over the box, and refuses a list that is sure to be too long.
pub(super) fn check_sample<E: From<Error>>(
    search: &Search,
    stock: &Stock,
    mut pulse: impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    let sets = search.pieces.sets();
    if check_list(search, sets as usize).is_ok() {
        return Ok(());
    }
    let (step, mut listed) = (sets / SAMPLES, 0.0_f64);
    for anchor in stock.anchors() {
        let ways = Ways::new(stock, anchor);
        for number in (step / 2..ways.total()).step_by(step as usize) {
            if ways.set(number).is_some_and(|set| is_listed(search, set)) {
                listed += 1.0;
                // Three standard deviations less, so that chance refuses no list that would fit.
                let surely = listed - 3.0 * listed.sqrt();
                check_list(search, (surely * step as f64) as usize)?;
            }
            pulse()?;
        }
    }
    Ok(())
}

fn is_listed(search: &Search, set: PieceSet) -> bool {
    if search.holes.is_some() && set.holes() != search.holes {
        return false;
    }
    solve(&set).is_ok_and(|it| search.wants(it.solutions.len() as u64, it.level()))
}

/// Refuses if so many sets are wanted, and no limit keeps their list short enough.
pub(super) fn check_list(search: &Search, wanted: usize) -> Result<(), Error> {
    if wanted.min(search.limit.unwrap_or(usize::MAX)) <= Search::MOST_LISTED {
        return Ok(());
    }
    let error = Error::limit("the number of sets to list", Search::MOST_LISTED);
    Err(error.and("; --limit N (in Python, limit=N) keeps only the N hardest"))
}
