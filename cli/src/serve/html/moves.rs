//! The moves of a chess or Go tree, to step through.

use maud::{Markup, html};
use posname::tree::Verdict;

use super::stage::{self, href};
use crate::serve::limits;
use crate::serve::score::{Paragraph, START};
use crate::serve::study::{Mode, Study};
use crate::serve::view::View;

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;

pub(super) fn stepper(study: &Study, view: &View, more: Markup) -> Markup {
    let Study { score, current, .. } = study;
    let previous = study.stop().previous;
    let (next, last) = match study.mode {
        Mode::Game => (study.stop().next.first().copied(), score.end_after(*current)),
        _ => (score.best_after(*current), score.best_end_after(*current)),
    };
    let targets = [previous.and(Some(START)), previous, next, next.and(Some(last))];
    stage::stepper(view, targets.map(|stop| Some(score.stops[stop?].spot)), more)
}

/// The comment on the position that is shown.
pub(super) fn comment(study: &Study) -> Markup {
    let comment = &study.stop().comment;
    html! { @if !comment.is_empty() { p #comment { (comment) } } }
}

/// The ways on from the position that is shown, if there are several.
pub(super) fn choices(study: &Study, view: &View) -> Markup {
    html! {
        @if study.stop().next.len() > 1 {
            ul.buttons #choices aria-label="Variations" {
                @for &next in &study.stop().next {
                    @let stop = &study.score.stops[next];
                    li { a.button href=(href(&view.moved_to(stop.spot))) { (stop.number) " " (stop.name) } }
                }
            }
        }
    }
}

/// Every move as a link, with the variations and comments.
pub(super) fn score(study: &Study, view: &View) -> Markup {
    let Study { score, current, .. } = study;
    let paragraphs = match score.stops.len() {
        1 => return html! {},
        2..=limits::LISTED_MOVES => score.paragraphs(),
        _ => {
            let line = score.path(score.end_after(*current));
            let first = (study.stop().spot.ply as usize).saturating_sub(limits::LISTED_MOVES / 2);
            let stops = line.into_iter().skip(first).take(limits::LISTED_MOVES).collect();
            vec![Paragraph { depth: 0, stops }]
        }
    };
    html! {
        #played role="group" aria-label="Moves" {
            @for Paragraph { depth, stops } in &paragraphs {
                p class={ "depth-" (depth.min(&DEEPEST)) } {
                    @for (place, &stop) in stops.iter().enumerate() {
                        (played(study, view, stop, place == 0))
                    }
                }
            }
        }
    }
}

fn played(study: &Study, view: &View, index: usize, opens_paragraph: bool) -> Markup {
    let stops = &study.score.stops;
    let stop = &stops[index];
    let follows_comment = stop.previous.is_some_and(|it| !stops[it].comment.is_empty());
    let has_number = opens_paragraph || follows_comment || stop.number.ends_with('.');
    let is_judged = study.mode == Mode::Solution && stop.next.is_empty();
    html! {
        span.move {
            @if has_number { small { (stop.number) } }
            a href=(href(&view.moved_to(stop.spot))) aria-current=[(index == study.current).then_some("step")]
                { (stop.name) }
        }
        " "
        @if !stop.comment.is_empty() { span.comment { (stop.comment) } " " }
        @if is_judged && stop.verdict != Verdict::Unmarked {
            b class=(stop.verdict.as_str()) { (stop.verdict.as_str()) }
        }
    }
}
