//! What a line of a drawing is.

use std::ops::Range;

use posname_core::burr::Length;

use crate::base::text::leading_space;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    /// Nothing, a remark or the fence of a block of code.
    Blank,
    Heading,
    /// One row of cubes or two, perhaps after the piece's number.
    Rows,
    /// It begins as rows do, and goes wrong.
    BadRows,
    Other,
}

impl Line {
    pub(super) fn of(line: &[u8]) -> Self {
        // Every file's first lines come here, and no line of a drawing has more words than this.
        let words: Vec<_> = words(line).take(4).map(|word| &line[word]).collect();
        let rows = match words[..] {
            [] | [b"#", ..] => return Self::Blank,
            [fence, ..] if fence.starts_with(b"```") => return Self::Blank,
            [a, b, c] if is_heading([a, b, c]) => return Self::Heading,
            [label, ref rows @ ..] if is_label(label) => rows,
            ref rows => rows,
        };
        match rows {
            [_] | [_, _] if rows.iter().all(|row| is_row(row)) => Self::Rows,
            [first, ..] if first.iter().all(|&cell| is_cell(cell)) && first.contains(&b'#') => {
                Self::BadRows
            }
            _ => Self::Other,
        }
    }
}

fn is_heading(words: [&[u8]; 3]) -> bool {
    words
        .iter()
        .zip(["piece", "top", "bottom"])
        .all(|(word, own)| word.eq_ignore_ascii_case(own.as_bytes()))
}

pub(super) fn is_label(word: &[u8]) -> bool {
    word.iter().all(u8::is_ascii_digit)
}

pub(super) fn is_cut(cell: u8) -> bool {
    matches!(cell, b'.' | b'_')
}

fn is_cell(cell: u8) -> bool {
    cell == b'#' || is_cut(cell)
}

fn is_row(word: &[u8]) -> bool {
    let has_its_ends = word.starts_with(b"#") && word.ends_with(b"#");
    let has_a_length = Length::ALL.iter().any(|length| length.get() as usize == word.len());
    has_its_ends && has_a_length && word.iter().all(|&cell| is_cell(cell))
}

/// Where each word lies.
pub(super) fn words(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(width) = leading_space(&line[at..]) {
            at += width;
        }
        let start = at;
        while at < line.len() && leading_space(&line[at..]).is_none() {
            at += 1;
        }
        (at > start).then_some(start..at)
    })
}
