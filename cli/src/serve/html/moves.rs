//! The moves of a chess or Go tree, to step through.

use maud::{Markup, html};
use posname::tree::{Node, Verdict};

use super::stage::{self, href};
use crate::serve::limits;
use crate::serve::study::{Mode, Study};
use crate::serve::view::View;

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;

pub(super) fn stepper(study: &Study, view: &View, more: Markup) -> Markup {
    let node = study.node();
    let (previous, next) = (node.previous_position(), study.step_after(node));
    let (first, last) = (previous.map(|_| study.tree.root()), next.map(|it| study.end_after(it)));
    stage::stepper(view, [first, previous, next, last].map(|it| Some(study.spot(it?))), more)
}

/// The comment on the position that is shown.
pub(super) fn comment(study: &Study) -> Markup {
    let comment = study.node().prose();
    html! { @if !comment.is_empty() { p #comment { (comment) } } }
}

/// The ways on from the position that is shown, if there are several.
pub(super) fn choices(study: &Study, view: &View) -> Markup {
    let choices: Vec<_> = study.node().next_positions().collect();
    html! {
        @if choices.len() > 1 {
            ul.buttons #choices aria-label="Variations" {
                @for next in choices {
                    @let (number, name) = study.label(next);
                    li { a.button href=(href(&view.moved_to(study.spot(next)))) { (number) " " (name) } }
                }
            }
        }
    }
}

/// Every move as a link, with the variations and comments.
pub(super) fn score(study: &Study, view: &View) -> Markup {
    let paragraphs = match study.move_count() {
        0 => return html! {},
        1..limits::LISTED_MOVES => {
            study.tree.paragraphs().into_iter().map(|it| (it.depth, it.moves)).collect()
        }
        _ => vec![(0, moves_nearby(study))],
    };
    html! {
        #played role="group" aria-label="Moves" {
            @for (depth, moves) in paragraphs {
                p class={ "depth-" (depth.min(DEEPEST)) } {
                    @for (place, node) in moves.into_iter().enumerate() {
                        (played(study, view, node, place == 0))
                    }
                }
            }
        }
    }
}

/// As many moves of the current line as a page lists.
fn moves_nearby(study: &Study) -> Vec<Node<'_>> {
    let end = study.end_after(study.node());
    let mut line: Vec<_> = std::iter::successors(Some(end), |it| it.previous_position()).collect();
    line.pop();
    let first = (study.spot(study.node()).ply as usize).saturating_sub(limits::LISTED_MOVES / 2);
    line.into_iter().rev().skip(first).take(limits::LISTED_MOVES).collect()
}

fn played(study: &Study, view: &View, node: Node<'_>, opens_paragraph: bool) -> Markup {
    let ((number, name), comment, verdict) = (study.label(node), node.prose(), node.verdict());
    let follows_comment = || node.previous_position().is_some_and(|it| !it.prose().is_empty());
    let has_number = opens_paragraph || number.ends_with('.') || follows_comment();
    let is_judged = study.mode == Mode::Solution && node.next_positions().next().is_none();
    html! {
        span.move {
            @if has_number { small { (number) } }
            a href=(href(&view.moved_to(study.spot(node)))) aria-current=[(node == study.node()).then_some("step")]
                { (name) }
        }
        " "
        @if !comment.is_empty() { span.comment { (comment) } " " }
        @if is_judged && verdict != Verdict::Unmarked {
            b class=(verdict.as_str()) { (verdict.as_str()) }
        }
    }
}
