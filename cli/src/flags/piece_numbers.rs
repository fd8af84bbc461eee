//! Six arguments that are the pieces of one burr.

use std::ffi::OsString;
use std::path::Path;

/// A longer word is no piece number, even with its length or a slip of the finger.
const LONGEST: usize = 8;

/// The arguments, with six piece numbers joined as one. One of the six may be mistyped, so that it
/// gets one error of its own, and the others none.
pub(crate) fn joined(arguments: &[OsString]) -> Vec<OsString> {
    let is_mistyped = |argument: &&OsString| {
        let has_digit = argument.as_encoded_bytes().iter().any(u8::is_ascii_digit);
        (has_digit || *argument == "?")
            && argument.len() <= LONGEST
            && !Path::new(argument).exists()
    };
    let others: Vec<_> = arguments.iter().filter(|argument| !is_number(argument)).take(2).collect();
    let are_pieces = match others[..] {
        _ if arguments.len() != 6 => false,
        [] => are_all_numbers(arguments),
        [other] => is_mistyped(&other),
        _ => false,
    };
    if are_pieces { vec![arguments.join(" ".as_ref())] } else { arguments.to_vec() }
}

/// Whether they are numbers, and not just the names of files.
pub(crate) fn are_all_numbers(arguments: &[OsString]) -> bool {
    arguments.iter().all(is_number) && !arguments.iter().all(|it| Path::new(it).exists())
}

fn is_number(argument: &OsString) -> bool {
    let text = argument.as_encoded_bytes();
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (1..=LONGEST).contains(&digits)
        && text.iter().all(|it| it.is_ascii_digit() || b".,".contains(it))
}
