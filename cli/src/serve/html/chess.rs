//! The parts of a chess page.

use maud::{Markup, html};
use posname::AddressAsGiven;
use posname::catalog::Verdict;
use posname::catalog::browse::Explored;
use posname::study::Study;
use posname::svg::Style;
use posname::write::{LegalMove, counted};

use super::stage::{Parts, href, stepper};
use super::{moves, parts};
use crate::serve::list::Paging;
use crate::serve::page::Page;
use crate::serve::subject::Details;
use crate::serve::url;
use crate::serve::view::View;

pub(super) fn parts(page: &Page, study: &Study, explored: &Explored, paging: Paging) -> Parts {
    let (view, mut style) = (&page.view, Style::default());
    style.from_black = view.from_black;
    let flipped = View { from_black: !view.from_black, ..view.clone() };
    let game = study.node().chess_game().expect("the study is of chess");
    let (address, legal) = (game.address(), LegalMove::all_after(&game));
    // A move that the game has stays in it, so that the later moves do. Another leads to its address.
    let onward = |legal: &LegalMove| match study.spot_after(&legal.san) {
        Some(spot) => href(&view.moved_to(spot)),
        None => format!(
            "/{address}/{}{}",
            legal.index,
            View { from_black: view.from_black, ..View::default() }.query()
        ),
    };
    Parts {
        game: "chess",
        svg: study.picture(false).svg(&style),
        controls: stepper(
            view,
            study.steps(),
            html! { a.button #flip href=(href(&flipped)) { "Flip" } },
        ),
        now: moves::now(study),
        panel: html! {
            (moves::score(study, view))
            h2 { "This position" }
            pre #fen tabindex="0" aria-label="FEN" role="group" { (game.end().fen()) }
            @if let Details::Position(verdict) = &page.subject.details && study.spot().ply == 0 {
                (can_it_arise(verdict))
            } @else {
                p.address #position { (parts::link(&game.end().position().address_as_given())) }
            }
            (continuations(explored, &legal, onward))
            @if !legal.is_empty() {
                h2 { "Legal moves" }
                p.faint { "The small number stands for the move in an address." }
            }
            ul.buttons #moves {
                @for legal in &legal {
                    li {
                        a.button href=(onward(legal)) rel="nofollow" title={ (legal.descriptive) ", " (legal.uci) }
                            { small { (legal.index) } " " (legal.san) }
                    }
                }
            }
            @if explored.count > 0 {
                h2 { @if explored.is_cut_short { "Over " } (counted(explored.count, "game")) " reached this position" }
                ul.rows #games { @for (row, ply) in &explored.games { (parts::row(row, Some(*ply))) } }
                (parts::pager(&view.query(), paging, !explored.is_cut_short))
            }
        },
        below: html! {},
    }
}

fn continuations(
    explored: &Explored,
    legal: &[LegalMove],
    onward: impl Fn(&LegalMove) -> String,
) -> Markup {
    let mut rows = explored.continuations.rows();
    rows.retain(|row| row.next.is_some());
    html! {
        @if !rows.is_empty() {
            h2 { "Played next" @if explored.is_cut_short { small { " in the first " (explored.count) " games" } } }
            table #continuations {
                tr { th { "Move" } th { "Games" } th { "White won" } th { "Drawn" } th { "Black won" } }
                @for row in &rows {
                    @if let Some(legal) = legal.iter().find(|legal| row.next.as_ref() == Some(&legal.san)) {
                        tr {
                            td { a.button href=(onward(legal)) { (legal.san) } }
                            @for count in [row.games, row.white, row.draws, row.black] { td { (count) } }
                        }
                    }
                }
            }
        }
    }
}

fn can_it_arise(verdict: &Verdict) -> Markup {
    html! {
        h2 { "Can it arise?" }
        p #verdict {
            @match verdict {
                Verdict::Reachable(game) => {
                    "Yes, by " a href={ (url::of(&game.address())) "?at=0" } { "a game of " (counted(game.steps().len(), "half-move")) } "."
                }
                Verdict::Unreachable(reason) => { "No: " (reason) "." }
                Verdict::Unknown => { "Unknown: a short search finds no game that reaches it, and nothing rules it out." }
            }
        }
    }
}
