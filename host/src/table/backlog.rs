//! Samples that wait to be cut into batches of an exact size.

use std::collections::VecDeque;

use super::samples::{GameFacts, Sampler, Samples, Slice};
use super::tensors::Tensor;

/// The workers' parts, in their order.
#[derive(Default)]
pub struct Backlog<B> {
    parts: VecDeque<Samples<B>>,
    /// The rows of the first part that have been cut off.
    used: usize,
    rows: usize,
}

/// One batch of samples.
pub struct Cut {
    pub tensors: Vec<Tensor>,
    /// Each game, and the number of its rows that are here.
    pub games: Vec<(GameFacts, usize)>,
}

impl<B> Backlog<B> {
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn extend(&mut self, parts: Vec<Samples<B>>) {
        self.rows += parts.iter().map(Samples::len).sum::<usize>();
        self.parts.extend(parts.into_iter().filter(|part| part.len() > 0));
    }

    /// The next `size` samples, or all if there are fewer, unless there are none.
    pub fn cut(&mut self, sampler: &impl Sampler<Boards = B>, size: usize) -> Option<Cut> {
        let size = size.min(self.rows);
        if size == 0 {
            return None;
        }
        let slices = self.slices(size);
        let (mut games, mut plies) = (Vec::new(), Vec::with_capacity(size));
        for (part, rows) in &slices {
            let first = part.games.partition_point(|(_, game)| game.end <= rows.start);
            for (facts, game) in part.games[first..].iter().take_while(|it| it.1.start < rows.end) {
                let here = game.start.max(rows.start)..game.end.min(rows.end);
                games.push((facts.clone(), here.len()));
                plies.extend(here.map(|row| ((row - game.start) as i64).to_ne_bytes()));
            }
        }
        let mut tensors = sampler.tensors(&slices);
        tensors.push(Tensor::new("ply", "int64", &[], plies.into_flattened()));

        self.rows -= size;
        self.used += size;
        while let Some(part) = self.parts.pop_front_if(|part| part.len() <= self.used) {
            self.used -= part.len();
        }
        Some(Cut { tensors, games })
    }

    fn slices(&self, mut wanted: usize) -> Vec<Slice<'_, B>> {
        let (mut slices, mut start) = (Vec::new(), self.used);
        for part in &self.parts {
            if wanted == 0 {
                break;
            }
            let rows = start..part.len().min(start + wanted);
            (wanted, start) = (wanted - rows.len(), 0);
            slices.push((part, rows));
        }
        slices
    }
}
