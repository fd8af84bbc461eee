//! `*` and `?` in paths, which the shells of Windows leave to the program.

use std::ffi::OsString;
use std::path::Path;

use glob::MatchOptions;

/// The paths that an argument matches, in name order, or else the argument itself.
pub(crate) fn expand(argument: OsString) -> Vec<OsString> {
    // Quotes cannot protect a game that ends in `*`, or an unknown piece of a burr.
    let is_pattern = |text: &&str| {
        text.contains(['*', '?']) && !text.starts_with('-') && !text.ends_with(" *") && *text != "?"
    };
    let Some(pattern) = argument.to_str().filter(is_pattern) else { return vec![argument] };
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // On Windows a bracket is only a part of a name.
    let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
    // A folder that cannot be listed stays, so that reading it reports the fault.
    let paths = matches.map(|path| path.unwrap_or_else(|error| error.path().into()));
    // The option for this in `glob` panics on a name that is not Unicode.
    let paths = paths.filter(|path| is_hidden(pattern.as_ref()) || !is_hidden(path));
    let paths: Vec<_> = paths.map(OsString::from).collect();
    if paths.is_empty() { vec![argument] } else { paths }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
