//! Reading all of a game: its variations, comments and marks.

use std::ops::Range;

use super::asides::{Aside, Asides};
use super::outline::GameOutline;
use super::span::Span;
use super::words::{is_mark, is_null_move};
use super::{marks, moves, wrapping};
use crate::base::text::as_text;
use crate::chess::{Fen, Game};
use crate::model::tree::node::join_comment;
use crate::model::tree::shape::ROOT;
use crate::tree::{Node, Play};
use crate::{ChessGame, Error, Options, Tree, limits};

/// The tokens of one line, without those of the variations in it. One is used for each line in turn.
#[derive(Default)]
struct LineText<'a> {
    words: Vec<Span>,
    remarks: Vec<Range<usize>>,
    /// The offset and the tokens of each variation that branches off it.
    variations: Vec<(usize, &'a [(Aside, Span)])>,
}

impl<'a> LineText<'a> {
    fn fill(&mut self, mut asides: &'a [(Aside, Span)]) {
        self.words.clear();
        self.remarks.clear();
        self.variations.clear();
        while let Some(&(aside, span)) = asides.split_off_first() {
            match aside {
                Aside::Word => self.words.push(span),
                Aside::Remark => self.remarks.push(span.range()),
                Aside::Variation(len) => {
                    let inside = asides.split_off(..len as usize).unwrap_or_default();
                    self.variations.push((span.range().start, inside));
                }
            }
        }
    }
}

/// A move that has been added to the tree.
struct Placed {
    offset: usize,
    node: usize,
}

/// Reads a tree. Its main line is played only once: if every word of that is one move, `main` is left
/// as the whole game, and otherwise as `None`.
pub(super) fn read(
    outline: &GameOutline,
    bytes: &[u8],
    start: Fen,
    main: &mut Option<ChessGame>,
    options: &Options,
) -> Result<Tree, Error> {
    let asides = &outline.asides.all;
    if let Some((_, last)) = asides.get(Asides::LIMIT - 1) {
        return Err(Error::limit("the number of moves", limits::TOKENS).after(last.range().start));
    }
    let mut tree = Tree::new(start.into(), options);
    tree.reserve(outline.words.len() + asides.iter().filter(|it| it.0 == Aside::Word).count());

    let (mut line, mut placed) = (LineText::default(), Vec::with_capacity(outline.words.len()));
    // Each line with the node at which it branches off, which the main line does not.
    let mut waiting = vec![(&asides[..], None)];
    while let Some((asides, branch_point)) = waiting.pop() {
        line.fill(asides);
        if branch_point.is_none() {
            line.words.clone_from(&outline.words);
        }
        let parent = branch_point.unwrap_or(ROOT);
        let game = main.as_mut().filter(|_| branch_point.is_none());
        placed.clear();
        let mut fault = None;
        if options.piece_letters.is_some()
            || !add_plainly(&mut tree, parent, &line.words, bytes, game, &mut placed)
        {
            main.take_if(|_| branch_point.is_none());
            fault = add_carefully(&mut tree, parent, &line.words, bytes, options, &mut placed);
        }
        let end = fault.as_ref().map_or(bytes.len(), Error::offset);
        match fault {
            Some(fault) if branch_point.is_none() => return Err(fault),
            fault => tree.faults.extend(fault),
        }
        annotate(&mut tree, &line, &placed, branch_point, &bytes[..end]);

        let last = |placed: &[Placed]| placed.last().map_or(parent, |last| last.node);
        // They are taken from the end, and have to keep the order of their text.
        for &(offset, variation) in line.variations.iter().rev() {
            let moves_before = placed.partition_point(|it| it.offset < offset);
            let words_before = |offset| line.words.partition_point(|it| it.range().start <= offset);
            // A variation stands for the move before it, even if that is the bad one.
            if offset < end {
                waiting.push((variation, Some(last(&placed[..moves_before.saturating_sub(1)]))));
            } else if words_before(offset) == words_before(end) {
                waiting.push((variation, Some(last(&placed))));
            }
        }
    }
    tree.take_main_line_for_answer();
    if memchr::memmem::find(bytes, b"[%verdict ").is_some() {
        tree.read_verdict_commands();
    }
    Ok(tree)
}

/// A short cut for a line whose every word is one move, as nearly all are. Only a `game` needs the
/// index of each.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn add_plainly(
    tree: &mut Tree,
    parent: usize,
    words: &[Span],
    bytes: &[u8],
    mut game: Option<&mut ChessGame>,
    placed: &mut Vec<Placed>,
) -> bool {
    let mut line = tree.begin_line(parent);
    for word in words {
        let (name, state) = (&bytes[word.range()], line.next_state());
        let played = match &mut game {
            Some(game) => game.play_word_on(state, name),
            None => state.play_algebraic(name).ok(),
        };
        let Some(mv) = played else {
            line.discard();
            placed.clear();
            return false;
        };
        placed.push(Placed { offset: word.range().start, node: line.add(mv) });
    }
    line.keep();
    true
}

/// Adds the moves of a line as far as its first fault, and gives that.
#[cold]
fn add_carefully(
    tree: &mut Tree,
    mut parent: usize,
    words: &[Span],
    bytes: &[u8],
    options: &Options,
    placed: &mut Vec<Placed>,
) -> Option<Error> {
    let before = *tree.node(parent).and_then(Node::game).expect("the tree is of chess");
    let (played, fault) = play(words, before, bytes, options);
    for (offset, play) in played {
        parent = tree.add(parent, Some(play));
        placed.push(Placed { offset, node: parent });
    }
    fault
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
    line: &LineText<'_>,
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
        let text = as_text(word);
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
        let mut text = as_text(&bytes[span.clone()]);
        if memchr::memchr2(b'\n', b'\r', text.as_bytes()).is_some() {
            text = wrapping::unwrapped(&text.replace("\r\n", "\n").replace('\r', "\n")).into();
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
