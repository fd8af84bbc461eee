//! The group that a game joins by its event.

/// `EVENT, YEAR` from PGN tags, or the event alone if no date gives a year.
pub(super) fn event_and_year(tags: &[(String, String)]) -> Option<String> {
    let tag = |name| {
        tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, text)| text.trim())
    };
    let event = tag("Event").filter(|event| !event.trim_matches(['?', '-', '*']).is_empty())?;
    let mut numbers = ["Date", "UTCDate", "EventDate"]
        .into_iter()
        .filter_map(tag)
        .flat_map(|date| date.split(|c: char| !c.is_ascii_digit()));
    let year = numbers.find(|digits| digits.len() == 4 && *digits != "0000");
    Some(year.map_or_else(|| event.into(), |year| format!("{event}, {year}")))
}
