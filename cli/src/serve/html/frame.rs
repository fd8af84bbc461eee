//! What every page has around its own part.

use maud::{DOCTYPE, Markup, html};

pub(in crate::serve) const STYLE_URL: &str = "/_style.css";
pub(in crate::serve) const SCRIPT_URL: &str = "/_steps.js";

/// `pasted` is the text to put in the box.
pub(super) fn frame(title: &str, head: Markup, pasted: &str, body: Markup) -> String {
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
                        textarea name="q" rows=(pasted.lines().count().clamp(1, 8)) required
                            spellcheck="false" aria-label="Text to open"
                            placeholder="Paste or type"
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
