//! The parts of the pages of burrs and their pieces.

use maud::{Markup, PreEscaped, html};
use posname::burr::{Instructions, Length, Outcome};
use posname::{AddressAsGiven, Spot, svg};

use super::parts::link;
use super::stage::{self, Parts, href};
use crate::serve::burr::{Solutions, Steps};
use crate::serve::page::Page;
use crate::serve::url;

/// The page of an assembly of which `taken` steps have been taken.
pub(super) fn assembly(page: &Page, steps: &Steps, all: &Instructions, taken: usize) -> Parts {
    let (view, last) = (&page.view, all.steps.len());
    let spot = |step: usize| Spot::new(step as u32, 0);
    let (previous, next) = (taken.checked_sub(1), Some(taken + 1).filter(|&next| next <= last));
    let targets = [previous.and(Some(0)), previous, next, next.and(Some(last))];
    let current = previous.map(|index| &all.steps[index]);
    let level = &steps.dotted_level;
    Parts {
        game: "burr",
        svg: match current {
            Some(step) => svg::instruction(&all.assembly, step),
            None => svg::render(&page.subject.value),
        },
        controls: stage::stepper(view, targets.map(|step| step.map(spot)), html! {}),
        now: html! {
            h2 {
                @match steps.disassembly.outcome() {
                    Outcome::Solution => { "Comes apart, at level " (level) }
                    Outcome::Partial => { "Comes partly apart, at level " (level) }
                    Outcome::Locked => { "Does not come apart" }
                }
            }
            @if let Some(step) = current { p #step { "Step " (taken) " of " (last) ": " (step) } }
        },
        panel: html! {
            ol #steps {
                @for (index, step) in all.steps.iter().enumerate() {
                    @let is_new_part = index > 0 && all.steps[index - 1].part() != step.part();
                    li {
                        a href=(href(&view.moved_to(spot(index + 1))))
                            aria-current=[(index + 1 == taken).then_some("step")] {
                            @if is_new_part { b { "With " (step.part()) ": " } }
                            (step)
                        }
                    }
                }
            }
            @for part in &all.locked_parts { p { "No moves separate " (part) "." } }
            (legend(all.assembly.length()))
            (about(page, steps))
        },
        below: html! {
            @if last > 0 {
                details #gallery {
                    summary { "A picture of every step" }
                    @for step in &all.steps {
                        figure.burr { (PreEscaped(svg::instruction(&all.assembly, step))) }
                    }
                }
            }
        },
    }
}

fn legend(length: Length) -> Markup {
    html! {
        h2 { "Legend" }
        p #legend {
            (bar_size(length)) " The pieces are numbered 1 to 6, and the first picture shows directions 1 to 3. "
            "In a step, the pieces that move are in full colour, and the red arrow is their way. "
            "The level counts the moves until a piece comes free, and after each dot until the next does."
        }
    }
}

fn bar_size(length: Length) -> String {
    format!("Each piece is cut from a bar of 2 × 2 × {} units.", length.get())
}

fn about(page: &Page, steps: &Steps) -> Markup {
    html! {
        h2 { "Pieces" }
        p.address #pieces {
            (link(&steps.pieces.address_as_given()))
            @if let Some(name) = &steps.design { "known as " (url::shown(name)) }
        }
        @if page.subject.page_address != page.subject.address {
            p.faint {
                "The burr is shown as it was given. Its address is that of "
                @if steps.is_mirrored { "its mirror image " } @else { "the same burr " }
                "in the standard orientation."
            }
        }
    }
}

pub(super) fn pieces(page: &Page, solutions: &Solutions, length: Length) -> Parts {
    Parts {
        game: "burr",
        svg: svg::render(&page.subject.value),
        now: html! { h2 { "Solutions" } },
        panel: html! {
            p {
                "Assemblies: " (solutions.assemblies) ". Those that come apart: " (solutions.count) ". "
                @if solutions.count > solutions.best.len() {
                    "These are the " (solutions.best.len()) " of the highest levels. "
                }
                (bar_size(length))
            }
            ul.rows #solutions {
                @for (solution, code) in &solutions.best {
                    li {
                        a href=(url::of(&solution.assembly.address_as_given())) {
                            "See the steps, at level " (solution.dotted_level)
                        }
                        " " small { "Apart-Code " code { (code) } }
                    }
                }
            }
        },
        ..Parts::default()
    }
}
