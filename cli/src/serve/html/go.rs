//! The parts of a Go page.

use maud::{Markup, html};
use posname::Value;
use posname::go::Colour;
use posname::svg::Style;
use posname::tree::Verdict;

use super::moves;
use super::stage::{Parts, href};
use crate::serve::page::Page;
use crate::serve::study::{Mode, Outcome, Study, Trial};
use crate::serve::view::View;

pub(super) fn parts(page: &Page, study: &Study) -> Parts {
    let view = &page.view;
    let mut style = Style::default();
    (style.coordinates, style.caption) = (Some(true), false);
    let mut parts = match study.mode {
        Mode::Solving => solving(study, view, &style),
        Mode::Game | Mode::Solution => stepping(study, view, &style),
    };
    parts.game = "go";
    parts.panel = html! {
        (parts.panel)
        @if page.is_from_file {
            p.faint #lie { "The board lies as it was given. Its address may name it turned or mirrored." }
        }
    };
    parts
}

fn stepping(study: &Study, view: &View, style: &Style) -> Parts {
    let (node, is_solution) = (study.node(), study.mode == Mode::Solution);
    let has_moves = study.move_count() > 0;
    let hidden = View { at: None, shows_solution: false, ..view.clone() };
    let hide = html! { @if is_solution { a.button #hide href=(href(&hidden)) { "Hide" } } };
    Parts {
        svg: study.picture(is_solution).svg(style),
        controls: if has_moves {
            moves::stepper(study, view, hide)
        } else {
            html! {}
        },
        now: html! {
            h2 {
                @if node.parent().is_some() { "Move " (study.spot(node).ply) ": " (study.label(node).1) } @else { (task(study)) }
            }
            (moves::comment(study))
        },
        panel: html! {
            (moves::choices(study, view))
            (moves::score(study, view))
            @if !has_moves { p.faint { "No moves or solution came with it." } }
        },
        ..Parts::default()
    }
}

fn solving(study: &Study, view: &View, style: &Style) -> Parts {
    let node = study.node();
    let has_failed = node.parent().is_some() && node.verdict() == Verdict::Wrong;
    let is_open = node.next_positions().next().is_some() && !has_failed;
    let here = view.moved_to(study.spot(node));
    let picture = study.picture(false);
    let restart = View { at: None, tried: None, ..view.clone() };
    let solution = View { shows_solution: true, ..restart.clone() };
    Parts {
        svg: match is_open {
            true => picture.linked_svg(style, |point| {
                href(&View { tried: Some(point.into()), ..here.clone() })
            }),
            false => picture.svg(style),
        },
        controls: html! {
            nav.controls aria-label="Problem" {
                @if let Some(trial) = study.trial.as_ref().filter(|_| has_failed) {
                    a.button #back href=(href(&view.moved_to(trial.from))) { "Try again" }
                } @else {
                    a.button #back href=(href(&restart)) { "Start again" }
                }
                a.button #solution href=(href(&solution)) { "Show the solution" }
            }
        },
        now: html! {
            @match &study.trial {
                Some(trial) => { (told(study, trial)) }
                None => { h2 { (task(study)) } }
            }
            (moves::comment(study))
            @if is_open { p.faint { "Choose a point to try a move." } }
        },
        ..Parts::default()
    }
}

/// What the file says of a move that was tried.
fn told(study: &Study, Trial { point, outcome, .. }: &Trial) -> Markup {
    let is_over = study.node().next_positions().next().is_none();
    let (class, words) = match outcome {
        Outcome::Illegal(reason) => ("wrong", format!("cannot be played: {reason}")),
        Outcome::Unknown(_) => ("wrong", "is not in the solution".into()),
        Outcome::Known { verdict: Verdict::Wrong, .. } => ("wrong", "is wrong".into()),
        Outcome::Known { verdict: Verdict::Right, .. } if is_over => {
            ("right", "is right. Solved".into())
        }
        Outcome::Known { verdict: Verdict::Right, .. } => ("right", "is right".into()),
        Outcome::Known { .. } => ("", "is in the file, which does not say if it is right".into()),
    };
    html! {
        h2 #told class=(class) { (point) " " (words) "." }
        @if let Outcome::Known { reply: Some(reply), .. } = outcome {
            p #reply { "The reply is " (reply) "." }
        }
    }
}

/// Who plays, and to what end.
fn task(study: &Study) -> String {
    let mut task = String::from(match study.node().go_mover() {
        Some(Colour::Black) => "Black to play",
        Some(Colour::White) => "White to play",
        None => "Either side may be to play",
    });
    if let Value::Go(position) = study.node().value() {
        task.extend(
            position.turn.and_then(|turn| turn.goal).map(|it| format!(": {}", it.as_str())),
        );
        task.extend(position.turn.and_then(|turn| turn.ko).map(|_| ". A ko forbids the square"));
        task.extend(position.rules.map(|rules| format!(". Rules: {}", rules.as_str())));
    }
    task
}
