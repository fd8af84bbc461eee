//! Solving six pieces, and the level of an assembly.

#[path = "../../../core/tests/common/burr_plain.rs"]
mod plain;
#[path = "../../../core/tests/common/burr_sample.rs"]
mod sample;

use std::hint::black_box;

use posname_core::WORKSPACE;
use posname_core::burr::{Outcome, PieceSet};

use crate::row::{Peer, Race, Row, Target};

pub const ROWS: &[Row] = &[
    Row {
        name: "burr-solve-l5-notchable",
        unit: "set of pieces",
        peer: "BurrTools 0.7.1, whole process",
        target: Target::Instructions(1_900_000),
        prepare: || Some(solve("256-551-928-960-992-992", [30, 1, 5], 18_900_000)),
    },
    Row {
        name: "burr-solve-loves-dozen",
        unit: "set of pieces",
        peer: "BurrTools 0.7.1, whole process",
        target: Target::Instructions(4_600_000),
        prepare: || Some(solve("88-512-704-960-992-1008", [154, 90, 12], 45_800_000)),
    },
    Row {
        name: "burr-level",
        unit: "assembly",
        peer: "plain C search with BMI2",
        target: Target::Instructions(2000),
        prepare: || Some(level()),
    },
];

fn digest(answers: impl IntoIterator<Item = u32>) -> u64 {
    answers.into_iter().fold(0, |digest, it| digest.wrapping_mul(1021).wrapping_add(it.into()))
}

/// `published` has the assemblies, the solutions and their highest level.
fn solve(pieces: &'static str, published: [u32; 3], instructions: u64) -> Race {
    let ours = move || {
        let mut workspace = WORKSPACE;
        let [mut assemblies, mut solutions, mut level] = [0; 3];
        for assembly in PieceSet::parse(black_box(pieces)).unwrap().assemblies() {
            let analysis = assembly.analyse(&mut workspace).unwrap();
            assemblies += 1;
            if analysis.outcome == Outcome::Solution {
                solutions += 1;
                level = level.max(analysis.level);
            }
        }
        digest([assemblies, solutions, level])
    };
    let peer = Peer::Recorded { instructions, digest: digest(published) };
    Race { units: 1, ours: Box::new(ours), peer }
}

fn level() -> Race {
    let sample = sample::uniform_sample(40_000, 4000);
    let expected = digest(sample.iter().map(|burr| plain::Plain::new(burr).level_and_states().0));
    Race {
        units: sample.len(),
        ours: Box::new(move || {
            let mut workspace = WORKSPACE;
            digest(sample.iter().map(|burr| burr.level(&mut workspace).unwrap()))
        }),
        peer: Peer::Recorded { instructions: 5500, digest: expected },
    }
}
