//! The parts of a Go page.

use maud::html;
use posname::study::{Mode, Study};
use posname::svg::Style;

use super::moves;
use super::stage::{Parts, href, stepper};
use crate::serve::page::Page;
use crate::serve::view::View;

pub(super) fn parts(page: &Page, study: &Study) -> Parts {
    let (view, picture, mut style) = (&page.view, study.picture(false), Style::default());
    (style.coordinates, style.caption) = (Some(true), false);
    let here = view.moved_to(study.spot());
    let start =
        |shows_solution| href(&View { at: None, tried: None, shows_solution, ..view.clone() });
    Parts {
        game: "go",
        svg: match study.is_open() {
            true => picture.linked_svg(&style, |point| {
                href(&View { tried: Some(point.into()), ..here.clone() })
            }),
            false => picture.svg(&style),
        },
        controls: match study.mode() {
            Mode::Solving => html! {
                nav.controls aria-label="Problem" {
                    @match study.retry() {
                        Some(spot) => a.button #back href=(href(&view.moved_to(spot))) { "Try again" },
                        None => a.button #back href=(start(false)) { "Start again" },
                    }
                    a.button #solution href=(start(true)) { "Show the solution" }
                }
            },
            Mode::Solution => stepper(
                view,
                study.steps(),
                html! { a.button #hide href=(start(false)) { "Hide" } },
            ),
            Mode::Game if study.has_moves() => stepper(view, study.steps(), html! {}),
            Mode::Game => html! {},
        },
        now: moves::now(study),
        panel: html! {
            #sides { @for line in study.go_sides() { p { (line) } } }
            @if study.is_open() { p.faint { "Choose a point to try a move." } }
            @if study.mode() != Mode::Solving { (moves::score(study, view)) }
            @if !study.has_moves() { p.faint { "No moves or solution came with it." } }
            @if page.origin.tree.is_some() {
                p.faint #lie { "The board lies as it was given. Its address may name it turned or mirrored." }
            }
        },
        below: html! {},
    }
}
