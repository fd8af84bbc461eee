//! The picture with its controls, and the panel beside them.

use maud::{Markup, PreEscaped, html};
use posname::Spot;

use crate::serve::view::View;

/// The parts of an address's page that differ from game to game.
#[derive(Default)]
pub(super) struct Parts {
    /// The class of the picture, for the style sheet.
    pub(super) game: &'static str,
    pub(super) svg: String,
    pub(super) controls: Markup,
    /// What is said of the position that is shown. A screen reader hears it after each step.
    pub(super) now: Markup,
    pub(super) panel: Markup,
    /// What needs the whole width of the page.
    pub(super) below: Markup,
}

pub(super) fn stage(parts: &Parts) -> Markup {
    html! {
        #stage {
            #board class=(parts.game) {
                #picture { figure { (PreEscaped(&parts.svg)) } (parts.controls) }
                #now tabindex="0" role="group" aria-label="This step" { (parts.now) }
            }
            #panel { (parts.panel) }
        }
        (parts.below)
    }
}

/// A link to another view of this page. Without a script, it opens with the board at the top.
pub(super) fn href(view: &View) -> String {
    let query = view.query();
    format!("{}#stage", if query.is_empty() { "?" } else { &query })
}

/// First, previous, next and last, each of which may lead nowhere, and then `more`.
pub(super) fn stepper(view: &View, targets: [Option<Spot>; 4], more: Markup) -> Markup {
    const BUTTONS: [(&str, &str, &str); 4] = [
        ("first", "First", "«"),
        ("previous", "Previous", "‹"),
        ("next", "Next", "›"),
        ("last", "Last", "»"),
    ];
    html! {
        nav.controls aria-label="Steps" {
            @for ((id, label, sign), target) in BUTTONS.into_iter().zip(targets) {
                @if let Some(spot) = target {
                    a.button.sign id=(id) href=(href(&view.moved_to(spot))) aria-label=(label) title=(label) { (sign) }
                } @else {
                    a.button.sign id=(id) role="link" aria-disabled="true" aria-label=(label) { (sign) }
                }
            }
            (more)
        }
    }
}
