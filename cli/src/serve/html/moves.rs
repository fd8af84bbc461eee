//! The moves of a chess or Go tree, to step through.

use maud::{Markup, html};
use posname::study::{Entry, Study};

use super::stage::href;
use crate::serve::limits;
use crate::serve::view::View;

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;

/// What is said of the position that is shown.
pub(super) fn now(study: &Study) -> Markup {
    html! {
        h2 class=[study.verdict().map(|verdict| verdict.as_str())] { (study.status()) }
        @for remark in study.remarks() { p.remark { (remark) } }
    }
}

/// The ways on from the position that is shown, and every move as a link with its comments.
pub(super) fn score(study: &Study, view: &View) -> Markup {
    let choices = Some(study.choices()).filter(|choices| choices.len() > 1).unwrap_or_default();
    let to = |spot| href(&view.moved_to(spot));
    html! {
        p.buttons #choices {
            @for next in choices { a.button href=(to(next.spot)) { (next.number) " " (next.name) } }
            @if let Some(spot) = study.way_back() { a.button #main-line href=(to(spot)) { "Back to the main line" } }
        }
        @if study.has_moves() {
            #played role="group" aria-label="Moves" {
                @for (depth, moves) in study.score(limits::LISTED_MOVES) {
                    p class={ "depth-" (depth.min(DEEPEST)) } {
                        @for Entry { spot, before, number, name, after, verdict, .. } in moves {
                            @if !before.is_empty() { span.comment { (before) } " " }
                            span.move {
                                @if !number.is_empty() { small { (number) } }
                                a href=(to(spot)) aria-current=[(spot == study.spot()).then_some("step")] { (name) }
                            }
                            " "
                            @if !after.is_empty() { span.comment { (after) } " " }
                            @if let Some(verdict) = verdict { b class=(verdict.as_str()) { (verdict.as_str()) } }
                        }
                    }
                }
            }
        }
    }
}
