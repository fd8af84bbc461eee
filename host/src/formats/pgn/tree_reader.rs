//! Reading all of a game: its variations, comments and marks.

use std::ops::Range;

use super::outline::GameOutline;
use super::scan::{Scanner, Token, is_tag_line};
use super::span::Span;
use super::words::{is_mark, is_null_move};
use super::{letters, marks};
use crate::base::text::decode;
use crate::chess::chess960::{Fen, Game};
use crate::model::tree::node::join_comment;
use crate::model::tree::shape::{Board, ROOT};
use crate::tree::Play;
use crate::{Chess960Game, Error, Options, Tree, limits};

/// The tokens of one line, without those of the variations in it.
#[derive(Default)]
struct LineText {
    words: Vec<Span>,
    remarks: Vec<Range<usize>>,
    /// The offset and index of each variation that branches off it.
    variations: Vec<(usize, usize)>,
    /// The node that its first move follows, and the game there. It is known once the line around it
    /// has been read, unless that has a fault before it.
    start: Option<(usize, Game)>,
}

/// A move that has been added to the tree.
struct Placed {
    offset: usize,
    node: usize,
}

pub(super) fn read(
    outline: &GameOutline,
    bytes: &[u8],
    start: Option<Fen>,
    options: &Options,
) -> Result<Tree, Error> {
    let start = start.map_or_else(|| outline.start(bytes, options).map(|it| it.0), Ok)?;
    let mut tree = Tree::new(Board::Chess(start), options);
    let mut lines = split_lines(bytes)?;
    // The framer has already told the words of the main line from prose and results.
    lines[0].words.clone_from(&outline.words);
    lines[0].start = Some((ROOT, Game::new(start)));

    // In the order of their text, so that variations keep theirs.
    for index in 0..lines.len() {
        let line = std::mem::take(&mut lines[index]);
        let Some((parent, before)) = line.start else { continue };
        let (played, fault) = play(&line.words, before, bytes, options);
        let end = fault.as_ref().map_or(usize::MAX, Error::offset);
        match fault {
            Some(fault) if index == 0 => return Err(fault),
            fault => tree.faults.extend(fault),
        }

        let mut placed: Vec<Placed> = Vec::with_capacity(played.len());
        for &(offset, play) in &played {
            let node = tree.add(placed.last().map_or(parent, |last| last.node), Some(play));
            placed.push(Placed { offset, node });
        }
        let line_start = if index == 0 { None } else { Some(parent) };
        annotate(&mut tree, &line, &placed, line_start, &bytes[..end.min(bytes.len())]);

        // A variation stands for the move before it, so it starts one move earlier.
        let (mut game, mut plies) = (before, 0);
        for &(offset, variation) in line.variations.iter().filter(|(offset, _)| *offset < end) {
            let wanted = placed.partition_point(|it| it.offset < offset).saturating_sub(1);
            for &(_, play) in &played[plies..wanted] {
                replay(&mut game, play);
            }
            plies = wanted;
            lines[variation].start =
                Some((wanted.checked_sub(1).map_or(parent, |it| placed[it].node), game));
        }
    }
    Ok(tree)
}

fn split_lines(bytes: &[u8]) -> Result<Vec<LineText>, Error> {
    let (mut lines, mut open) = (vec![LineText::default()], vec![0]);
    for (count, (token, span)) in Scanner::new(bytes).enumerate() {
        if count == 2 * limits::TOKENS {
            return Err(Error::limit("the number of moves", limits::TOKENS).after(span.start));
        }
        let (current, next) = (open[open.len() - 1], lines.len());
        match token {
            Token::Open => {
                lines[current].variations.push((span.start, next));
                lines.push(LineText::default());
                open.push(next);
            }
            Token::Close if open.len() > 1 => drop(open.pop()),
            Token::Word if current > 0 => lines[current].words.push(span.into()),
            Token::Remark => lines[current].remarks.push(span),
            Token::Tag
                if !is_tag_line(&bytes[span.clone()])
                    && !lines[0].is_before_moves(bytes, &span) =>
            {
                lines[current].remarks.push(span);
            }
            _ => {}
        }
    }
    Ok(lines)
}

impl LineText {
    /// Whether a bracket begins its line, as a tag with no quotes does and an editor's note does not.
    fn is_before_moves(&self, bytes: &[u8], span: &Range<usize>) -> bool {
        self.variations.is_empty() && crate::base::text::starts_line(bytes, span.start)
    }
}

/// The moves of a line with their offsets, as far as its first fault.
fn play(
    words: &[Span],
    mut state: Game,
    bytes: &[u8],
    options: &Options,
) -> (Vec<(usize, Play)>, Option<Error>) {
    let mut played = Vec::with_capacity(words.len());
    for run in words.split_inclusive(|word| is_null_move(&bytes[word.range()])) {
        let null = run.last().filter(|word| is_null_move(&bytes[word.range()]));
        let run = &run[..run.len() - usize::from(null.is_some())];
        let mut read = |words: &[Span]| -> Result<Game, Error> {
            let mut offsets = Vec::with_capacity(words.len());
            let note = |offset| match offset {
                Some(offset) => offsets.push(offset),
                None => offsets.clear(),
            };
            let game = letters::read(
                Chess960Game::after(state),
                bytes,
                words,
                options.piece_letters,
                None,
                note,
            )?;
            played.extend(
                offsets.into_iter().zip(game.steps()).map(|(at, step)| (at, Play::Chess(step.mv))),
            );
            Ok(*game.end())
        };
        state = match read(run) {
            Ok(state) => state,
            Err(fault) => {
                // If even the words before the fault cannot be read by themselves, none are kept.
                let _ =
                    read(&run[..run.partition_point(|word| word.range().start < fault.offset())]);
                return (played, Some(fault));
            }
        };
        if let Some(null) = null {
            if let Err(fault) = state.pass() {
                return (played, Some(Error::from(fault).after(null.range().start)));
            }
            played.push((null.range().start, Play::Null));
        }
    }
    (played, None)
}

fn replay(game: &mut Game, play: Play) {
    let is_legal = match play {
        Play::Chess(mv) => game.play_unindexed(mv),
        _ => game.pass().is_ok(),
    };
    assert!(is_legal, "the move has just been read");
}

/// Gives each comment and mark to the move before it. `parent` is `None` for the main line.
fn annotate(
    tree: &mut Tree,
    line: &LineText,
    placed: &[Placed],
    parent: Option<usize>,
    bytes: &[u8],
) {
    let move_at = |offset: usize| placed[..placed.partition_point(|it| it.offset <= offset)].last();
    let is_read = |span: &Range<usize>| span.end <= bytes.len();

    for span in line.words.iter().map(|word| word.range()).filter(is_read) {
        let word = &bytes[span.clone()];
        // Nearly every word is a bare move, which ends with its rank.
        if word.last().is_some_and(u8::is_ascii_digit) || word == b">" {
            continue;
        }
        let Some(Placed { node, offset }) = move_at(span.start) else { continue };
        let text = decode(word, None);
        match marks::number(&text) {
            Some(number) if *offset != span.start && is_mark(word) => {
                tree.notes_mut(*node).marks.push(number)
            }
            None if is_mark(word) && text != "+" => {
                join_comment(&mut tree.notes_mut(*node).comment, " ", &text)
            }
            _ => marks::joined_to(&text)
                .into_iter()
                .for_each(|it| tree.notes_mut(*node).marks.push(it)),
        }
    }

    for span in line.remarks.iter().filter(|span| is_read(span)) {
        let text = decode(&bytes[span.clone()], None).replace("\r\n", "\n").replace('\r', "\n");
        let node = move_at(span.start).map(|it| it.node);
        let comment = match text.split_at(1) {
            ("$", number) if let Ok(number) = number.parse() => {
                let node = node.or(parent.and(placed.first().map(|it| it.node)));
                tree.notes_mut(node.unwrap_or(ROOT)).marks.push(number);
                continue;
            }
            ("%" | "#", _) => continue,
            ("{", rest) => rest.strip_suffix('}').unwrap_or(rest),
            (";", rest) => rest,
            _ => &text,
        };
        let target = match (node, parent, placed.first()) {
            (Some(node), ..) => &mut tree.notes_mut(node).comment,
            (None, Some(_), Some(first)) => &mut tree.notes_mut(first.node).comment_before,
            // A variation with no moves is a remark on the move that it would replace.
            (None, Some(parent), None) => {
                let replaced = tree.node(parent).and_then(|it| it.children().next());
                &mut tree.notes_mut(replaced.map_or(parent, |it| it.number())).comment
            }
            (None, None, _) => &mut tree.notes_mut(ROOT).comment,
        };
        join_comment(target, " ", comment.trim());
    }
}
