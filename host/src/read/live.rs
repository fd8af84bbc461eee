//! Which pipes are answered a line at a time.

use super::decode;
use super::pipe::Pipe;
use super::settings::Settings;
use super::window::READ_SIZE;
use crate::base::text::lines;
use crate::formats::Format;

/// The format of a pipe, if its items are of a kind that is written one to a line. A pipe whose
/// writer has paused is judged by the lines that have come.
pub(super) fn format_of(pipe: &mut Pipe, settings: &Settings) -> Option<Format> {
    let is_plain_run = !settings.checks_first && settings.columns.is_none();
    if !is_plain_run || settings.decoder.given.is_some() {
        return None;
    }
    let detect = |head: &[u8]| settings.format.or_else(|| Format::detect(head));
    let shows_format = |head: &[u8]| head.ends_with(b"\n") && detect(head).is_some();
    let (head, is_paused) = pipe.head(READ_SIZE, shows_format);
    match detect(head).filter(|_| decode::is_plain(head))? {
        format @ (Format::List | Format::Sgf) => Some(format),
        Format::Pgn if is_paused && settings.format.is_none() && has_a_game_a_line(head) => {
            Some(Format::List)
        }
        _ => None,
    }
}

/// As PGN, a game with no result would have to wait for the next one.
fn has_a_game_a_line(head: &[u8]) -> bool {
    let is_game =
        |line: &[u8]| line.starts_with(b"1.") && !line.iter().any(|it| b"{(".contains(it));
    lines(head).all(|line| line.is_empty() || is_game(&head[line]))
}
