//! What the test files share.
#![allow(dead_code, reason = "each test file uses a part")]

use std::io::Cursor;
use std::path::{Path, PathBuf};

use posname::read::{Reader, Record};
use posname::{Error, Options};

#[path = "../../../core/tests/common/mod.rs"]
mod of_core;
#[allow(unused_imports, reason = "each test file uses a part")]
pub(crate) use of_core::{public_folder, seeded, vectors};

pub(crate) fn input(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/vectors/inputs").join(name)
}

pub(crate) fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub(crate) fn records(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    let reader = Reader::new(Cursor::new(bytes.as_ref().to_vec()), "file", None);
    reader.map_or_else(|error| vec![Err(error)], Iterator::collect)
}

pub(crate) fn results(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<Result<String, Error>> {
    records(bytes).into_iter().map(|record| record?.read(options)?.address()).collect()
}

/// Each item's address with the side to move, or `error`.
pub(crate) fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let results = results(bytes, &options(|options| options.to_move = true));
    results.into_iter().map(|result| result.unwrap_or_else(|_| "error".into())).collect()
}

/// The first error in a file, as it is printed.
pub(crate) fn first_error(bytes: impl AsRef<[u8]>) -> String {
    results(bytes, &Options::default())
        .into_iter()
        .find_map(Result::err)
        .expect("an error")
        .to_string()
}

/// How many warnings a text of one good item gets.
pub(crate) fn warnings(text: &str) -> usize {
    posname::parse(text, &Options::default()).unwrap().warnings().len()
}
