//! The parts of the pages of burrs and their pieces.

use maud::{Markup, PreEscaped, html};
use posname::burr::{Instructions, Length, Order, Outcome, Piece};
use posname::{AddressAsGiven, Spot, Value, svg};

use super::parts::link;
use super::stage::{Parts, href, stepper};
use crate::serve::burr::{Solutions, Steps};
use crate::serve::page::{Page, Stage};
use crate::serve::subject::Details;
use crate::serve::url;
use crate::serve::view::View;

pub(super) fn parts(page: &Page) -> Parts {
    let mut parts = match (&page.stage, &page.subject.value) {
        (Stage::Burr(instructions, taken), _) => stepping(page, instructions, *taken),
        (_, value) => Parts {
            svg: svg::render(value),
            now: html! { h2 { "These pieces cannot be put together" } },
            below: html! { @if let Value::Pieces(set) = value { (plans(set.pieces(), set.length())) } },
            ..Parts::default()
        },
    };
    parts.game = "burr";
    parts.panel = html! {
        (parts.panel)
        @match &page.subject.details {
            Details::Assembly(steps) => (about(page, steps)),
            Details::Pieces(found) => { (solutions(found)) (other_lengths(&page.subject.address)) },
            _ => {}
        }
    };
    parts
}

fn stepping(page: &Page, all: &Instructions, taken: usize) -> Parts {
    let (view, last, is_together) = (&page.view, all.steps.len(), all.order == Order::PutTogether);
    let spot = |step: usize| Spot::new(step as u32, 0);
    let (previous, next) = (taken.checked_sub(1), Some(taken + 1).filter(|&next| next <= last));
    let targets = [previous.and(Some(0)), previous, next, next.and(Some(last))];
    let current = previous.map(|index| &all.steps[index]);
    let other_way = href(&View { at: None, is_together: Some(!is_together), ..view.clone() });
    Parts {
        svg: match current {
            Some(step) => svg::instruction(&all.assembly, step),
            None if is_together => svg::loose_pieces(&all.assembly),
            None => svg::closed_burr(&all.assembly),
        },
        controls: stepper(view, targets.map(|step| step.map(spot)), html! {}),
        now: html! {
            h2 { @if is_together { "Putting it together" } @else { "Taking it apart" } }
            @match current {
                Some(step) => p #step { "Step " (taken) " of " (last) ": " (step) },
                None if is_together => p #step { "Lay out the pieces as they go in." },
                None => {}
            }
        },
        panel: html! {
            ol #steps {
                @for (index, step) in all.steps.iter().enumerate() {
                    @let is_new_part = index == 0 || all.steps[index - 1].part() != step.part();
                    li {
                        a href=(href(&view.moved_to(spot(index + 1)))) aria-current=[(index + 1 == taken).then_some("step")] {
                            (index + 1) ". " @if is_new_part { b { "With " (step.part()) ": " } } (step)
                        }
                    }
                }
            }
            @for part in &all.locked_parts { p { "No moves separate " (part) "." } }
            @if all.locked_parts.is_empty() {
                a.button #order href=(other_way) { @if is_together { "Take it apart" } @else { "Put it together" } }
            }
            p.faint #legend {
                "In a step, the pieces that move are in full colour, and the red arrow is their way. The closed burr "
                "shows directions 1 to 3. A level counts the moves until a piece comes free, and after each dot until the next does."
            }
        },
        below: html! {
            (plans(all.assembly.pieces(), all.assembly.length()))
            details #gallery {
                summary { "A picture of every step" }
                figure { (PreEscaped(svg::closed_burr(&all.assembly))) }
                @for (index, step) in all.steps.iter().enumerate() {
                    figure { figcaption { "Step " (index + 1) } (PreEscaped(svg::instruction(&all.assembly, step))) }
                }
            }
        },
        ..Parts::default()
    }
}

fn plans(pieces: [Piece; 6], length: Length) -> Markup {
    html! {
        h2 { "Cutting the pieces" }
        p #cutting {
            "Each is cut from a bar of 2 × 2 × " (length.get()) " units. Under it are the six middle units of its two layers, seen "
            "from above: “top” is the upper layer, and “bottom” the one that it rests on. Cut away the white squares."
        }
        #plans {
            @for (index, piece) in pieces.into_iter().enumerate() {
                figure { figcaption { "Piece " (index + 1) } (PreEscaped(svg::piece(piece, length))) }
            }
        }
    }
}

fn about(page: &Page, steps: &Steps) -> Markup {
    html! {
        h2 #outcome {
            @match steps.disassembly.outcome() {
                Outcome::Solution => { "Comes apart, at level " (steps.dotted_level) }
                Outcome::Partial => { "Comes partly apart, at level " (steps.dotted_level) }
                Outcome::Locked => { "Does not come apart" }
            }
        }
        p.address #pieces { "Its pieces are " (link(&steps.pieces.address_as_given())) }
        @if matches!(&page.subject.value, Value::Assembly(it) if it.address_as_given() != page.subject.address) {
            p.faint {
                "The burr is shown as it was given. Its address is that of "
                @if steps.is_mirrored { "its mirror image " } @else { "the same burr " }
                "in the standard orientation."
            }
        }
    }
}

fn other_lengths(address: &str) -> Markup {
    let (pieces, length) = address.split_once('.').unwrap_or((address, "6"));
    html! {
        p { "These pieces are " (length) " units long. At another length they may go together otherwise:" }
        p.buttons #lengths {
            @for other in ["6", "8", "10", "12"].into_iter().filter(|&other| other != length) {
                a.button href={ (url::of(pieces)) "." (other) } { "Length " (other) }
            }
        }
    }
}

fn solutions(solutions: &Solutions) -> Markup {
    html! {
        h2 { "Solutions" }
        p {
            "Assemblies: " (solutions.assemblies) ". Those that come apart: " (solutions.count) ". "
            @if solutions.count > solutions.best.len() { "These are the " (solutions.best.len()) " of the highest levels. " }
            @if solutions.count > 1 { "The steps above are those of the first." }
        }
        details open[solutions.count < 6] hidden[solutions.count == 0] {
            summary { "Each solution" }
            ul.rows #solutions {
                @for (solution, code) in &solutions.best {
                    @let url = url::of(&solution.assembly.address_as_given()) + "?order=together";
                    li { a href=(url) { "Level " (solution.dotted_level) } " " small { "Apart-Code " code { (code) } } }
                }
            }
        }
    }
}
