//! What every page has around its own part.

use maud::{DOCTYPE, Markup, html};

pub(in crate::serve) const STYLE_URL: &str = "/_style.css";
pub(in crate::serve) const SCRIPT_URL: &str = "/_steps.js";

/// `pasted` is the text to put in the box.
pub(super) fn frame(title: &str, head: Markup, pasted: &str, body: Markup) -> String {
    // For browsers that cannot size a box to its text. A phone has about 30 characters in a line.
    let rows: usize = pasted.lines().map(|line| 1 + line.len() / 30).sum();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · posname" }
                link rel="stylesheet" href=(STYLE_URL);
                link rel="icon" href="data:,";
                script src=(SCRIPT_URL) defer {}
                (head)
            }
            body {
                header {
                    a href="/" { "posname" }
                    form method="post" action="/" {
                        // A browser drops one line end here, which must not be the user's.
                        textarea name="q" rows=(rows.clamp(1, 12)) required
                            spellcheck="false" aria-label="Text to open or to search for"
                            placeholder="Search or paste"
                            { @if !pasted.is_empty() { "\n" (pasted) } }
                        button { "Open" }
                    }
                }
                main { (body) }
            }
        }
    };
    page.into_string()
}
