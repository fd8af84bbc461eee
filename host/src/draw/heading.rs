//! What an item is called by its tags.

/// The tags by which people know a game or a problem, whether they came from PGN, SGF or a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// Both players, the one who moves first before the other, or else the item's own name.
    pub title: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The date, as far as it is known.
    pub date: Option<String>,
    /// The result as it was written.
    pub result: Option<String>,
}

impl Heading {
    /// The heading that an item's tags give.
    pub fn of(tags: &[(String, String)]) -> Self {
        let tag = |names: &[&str]| names.iter().find_map(|name| known_tag(tags, name));
        let title = match (tag(&["White", "PB"]), tag(&["Black", "PW"])) {
            (None, None) => tag(&["GN", "name", "title", "id", "PuzzleId"]).map(String::from),
            (first, second) => {
                Some(format!("{} – {}", first.unwrap_or("?"), second.unwrap_or("?")))
            }
        };
        Self {
            title,
            event: tag(&["Event", "EV"]).map(String::from),
            date: tag(&["Date", "UTCDate", "DT"]).map(|it| it.trim_end_matches(['?', '.']).into()),
            result: tag(&["Result", "RE"]).map(String::from),
        }
    }

    /// The event, the date and the result, in one line that may be empty.
    pub fn details(&self) -> String {
        let parts = [&self.event, &self.date, &self.result];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · ")
    }
}

/// PGN fills the tags that it does not know with `?` or `*`.
fn known_tag<'a>(tags: &'a [(String, String)], wanted: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
    Some(value.trim()).filter(|value| !value.trim_matches(['?', '.', '*']).is_empty())
}

/// A comment without the commands, such as `[%clk 0:03:00]`, that programs leave in PGN.
pub fn prose(comment: &str) -> String {
    let (mut prose, mut rest) = (String::new(), comment);
    while let Some((before, command)) = rest.split_once("[%")
        && let Some((_, after)) = command.split_once(']')
    {
        prose += before;
        rest = after;
    }
    prose += rest;
    prose.trim().into()
}
