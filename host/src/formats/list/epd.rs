//! The operations of EPD. `bm` gives right moves and `am` wrong ones, and the others are tags.

use std::ops::Range;

use super::fen_line::fen_end;
use super::shape::first_column;
use crate::model::tags::tag;
use crate::model::tree::shape::ROOT;
use crate::tree::{Node, Play, Verdict};
use crate::{Error, Tree};

const VERDICTS: [(&str, Verdict); 2] = [("bm", Verdict::Right), ("am", Verdict::Wrong)];

/// What follows the position in a line of EPD.
pub(super) struct Operations<'a> {
    text: &'a [u8],
    /// Each name, and where its operands lie.
    all: Vec<(&'a str, Range<usize>)>,
    position_end: usize,
    /// Whether they take up all the rest of the line.
    are_all: bool,
}

impl<'a> Operations<'a> {
    /// `text` begins with a FEN, and runs to the end of its line.
    pub(super) fn after_fen(text: &'a [u8]) -> Self {
        let position_end = fen_end(first_column(text));
        let (mut all, mut at) = (Vec::new(), position_end);
        loop {
            at += text[at..].iter().take_while(|byte| b" \t;-".contains(byte)).count();
            let Some((name, operands)) = operation(text, at) else { break };
            at = operands.end;
            all.push((name, operands));
        }
        Self { text, all, position_end, are_all: at == text.len() }
    }

    pub(super) fn has_moves(&self) -> bool {
        self.all.iter().any(|(name, _)| is_verdict(name))
    }

    pub(super) fn tags(&self) -> Vec<(String, String)> {
        let mut tags = Vec::new();
        for (name, operands) in self.all.iter().filter(|(name, _)| !is_verdict(name)) {
            let value = String::from_utf8_lossy(self.text[operands.clone()].trim_ascii());
            let inside = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            tags.push((name.to_string(), inside.unwrap_or(&value).into()));
        }
        tags
    }

    /// Adds a line for each move to the tree of the position. A bad move is one of its faults.
    pub(super) fn add_moves(&self, tree: &mut Tree) {
        let Some(&start) = tree.root().game() else { return };
        let mut verdicts = Vec::new();
        for (wanted, verdict) in VERDICTS {
            for (_, operands) in self.all.iter().filter(|(name, _)| *name == wanted) {
                let mut at = operands.start;
                for word in self.text[operands.clone()].split(|byte| b" \t,\"".contains(byte)) {
                    match { start }.play_name(word) {
                        Ok(step) => {
                            verdicts.push((tree.add(ROOT, Some(Play::Chess(step.mv))), verdict))
                        }
                        Err(_) if word.is_empty() => {}
                        Err(error) => tree.faults.push(Error::from(error).after(at)),
                    }
                    at += word.len() + 1;
                }
            }
        }
        tree.set_verdicts(verdicts);
    }

    /// The line with the moves and tags of this tree, if EPD can hold all that it and the tree do.
    pub(super) fn rewritten(&self, tree: &Tree) -> Option<Vec<u8>> {
        let fits = |node: Node<'_>| {
            node.richness() == 1 && node.ply() == 1 && node.verdict() != Verdict::Unmarked
        };
        if !self.are_all || tree.root().richness() > 0 || !tree.nodes().skip(1).all(fits) {
            return None;
        }
        let mut line = self.text[..self.position_end].to_vec();
        let mut push = |name: &str, operands: &[u8]| {
            line.extend([b" ", name.as_bytes(), b" ", operands.trim_ascii(), b";"].concat());
        };
        for (name, verdict) in VERDICTS {
            let moves = tree.root().children().filter(|node| node.verdict() == verdict);
            let moves: Vec<_> = moves.filter_map(Node::move_name).collect();
            if !moves.is_empty() {
                push(name, moves.join(" ").as_bytes());
            }
        }
        for (name, operands) in self.all.iter().filter(|(name, _)| !is_verdict(name)) {
            push(name, &self.text[operands.clone()]);
        }
        let own = self.tags();
        for (name, value) in tree.tags().iter().filter(|(name, _)| tag(&own, name).is_none()) {
            let value = if holds_text(name) { &format!("\"{value}\"") } else { value };
            push(name, value.as_bytes());
        }
        Some(line)
    }
}

fn is_verdict(name: &str) -> bool {
    VERDICTS.iter().any(|(known, _)| *known == name)
}

fn holds_text(name: &str) -> bool {
    matches!(name.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'])
}

/// The operation that begins at `at`. With no `;` to end it, it may be only a label.
fn operation(text: &[u8], at: usize) -> Option<(&str, Range<usize>)> {
    let len = text[at..].iter().take_while(|it| it.is_ascii_alphanumeric() || **it == b'_').count();
    let (name, start) = (str::from_utf8(&text[at..at + len]).ok()?, at + len);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic())
        || !matches!(text.get(start), None | Some(b' ' | b'\t' | b';'))
    {
        return None;
    }
    let mut is_quoted = false;
    let len = text[start..].iter().position(|&byte| {
        is_quoted ^= byte == b'"';
        byte == b';' && !is_quoted
    });
    let is_depth = matches!(name.as_bytes(), [b'D', b'0'..=b'9', ..]);
    match len {
        Some(len) => Some((name, start..start + len)),
        None if is_verdict(name) || holds_text(name) || is_depth => Some((name, start..text.len())),
        None => None,
    }
}
