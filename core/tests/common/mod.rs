//! What the test files share.
#![allow(dead_code, reason = "each test file uses a part")]

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// The rows of a table in `tests/vectors`, split at tabs.
pub(crate) fn vectors(name: &str) -> Vec<Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors").join(name);
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> = rows.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// The folder of public files. A test that reads it is ignored unless asked for, and has a name
/// that begins with `public_`.
pub(crate) fn public_folder() -> PathBuf {
    std::env::var_os("POSNAME_TEST_DATA").expect("POSNAME_TEST_DATA should be set").into()
}

/// Settings under which a property test sees the same cases in every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2001), failure_persistence: None, ..Config::default() }
}
