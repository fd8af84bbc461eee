//! Imports 10,000 and 100,000 distinct games, and looks up positions in them.
//!
//! The games are random, so they share fewer positions than real ones and the index is larger.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use posname::catalog::{Catalog, ImportOptions, Pattern};
use posname::read::Input;
use posname::{ChessGame, Value, key, pgn};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LOOK_UPS: u64 = 5000;

fn main() -> Result<()> {
    println!("games\tgames/s\tpeak MB\tfile MB\tfind µs");
    for count in [10_000, 100_000] {
        let folder = tempfile::tempdir()?;
        let (games, file) = (folder.path().join("games.pgn"), folder.path().join("catalog"));
        write_games(&games, count)?;

        let start = Instant::now();
        let imported = Catalog::open(&file)?.import(
            [Input::Path(games)],
            &ImportOptions::default(),
            |_| ControlFlow::Continue(()),
        )?;
        let rate = count as f64 / start.elapsed().as_secs_f64();
        assert_eq!((imported.added, imported.failed), (count, 0));

        let peak = peak_bytes().map_or("?".into(), |bytes| (bytes / 1_000_000).to_string());
        let size = file.metadata()?.len() / 1_000_000;
        println!("{count}\t{rate:.0}\t{peak}\t{size}\t{:.0}", median_find_micros(&file, count)?);
    }
    Ok(())
}

/// A game of 40 to 119 plies, unless it is over sooner.
fn game(number: u64) -> Result<ChessGame> {
    let random =
        |ply: usize| BuildHasherDefault::<DefaultHasher>::new().hash_one((number, ply)) as usize;
    let mut game = ChessGame::default();
    for ply in 1..=40 + random(0) % 80 {
        let moves: Vec<_> = game.end().position().legal_moves().collect();
        let Some(index) = random(ply).checked_rem(moves.len()) else { break };
        game.play(moves[index])?;
    }
    Ok(game)
}

/// Writes so many distinct games, with tags like a server's.
fn write_games(path: &Path, count: u64) -> Result<()> {
    let (mut out, mut seen) = (BufWriter::new(File::create(path)?), HashSet::new());
    for number in 0.. {
        if seen.len() as u64 == count {
            break;
        }
        let game = game(number)?;
        let tags = [
            ("Event", format!("Rated Blitz tournament {}", number % 500)),
            ("Site", format!("https://example.org/{number:08}")),
            ("Date", "2024.05.01".into()),
            ("White", format!("player{}", number % 9973)),
            ("Black", format!("player{}", number % 7919)),
            ("WhiteElo", "1843".into()),
            ("BlackElo", "1790".into()),
            ("ECO", "C50".into()),
            ("Opening", "Italian Game: Giuoco Pianissimo".into()),
            ("TimeControl", "300+0".into()),
            ("Termination", "Normal".into()),
        ];
        if seen.insert(key::key128(game.address())) {
            writeln!(out, "{}", pgn::write(&game, &tags.map(|(name, text)| (name.into(), text))))?;
        }
    }
    Ok(out.flush()?)
}

/// Each position is asked for once, on a connection that starts with nothing in its cache.
fn median_find_micros(file: &Path, count: u64) -> Result<f64> {
    let catalog = Catalog::open_read_only(file)?;
    let mut times = Vec::new();
    for number in (0..count).step_by((count / LOOK_UPS) as usize) {
        let whole = game(number)?;
        let mut part = whole.clone();
        part.truncate(30);
        let pattern = Pattern::new(&Value::ChessGame(part))?;
        let start = Instant::now();
        let found = catalog.find(&pattern, None)?;
        times.push(start.elapsed());
        assert!(found.iter().any(|stored| stored.address == whole.address()));
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1e6)
}

/// The most memory that the process has held, where Linux tells.
fn peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? * 1024)
}
