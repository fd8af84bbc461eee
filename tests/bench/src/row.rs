//! What a benchmark is. A new file of rows needs only a place in `main.rs`.

use std::path::PathBuf;

/// Does all the work once, and returns a digest of its answers.
pub type Work = Box<dyn Fn() -> u64>;

pub struct Row {
    /// The word that picks it on the command line.
    pub name: &'static str,
    /// What one unit of the work is.
    pub unit: &'static str,
    /// The name of the peer or baseline.
    pub peer: &'static str,
    pub target: Target,
    /// Loads the inputs, which is not measured. `None` skips the row.
    pub prepare: fn() -> Option<Race>,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many instructions for each unit.
    Instructions(u64),
    /// At least this many times as fast as the peer.
    Speedup(f64),
    /// The row is only for comparison.
    None,
}

pub struct Race {
    pub units: usize,
    pub ours: Work,
    pub peer: Peer,
}

pub enum Peer {
    /// The same work, which must give the same digest.
    Run(Work),
    /// A program that is not run here: its instructions for each unit, and the right digest.
    Recorded { instructions: u64, digest: u64 },
}

impl Race {
    /// Gives each side its own form of the same inputs, and sums the answers.
    pub fn over<A: 'static, B: 'static>(
        (our_inputs, ours): (Vec<A>, impl Fn(&A) -> u64 + 'static),
        (peer_inputs, peer): (Vec<B>, impl Fn(&B) -> u64 + 'static),
    ) -> Self {
        assert_eq!(our_inputs.len(), peer_inputs.len());
        Self {
            units: our_inputs.len(),
            ours: Box::new(move || digest(&our_inputs, &ours)),
            peer: Peer::Run(Box::new(move || digest(&peer_inputs, &peer))),
        }
    }
}

fn digest<T>(inputs: &[T], answer: impl Fn(&T) -> u64) -> u64 {
    inputs.iter().fold(0, |digest, input| digest.rotate_left(1).wrapping_add(answer(input)))
}

/// A path in the folder of public files, if that is given.
pub fn public_data(path: &str) -> Option<PathBuf> {
    std::env::var_os("POSNAME_TEST_DATA").map(|folder| PathBuf::from(folder).join(path))
}
