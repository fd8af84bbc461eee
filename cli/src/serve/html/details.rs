//! The part of a page that stands beside the picture.

use maud::{Markup, html};
use posname::AddressAsGiven;
use posname::burr::{Group, Outcome};
use posname::catalog::Verdict;

use super::link;
use crate::serve::burr::{Solutions, Steps};
use crate::serve::chess::Play;
use crate::serve::subject::{Details, Subject};
use crate::serve::url;

pub(super) fn of(subject: &Subject) -> Markup {
    match &subject.details {
        Details::None => html! {},
        Details::Chess(play) => chess(play),
        Details::Assembly(steps) => assembly(steps, subject.page_address != subject.address),
        Details::Pieces(solutions) => pieces(solutions),
    }
}

fn chess(play: &Play) -> Markup {
    html! {
        h2 { (play.status()) }
        // The legal moves come first, so that they stay in place as the game grows.
        ul #moves {
            @for (address, legal) in &play.legal {
                li {
                    a href=(url::of(address)) rel="nofollow"
                        title={ (legal.descriptive) ", " (legal.uci) }
                        { small { (legal.index) } " " (legal.san) }
                }
            }
        }
        @if !play.played.is_empty() {
            h2 { "Moves played" }
            p #played {
                a href=(url::of(&play.start)) { "Start" }
                @for played in &play.played {
                    " "
                    span {
                        @if let Some(number) = &played.number { (number) " " }
                        a href=[played.address.as_deref().map(url::of)] { (played.san) }
                    }
                }
            }
        }
        @if let Some(verdict) = &play.verdict {
            h2 { "Can it arise?" }
            p #verdict {
                @match verdict {
                    Verdict::Reachable(game) => { "Yes, by " (link(&game.address())) }
                    Verdict::Unreachable(reason) => { "No: " (reason) "." }
                    Verdict::Unknown => { "Unknown: no game in the catalogue reaches it, and nothing rules it out." }
                }
            }
        } @else {
            h2 { "Position" }
            p #position { (link(&play.position.address_as_given())) }
        }
    }
}

fn assembly(steps: &Steps, is_turned: bool) -> Markup {
    let disassembly = &steps.disassembly;
    let level = disassembly.level();
    let parts =
        std::iter::once(None).chain(disassembly.steps().iter().map(|step| Some(step.part())));
    let is_new_part = |before: Option<Group>, part| before.is_some_and(|before| before != part);
    html! {
        @if is_turned {
            p {
                "The burr is shown as it was given. Its address is that of "
                @if steps.is_mirrored { "its mirror image " } @else { "the same burr " }
                "in the standard orientation."
            }
        }
        h2 { "Pieces" }
        p #pieces {
            (link(&steps.pieces.address_as_given()))
            @if let Some(name) = &steps.design { ", known as " (name) }
        }
        h2 {
            @match disassembly.outcome() {
                Outcome::Solution => { "Comes apart, at level " (level) }
                Outcome::Partial => { "Comes partly apart, at level " (level) }
                Outcome::Locked => { "Does not come apart" }
            }
        }
        ol #steps {
            @for (step, before) in disassembly.steps().iter().zip(parts) {
                li {
                    @if is_new_part(before, step.part()) { b { "With " (step.part()) ": " } }
                    (step)
                }
            }
        }
        @for part in disassembly.locked_parts() { p { "No moves separate " (part) "." } }
    }
}

fn pieces(solutions: &Solutions) -> Markup {
    html! {
        h2 { "Solutions" }
        p {
            "Assemblies: " (solutions.assemblies) ". Those that come apart: " (solutions.count) "."
            @if solutions.count > solutions.best.len() {
                " These are the " (solutions.best.len()) " of the highest levels."
            }
        }
        @if !solutions.best.is_empty() {
            table #solutions {
                tr { th { "Level" } th { "Assembly and Apart-Code" } }
                @for (assembly, level, code) in &solutions.best {
                    tr { td { (level) } td { (link(&assembly.address_as_given())) br; code { (code) } } }
                }
            }
        }
    }
}
