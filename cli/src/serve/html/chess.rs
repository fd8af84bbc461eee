//! The parts of a chess page.

use maud::{Markup, html};
use posname::AddressAsGiven;
use posname::catalog::Verdict;
use posname::catalog::browse::Explored;
use posname::svg::Style;
use posname::write::counted;

use super::stage::{Parts, href};
use super::{moves, parts};
use crate::serve::page::Page;
use crate::serve::study::Study;
use crate::serve::subject::Details;
use crate::serve::view::View;
use crate::serve::{chess, url};

pub(super) fn parts(page: &Page, study: &Study, play: &chess::Play, explored: &Explored) -> Parts {
    let (view, node) = (&page.view, study.node());
    let (number, name) = study.label(node);
    let mut style = Style::default();
    style.from_black = view.from_black;
    let flipped = View { from_black: !view.from_black, ..view.clone() };
    let flip = html! { a.button #flip href=(href(&flipped)) { "Flip" } };
    let onward = Onward { study, view };
    Parts {
        game: "chess",
        svg: study.picture(false).svg(&style),
        controls: moves::stepper(study, view, flip),
        now: html! {
            h2 {
                (play.status())
                @if node.parent().is_some() { small { " after " (number) " " (name) } }
            }
            (moves::comment(study))
        },
        panel: html! {
            (moves::choices(study, view))
            (moves::score(study, view))
            (continuations(explored, play, &onward))
            @if !play.legal.is_empty() { h2 { "Legal moves" } }
            ul.buttons #moves {
                @for (address, legal) in &play.legal {
                    li {
                        a.button href=(onward.href(address, &legal.san)) rel="nofollow"
                            title={ (legal.descriptive) ", " (legal.uci) }
                            { small { (legal.index) } " " (legal.san) }
                    }
                }
            }
            (games(explored))
            (position(page, play))
        },
        below: html! {},
    }
}

/// Where moves lead from the position that is shown.
struct Onward<'a> {
    study: &'a Study,
    view: &'a View,
}

impl Onward<'_> {
    /// A move that the game has stays in it, so that the later moves do. Another leads to its address.
    fn href(&self, address: &str, san: &str) -> String {
        for next in self.study.node().next_positions() {
            if next.move_name().is_some_and(|name| name == san) {
                return href(&self.view.moved_to(self.study.spot(next)));
            }
        }
        url::of(address) + &View { from_black: self.view.from_black, ..View::default() }.query()
    }
}

fn continuations(explored: &Explored, play: &chess::Play, onward: &Onward<'_>) -> Markup {
    let legal = |san: &String| play.legal.iter().find(|(_, legal)| legal.san == *san);
    let mut rows = explored.continuations.rows();
    rows.retain(|row| row.next.is_some());
    html! {
        @if !rows.is_empty() {
            h2 { "Played next" @if explored.is_cut_short { small { " in the first " (explored.count) " games" } } }
            table #continuations {
                tr { th { "Move" } th { "Games" } th { "White won" } th { "Drawn" } th { "Black won" } }
                @for next in &rows {
                    @if let Some((address, legal)) = next.next.as_ref().and_then(legal) {
                        tr {
                            td { a.button href=(onward.href(address, &legal.san)) { (legal.san) } }
                            td { (next.games) }
                            @for count in [next.white, next.draws, next.black] { td { (count) } }
                        }
                    }
                }
            }
        }
    }
}

fn games(explored: &Explored) -> Markup {
    html! {
        @if explored.count > 0 {
            h2 {
                @if explored.is_cut_short { "Over " }
                (counted(explored.count, "game")) " reached this position"
                @if explored.count > explored.games.len() { small { " of which these are the first" } }
            }
            ul.rows #games { @for (row, ply) in &explored.games { (parts::imported(row, Some(*ply))) } }
        }
    }
}

fn position(page: &Page, play: &chess::Play) -> Markup {
    let verdict = match &page.subject.details {
        Details::Chess(whole) => whole.verdict.as_ref(),
        _ => None,
    };
    html! {
        @if let Some(verdict) = verdict {
            h2 { "Can it arise?" }
            p #verdict {
                @match verdict {
                    Verdict::Reachable(game) => { "Yes, by " (parts::link(&game.address())) }
                    Verdict::Unreachable(reason) => { "No: " (reason) "." }
                    Verdict::Unknown => { "Unknown: neither the catalogue nor a short search has a game that reaches it, and nothing rules it out." }
                }
            }
        } @else {
            h2 { "This position" }
            p.address #position { (parts::link(&play.position.address_as_given())) }
        }
    }
}
