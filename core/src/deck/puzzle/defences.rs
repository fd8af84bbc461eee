//! Varying the opponent's replies.
//!
//! Take the right lines in stored order. The first is defence 0, and another defence begins with
//! each line that parts from the one before at a move of the opponent's. The opponent aims for the
//! end of the chosen line, and off the way to it plays the nearest reply.

use super::{Playable, Puzzle};
use crate::Error;
use crate::deck::decoder::{Decoder, Place};
use crate::deck::lines::{Damaged, Fork, Mark};

impl<P: Playable> Puzzle<'_, P> {
    /// How many ways the opponent has to defend. It is 1 if right moves never leave a choice.
    /// [`Self::vary`] has an example.
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn defences(&self) -> Result<u32, Error> {
        match scan(&self.record.body, self.root, self.has_lead_in, 0) {
            Ok(found) => Ok(found.count),
            Err(Damaged) => Err(self.record.damaged()),
        }
    }

    /// Restarts, with the defence that the seed chooses. A puzzle opens with seed 0.
    ///
    /// The seed counts round the [defences](Self::defences), so it may be random or a count of
    /// tries. One round of them lets the solver reach every right ending.
    ///
    /// ```
    /// use posname_core::deck::{Deck, Puzzle};
    /// use posname_core::go::Position;
    ///
    /// # let deck = Deck::open(include_bytes!("../../../../tests/vectors/sample.deck"))?;
    /// let mut puzzle = Puzzle::<Position>::open(&deck, 0)?;
    /// let mut replies = Vec::new();
    /// for seed in 0..puzzle.defences()? {
    ///     puzzle.vary(seed)?;
    ///     replies.push(puzzle.play(puzzle.hint()?.unwrap())?.reply);
    /// }
    /// assert!(replies.len() == 2 && replies[0] != replies[1]);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn vary(&mut self, seed: u32) -> Result<(), Error> {
        self.begin_with(seed).map_err(|Damaged| self.record.damaged())
    }

    #[inline(never)]
    pub(super) fn begin_with(&mut self, seed: u32) -> Result<(), Damaged> {
        (self.seed, self.aim) =
            (seed, aim_of(&self.record.body, self.root, self.has_lead_in, seed)?);
        self.begin()
    }
}

#[inline(never)]
fn aim_of(
    record: &Decoder<'_>,
    start: Place,
    has_lead_in: bool,
    seed: u32,
) -> Result<u32, Damaged> {
    let defence = seed.checked_rem(scan(record, start, has_lead_in, 0)?.count).ok_or(Damaged)?;
    Ok(scan(record, start, has_lead_in, defence)?.aim)
}

struct Defences {
    count: u32,
    /// The number of the last move of the one wanted. Defence 0 needs no aim, and has 0.
    aim: u32,
}

/// Reads the whole tree once, with no board.
#[inline(never)]
fn scan(
    record: &Decoder<'_>,
    start: Place,
    has_lead_in: bool,
    wanted: u32,
) -> Result<Defences, Damaged> {
    let mut root = Fork::default();
    root.become_root(record, start);
    let (nodes, mut found) = (&mut root.nodes, Defences { count: 1, aim: 0 });
    let (mut sides, mut pending) = (Sides::default(), 0_u32);
    let (mut branches, mut is_solvers) = (root.branches, Some(has_lead_in));
    // The fewest branches pending since the last right line, and whose move left so few.
    let (mut fewest, mut opponent_parted) = (0, false);
    loop {
        if let Some(is_solvers) = is_solvers {
            sides.push(!is_solvers, branches);
        }
        pending = pending.checked_add(branches.into()).ok_or(Damaged)?;
        if pending == 0 {
            return Ok(found);
        }
        let node = nodes.read().ok_or(Damaged)?;
        (branches, is_solvers, pending) = (node.branches, sides.pop(), pending - 1);
        if pending < fewest {
            // Where the side is forgotten, a defence may be counted twice, but none is missed.
            (fewest, opponent_parted) = (pending, is_solvers != Some(true));
        }
        if node.mark == Some(Mark::Right) {
            if opponent_parted {
                if found.count == wanted {
                    found.aim = nodes.count();
                }
                found.count += 1;
            }
            fewest = pending;
        }
    }
}

/// A stack that says of each branch still to be read whether it is the solver's. It forgets all
/// but the latest 64.
#[derive(Default)]
struct Sides {
    bits: u64,
    len: u32,
}

impl Sides {
    fn push(&mut self, is_solvers: bool, count: u16) {
        for _ in 0..count {
            self.bits = self.bits << 1 | u64::from(is_solvers);
            self.len += u32::from(self.len < u64::BITS);
        }
    }

    fn pop(&mut self) -> Option<bool> {
        self.len = self.len.checked_sub(1)?;
        let is_solvers = self.bits & 1 != 0;
        self.bits >>= 1;
        Some(is_solvers)
    }
}
