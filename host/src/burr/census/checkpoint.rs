//! How far a census has got, in a file that it can go on from.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::saved::in_file;
use super::{Census, Counts, Tally, json};
use crate::burr::Length;
use crate::{Error, ErrorKind};

/// It changes with the fields of the file, and with the way that a shard is cut into jobs.
const FORMAT: u64 = 1;
/// Many times the size of any checkpoint.
const MOST_BYTES: u64 = 1 << 20;

pub(super) struct Checkpoint {
    /// How many jobs, from the first, are in the tallies.
    pub(super) done: usize,
    pub(super) tallies: Vec<Tally>,
    /// How much those jobs have saved, if lines are saved.
    pub(super) saved_bytes: Option<u64>,
    min_level: Option<u32>,
}

impl Checkpoint {
    pub(super) fn start(census: &Census, lengths: &[Length], saves: bool) -> Self {
        Self {
            done: 0,
            tallies: lengths.iter().map(|&length| Tally::empty(census, length)).collect(),
            saved_bytes: saves.then_some(0),
            min_level: census.report_from_level,
        }
    }

    pub(super) fn add_job(&mut self, counts: Vec<Counts>) {
        for (tally, more) in self.tallies.iter_mut().zip(counts) {
            tally.counts += more;
        }
        self.done += 1;
    }

    /// Takes up what the file holds, if there is one. The census has `jobs` jobs.
    pub(super) fn resume(&mut self, path: &Path, jobs: usize) -> Result<(), Error> {
        let mut text = Vec::new();
        match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut text)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            result => result.map_err(|error| in_file(path, &error))?,
        };
        let refusal =
            |why: &str| Error::new(ErrorKind::Malformed, format!("{}: {why}", path.display()));
        let Some(earlier) = Self::read(&text).filter(|earlier| earlier.done <= jobs) else {
            return Err(refusal(
                "this is not a file that this release wrote for a census to resume",
            ));
        };
        let is_same = earlier.min_level == self.min_level
            && earlier.saved_bytes.is_some() == self.saved_bytes.is_some()
            && earlier
                .tallies
                .iter()
                .map(Tally::subject)
                .eq(self.tallies.iter().map(Tally::subject))
            && earlier.tallies.iter().all(|tally| tally.shard == self.tallies[0].shard);
        if !is_same {
            return Err(refusal(
                "this is of another census; ask for the same, or name another file",
            ));
        }
        *self = earlier;
        Ok(())
    }

    fn read(text: &[u8]) -> Option<Self> {
        let object: Value = serde_json::from_slice(text).ok()?;
        if object["census_checkpoint"] != FORMAT {
            return None;
        }
        let tallies = object["so_far"].as_array()?.iter().map(|tally| json::read(tally).ok());
        Some(Self {
            done: object["jobs_done"].as_u64()?.try_into().ok()?,
            tallies: tallies.collect::<Option<_>>()?,
            saved_bytes: object["saved_bytes"].as_u64(),
            min_level: object["min_level"].as_u64().and_then(|level| level.try_into().ok()),
        })
    }

    /// Replaces the file at one stroke, so that a kill leaves the old or the new.
    pub(super) fn write(&self, path: &Path) -> Result<(), Error> {
        let object = json!({
            "census_checkpoint": FORMAT,
            "jobs_done": self.done,
            "min_level": self.min_level,
            "saved_bytes": self.saved_bytes,
            "so_far": self.tallies.iter().map(json::write).collect::<Value>(),
        });
        let draft = path.with_added_extension("new");
        let replace = || {
            let mut file = File::create(&draft)?;
            file.write_all(format!("{object}\n").as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, path)
        };
        replace().map_err(|error| in_file(path, &error))
    }
}
