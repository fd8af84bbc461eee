//! How the values of tags compare: as dates, numbers and Go ranks, and otherwise as text.

use std::cmp::Ordering;

/// A value in lower case, with what it may stand for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TagValue {
    pub(crate) text: String,
    number: Option<f64>,
    /// The year, month and day, as far as they are known. It is empty for anything but a date.
    date: Vec<u16>,
    rank: Option<i16>,
}

impl TagValue {
    pub(crate) fn new(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        Self { number, date: date(&text).unwrap_or_default(), rank: rank(&text), text }
    }

    /// How it lies to a bound that a user gave, unless it is of another kind or too vague to say. A
    /// bound such as `1990` equals every date in that year.
    pub(crate) fn compared_to(&self, bound: &Self) -> Option<Ordering> {
        if let (Some(own), Some(bound)) = (self.number, bound.number) {
            return own.partial_cmp(&bound);
        }
        if !self.date.is_empty() && !bound.date.is_empty() {
            let shared = self.date.len().min(bound.date.len());
            let order = self.date[..shared].cmp(&bound.date[..shared]);
            return (order.is_ne() || shared == bound.date.len()).then_some(order);
        }
        if let Some(bound) = bound.rank {
            return Some(self.rank?.cmp(&bound));
        }
        let is_text = bound.number.is_none() && bound.date.is_empty();
        is_text.then(|| alphanumeric_sort::compare_str(&self.text, &bound.text))
    }

    /// An order of all values, for sorting. A date stands by its year among the numbers.
    pub(crate) fn sort_order(&self, other: &Self) -> Ordering {
        let size = |it: &Self| {
            let year = it.date.first().map(|&year| year.into());
            it.number.or(year).or(it.rank.map(f64::from)).unwrap_or(f64::INFINITY)
        };
        (size(self).total_cmp(&size(other)))
            .then_with(|| self.date.cmp(&other.date))
            .then_with(|| alphanumeric_sort::compare_str(&self.text, &other.text))
    }
}

/// `1990.05.??`, `1990-05-06` or `1990`. Of SGF's several days, the first counts.
fn date(text: &str) -> Option<Vec<u16>> {
    let mut parts = text.split([',', ' ', 't']).next()?.split(['.', '-', '/']);
    let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
    let later = parts.take(2).map_while(|part| part.parse().ok().filter(|n| (1..=31).contains(n)));
    Some([year].into_iter().chain(later).collect())
}

/// `5k`, `3 dan` or `9p`, as a number that grows with strength.
fn rank(text: &str) -> Option<i16> {
    let (grade, kind) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let grade = i16::from(grade.parse::<u8>().ok()?);
    match kind.trim_matches([' ', '?', '*']) {
        "k" | "kyu" => Some(-grade),
        "d" | "dan" => Some(grade),
        "p" | "pro" => Some(100 + grade),
        _ => None,
    }
}
