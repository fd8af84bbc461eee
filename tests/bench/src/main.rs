//! Runs each benchmark beside its peer, checks that they agree, and prints a Markdown table.

mod burr;
mod chess;
mod files;
mod go;
mod measure;
mod row;
mod variations;

use std::process::ExitCode;

use row::{Peer, Race, Row, Target};

const TABLES: &[&[Row]] = &[chess::ROWS, files::ROWS, variations::ROWS, go::ROWS, burr::ROWS];

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let rows = TABLES.iter().copied().flatten();
    if let [flag, name, side] = &words[..]
        && flag == "--count"
    {
        rows.filter(|row| row.name == name).for_each(|row| run_once(row, side));
        return ExitCode::SUCCESS;
    }
    let is_picked =
        |row: &&Row| words.is_empty() || words.iter().any(|word| row.name.contains(word));
    let picked: Vec<_> = rows.clone().filter(is_picked).collect();
    if picked.is_empty() {
        eprintln!("the rows are: {}", rows.map(|row| row.name).collect::<Vec<_>>().join(" "));
        return ExitCode::from(2);
    }

    println!(
        "| Row | Unit | Instructions | ns | Peer | Its instructions | Times as fast | Target |"
    );
    println!("|---|---|--:|--:|---|--:|--:|---|");
    let mut all_met = true;
    for row in picked {
        match (row.prepare)() {
            Some(race) => all_met &= report(row, &race),
            None => eprintln!("skipped {}: POSNAME_TEST_DATA is not set", row.name),
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run_once(row: &Row, side: &str) {
    let race = (row.prepare)().expect("the row's inputs");
    measure::counted_region(match &race.peer {
        Peer::Run(peer) if side == "peer" => peer,
        _ => &race.ours,
    });
}

/// Prints a row, and says whether it meets its target.
fn report(row: &Row, race: &Race) -> bool {
    let count = |side| measure::instructions(row.name, side).div_ceil(race.units as u64);
    let (digest, theirs, times) = match &race.peer {
        Peer::Run(peer) => (peer(), count("peer"), measure::best_times(&[&race.ours, peer])),
        Peer::Recorded { instructions, digest } => {
            (*digest, *instructions, measure::best_times(&[&race.ours]))
        }
    };
    assert_eq!((race.ours)(), digest, "{} and {} disagree", row.name, row.peer);

    let ours = count("ours");
    let nanoseconds = times[0].as_nanos() / race.units as u128;
    let speedup = times.get(1).map(|peer| peer.div_duration_f64(times[0]));
    let (target, met) = match row.target {
        Target::Instructions(most) => (format!("≤ {most}"), ours <= most),
        Target::None => ("none".into(), true),
        Target::Speedup(least) => (format!("≥ {least}×"), speedup.is_some_and(|it| it >= least)),
    };
    println!(
        "| {} | {} | {ours} | {nanoseconds} | {} | {theirs} | {} | {target}{} |",
        row.name,
        row.unit,
        row.peer,
        speedup.map_or("not run".into(), |speedup| format!("{speedup:.1}")),
        if met { "" } else { ", missed" },
    );
    met
}
