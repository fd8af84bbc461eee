//! A long census: several lengths at once, lines saved to a file, and going on after a kill.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::checkpoint::Checkpoint;
use super::jobs::{self, Message};
use super::saved::Saved;
use super::walk::Walk;
use super::{Census, Event, Shard, Tally, burnside, worker};
use crate::Error;
use crate::burr::Length;

/// The most work that a kill loses, beyond the jobs in hand.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(2);

/// A census with what a long one needs. Set the fields, [`count`](Self::count), and then
/// [`finish`](Self::finish).
///
/// ```
/// use posname::burr::Length;
/// use posname::burr::census::{Census, Pieces, Run};
///
/// let mut census = Census::new(Pieces::Notchable);
/// census.holes = Some(0);
/// let mut run = Run::new(census, &Length::ALL);
/// let tallies = run.count(|_| Ok::<_, posname::Error>(()))?;
/// run.finish()?;
/// assert_eq!(tallies[3].length.get(), 12);
/// assert_eq!(tallies[3].counts.assemblies.logical, 588);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Debug)]
pub struct Run {
    /// Where to write the AF lines of [`Census::report_from_level`]. Until the end, the file has
    /// `.part` after its name.
    pub save: Option<PathBuf>,
    /// Where to keep the counts so far. If the file is there, the census goes on from it.
    pub resume: Option<PathBuf>,
    census: Census,
    lengths: Vec<Length>,
    saved: Option<Saved>,
}

impl Run {
    /// The census at each of these lengths, or at its own if there are none. One pass serves them
    /// all, and all four take about twice as long as one.
    pub fn new(census: Census, lengths: &[Length]) -> Self {
        let mut lengths = if lengths.is_empty() { vec![census.length] } else { lengths.to_vec() };
        lengths.sort();
        lengths.dedup();
        Self { save: None, resume: None, census, lengths, saved: None }
    }

    /// Takes the census, as [`Census::run_with`] does, and gives a tally for each length, rising.
    ///
    /// # Errors
    /// As for that, or if a file cannot be written, or the file to resume is of another census.
    pub fn count<E: From<Error>>(
        &mut self,
        mut listen: impl FnMut(Event<'_>) -> Result<(), E>,
    ) -> Result<Vec<Tally>, E> {
        let census = &self.census;
        let table = census.pieces.table();
        let mut state = Checkpoint::start(census, &self.lengths, self.save.is_some());
        if census.only_counts() && census.shard == Shard::WHOLE {
            let counts = burnside::count(&table, census.holes);
            state.tallies.iter_mut().for_each(|tally| tally.counts = counts.clone());
            return Ok(state.tallies);
        }

        let walk = Walk::new(census, &table);
        let total = worker::job_count(&walk);
        if let Some(path) = &self.resume {
            state.resume(path, total)?;
        }
        if let (Some(path), Some(bytes)) = (&self.save, state.saved_bytes) {
            self.saved = Saved::open(path, bytes, state.done == total)?;
        }

        let mut last_checkpoint = None::<Instant>;
        jobs::run(census, &self.lengths, &walk, state.done..total, |message| {
            match message {
                Message::Found(lines) if lines.is_empty() => return Ok(()),
                Message::Found(lines) => {
                    if let Some(saved) = &mut self.saved {
                        saved.write(&lines)?;
                    }
                    lines.iter().try_for_each(|line| listen(Event::Found(line)))?;
                }
                Message::Done(counts) => {
                    state.add_job(counts);
                    let is_due =
                        last_checkpoint.is_none_or(|it| it.elapsed() > BETWEEN_CHECKPOINTS);
                    if let Some(path) = &self.resume
                        && (is_due || state.done == total)
                    {
                        state.saved_bytes = self.saved.as_mut().map(Saved::sync).transpose()?;
                        state.write(path)?;
                        last_checkpoint = Some(Instant::now());
                    }
                }
            }
            listen(Event::Progress { done: state.done as u64, total: total as u64 })
        })?;
        Ok(state.tallies)
    }

    /// Gives the file of saved lines its name.
    ///
    /// # Errors
    /// If the file cannot be renamed. The counts hold all the same.
    pub fn finish(self) -> Result<(), Error> {
        self.saved.map_or(Ok(()), Saved::finish)
    }
}
