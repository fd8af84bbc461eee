//! Reading all of a game: its variations, comments and marks.

use std::ops::Range;

use super::bracket::is_tag_line;
use super::outline::GameOutline;
use super::scan::{Scanner, Token};
use super::span::Span;
use super::words::{is_mark, is_null_move};
use super::{marks, moves, wrapping};
use crate::base::text::starts_line;
use crate::chess::Move;
use crate::chess::{Fen, Game};
use crate::model::tree::node::join_comment;
use crate::model::tree::shape::ROOT;
use crate::tree::{Node, Play};
use crate::{Error, Options, Tree, limits};

/// The tokens of one line, without those of the variations in it.
#[derive(Default)]
struct LineText {
    words: Vec<Span>,
    remarks: Vec<Range<usize>>,
    /// The offset and index of each variation that branches off it.
    variations: Vec<(usize, usize)>,
    /// The node that its first move follows. It is known once the line around it has been read, unless
    /// that has a fault before it.
    parent: Option<usize>,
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
    let start = match start {
        Some(start) => start,
        None => outline.start(bytes, options)?.0,
    };
    let mut tree = Tree::new(start.into(), options);
    let mut lines = split_lines(outline, bytes)?;
    // The framer has already told the words of the main line from prose and results.
    lines[0].words.clone_from(&outline.words);
    lines[0].parent = Some(ROOT);
    tree.reserve(lines.iter().map(|line| line.words.len()).sum());

    let (mut plain, mut placed) = (Vec::new(), Vec::<Placed>::new());
    // In the order of their text, so that variations keep theirs.
    for index in 0..lines.len() {
        let line = std::mem::take(&mut lines[index]);
        let Some(parent) = line.parent else { continue };
        let before = *tree.node(parent).and_then(Node::game).expect("the tree is of chess");
        let last = |placed: &[Placed]| placed.last().map_or(parent, |last| last.node);

        placed.clear();
        let mut fault = None;
        if options.piece_letters.is_none() && play_plainly(&line.words, before, bytes, &mut plain) {
            for (word, (mv, after)) in line.words.iter().zip(&plain) {
                let node = tree.add_played(last(&placed), Play::Chess(*mv), after);
                placed.push(Placed { offset: word.range().start, node });
            }
        } else {
            let played;
            (played, fault) = play(&line.words, before, bytes, options);
            for (offset, play) in played {
                placed.push(Placed { offset, node: tree.add(last(&placed), Some(play)) });
            }
        }
        let end = fault.as_ref().map_or(bytes.len(), Error::offset);
        match fault {
            Some(fault) if index == 0 => return Err(fault),
            fault => tree.faults.extend(fault),
        }
        let branch_point = if index == 0 { None } else { Some(parent) };
        annotate(&mut tree, &line, &placed, branch_point, &bytes[..end]);

        // A variation stands for the move before it, so it starts one move earlier.
        let mut starts = line.words.iter().map(|word| word.range().start);
        let after_bad_move = starts.find(|&start| start > end).unwrap_or(bytes.len());
        for &(offset, variation) in &line.variations {
            let moves_before = placed.partition_point(|it| it.offset < offset);
            if offset < end {
                lines[variation].parent = Some(last(&placed[..moves_before.saturating_sub(1)]));
            } else if offset < after_bad_move {
                lines[variation].parent = Some(last(&placed));
            }
        }
    }
    tree.take_main_line_for_answer();
    if memchr::memmem::find(bytes, b"[%verdict ").is_some() {
        tree.read_verdict_commands();
    }
    Ok(tree)
}

fn split_lines(outline: &GameOutline, bytes: &[u8]) -> Result<Vec<LineText>, Error> {
    /// Enough for most variations.
    const USUAL_WORDS: usize = 16;
    let (mut lines, mut open) = (vec![LineText::default()], Vec::new());
    // Many games are bare, and a search for a few bytes shows that far sooner than a scan would.
    let after_tags = &bytes[outline.tags.last().map_or(0, |tag| tag.range().end)..];
    if memchr::memchr3(b'{', b'(', b'$', bytes).is_none()
        && memchr::memchr(b'[', after_tags).is_none()
        && memchr::memchr2(b';', b'%', bytes).is_none()
    {
        return Ok(lines);
    }
    let mut current = 0;
    for (count, (token, span)) in Scanner::new(bytes).enumerate() {
        if count == 2 * limits::TOKENS {
            return Err(Error::limit("the number of moves", limits::TOKENS).after(span.start));
        }
        match token {
            Token::Open => {
                open.push(current);
                let next = lines.len();
                lines[current].variations.push((span.start, next));
                lines.push(LineText {
                    words: Vec::with_capacity(USUAL_WORDS),
                    ..LineText::default()
                });
                current = next;
            }
            Token::Close => current = open.pop().unwrap_or(0),
            Token::Word if current > 0 => lines[current].words.push(span.into()),
            Token::Remark => lines[current].remarks.push(span),
            // A tag with no quotes begins its line, and an editor's note such as `[Diagram]` does not.
            Token::Tag if !starts_line(bytes, span.start) && !is_tag_line(&bytes[span.clone()]) => {
                lines[current].remarks.push(span);
            }
            _ => {}
        }
    }
    Ok(lines)
}

/// A short cut for a line whose every word is one move in algebraic notation, as nearly all are. It
/// needs no move's index, and gives the game after each move.
fn play_plainly(
    words: &[Span],
    mut game: Game,
    bytes: &[u8],
    played: &mut Vec<(Move, Game)>,
) -> bool {
    played.clear();
    for word in words {
        let Ok(mv) = game.play_algebraic(&bytes[word.range()]) else { return false };
        played.push((mv, game));
    }
    true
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
            let letters = options.piece_letters;
            let game = moves::read(state, bytes, words, letters, None, Some(&mut offsets))?;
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
        // Nearly every word is a bare move, which ends with its rank or a check, or is castling.
        if matches!(word, [.., b'0'..=b'9' | b'O'] | [.., b'0'..=b'9', b'+' | b'#'] | b">") {
            continue;
        }
        let Some(Placed { node, offset }) = move_at(span.start) else { continue };
        let text = String::from_utf8_lossy(word);
        match marks::number(&text) {
            Some(number) if *offset != span.start && is_mark(word) => {
                tree.notes_mut(*node).marks.push(number)
            }
            None if is_mark(word) && text != "+" => tree.notes_mut(*node).add_comment(&text),
            _ => marks::joined_to(&text)
                .into_iter()
                .for_each(|it| tree.notes_mut(*node).marks.push(it)),
        }
    }

    for span in line.remarks.iter().filter(|span| is_read(span)) {
        let mut text = String::from_utf8_lossy(&bytes[span.clone()]);
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        if text.contains(wrapping::SOFT_BREAK) {
            text = wrapping::unwrapped(&text).into();
        }
        let node = move_at(span.start).map(|it| it.node);
        let comment = match text.split_at(1) {
            ("$", number) if let Ok(number) = number.parse() => {
                let node = match (node, parent, placed.first()) {
                    (Some(node), ..) => node,
                    (None, Some(_), Some(first_of_variation)) => first_of_variation.node,
                    _ => ROOT,
                };
                tree.notes_mut(node).marks.push(number);
                continue;
            }
            ("%" | "#", _) => continue,
            ("{", rest) => rest.strip_suffix('}').unwrap_or(rest),
            (";", rest) => rest,
            _ => &text,
        };
        let comment = comment.trim();
        match (node, parent, placed.first()) {
            (Some(node), ..) => tree.notes_mut(node).add_comment(comment),
            (None, Some(_), Some(first)) => {
                join_comment(&mut tree.notes_mut(first.node).comment_before, " ", comment);
            }
            // A variation with no moves is a remark on the move that it would replace.
            (None, Some(parent), None) => {
                let replaced = tree.node(parent).and_then(|it| it.children().next());
                tree.notes_mut(replaced.map_or(parent, Node::number)).add_comment(comment);
            }
            (None, None, _) => tree.notes_mut(ROOT).add_comment(comment),
        }
    }
}
