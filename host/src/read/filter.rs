//! Choosing items by their tags, before they are played.

use std::cmp::Ordering;
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::record::Record;
use crate::Error;
use crate::model::tag_value::TagValue;
use crate::model::tags::{NamedTags, is_known};

/// A test of one tag, such as `Rating>=1500` or `White~carlsen`.
///
/// The signs are `=`, `!=`, `<`, `<=`, `>`, `>=` and `~` for "contains". Case never matters. Numbers,
/// dates and Go ranks compare as such, and other text in natural order.
///
/// ```
/// use posname::read::{Condition, Inputs};
///
/// let recent: Condition = "Date>=2017".parse()?;
/// assert!(recent.holds_for(Some("2017.01.05")) && !recent.holds_for(None));
/// let inputs = Inputs::default().only([recent]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    tag: String,
    test: Test,
    bound: TagValue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Test {
    Equal,
    Unequal,
    Contains,
    /// It holds for any of these orders.
    Order(&'static [Ordering]),
}

/// A sign comes before any shorter one that it begins with.
const SIGNS: [(&str, Test); 8] = [
    ("==", Test::Equal),
    ("=", Test::Equal),
    ("!=", Test::Unequal),
    ("~", Test::Contains),
    ("<=", Test::Order(&[Ordering::Less, Ordering::Equal])),
    ("<", Test::Order(&[Ordering::Less])),
    (">=", Test::Order(&[Ordering::Greater, Ordering::Equal])),
    (">", Test::Order(&[Ordering::Greater])),
];
const SIGN_CHARACTERS: [char; 5] = ['=', '!', '~', '<', '>'];

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let at = text.find(SIGN_CHARACTERS).unwrap_or(text.len());
        let (tag, rest) = (text[..at].trim(), &text[at..]);
        let signed = SIGNS.iter().find_map(|&(sign, test)| Some((test, rest.strip_prefix(sign)?)));
        match signed {
            Some((test, bound)) if !tag.is_empty() && !bound.starts_with(SIGN_CHARACTERS) => {
                Ok(Self { tag: tag.into(), test, bound: TagValue::new(unquoted(bound.trim())) })
            }
            _ => Err(Error::malformed(
                "a condition is a tag, one of = != < <= > >= ~, and a value, in quotes: 'Rating>=1500'",
                at,
            )),
        }
    }
}

fn unquoted(text: &str) -> &str {
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(text)
}

impl Condition {
    /// Whether it holds for this value of its tag. A tag that is missing, or only says that it is not
    /// known, equals the empty text and is neither less nor more than anything.
    pub fn holds_for(&self, value: Option<&str>) -> bool {
        let (value, bound) = (TagValue::new(value.unwrap_or("")), &self.bound);
        let order = || value.compared_to(bound).filter(|_| is_known(&value.text));
        let is_equal = || {
            value.text == bound.text
                || order() == Some(Ordering::Equal)
                || (bound.text.is_empty() && !is_known(&value.text))
        };
        match self.test {
            Test::Equal => is_equal(),
            Test::Unequal => !is_equal(),
            Test::Contains => value.text.contains(&bound.text),
            Test::Order(orders) => order().is_some_and(|order| orders.contains(&order)),
        }
    }
}

/// All the conditions of one run.
#[derive(Debug, Default)]
pub(super) struct Filter {
    conditions: Vec<Condition>,
    tags: NamedTags,
    has_refused: AtomicBool,
    has_admitted: AtomicBool,
}

impl Filter {
    pub(super) fn new(conditions: Vec<Condition>) -> Self {
        let tags = NamedTags::new(conditions.iter().map(|it| &it.tag));
        Self { conditions, tags, ..Self::default() }
    }

    /// A record that could not be framed has no tags to judge, and its error must be heard.
    #[inline]
    pub(super) fn admits(&self, record: &Record) -> bool {
        self.conditions.is_empty() || record.is_unframed() || self.judge(record)
    }

    pub(super) fn has_conditions(&self) -> bool {
        !self.conditions.is_empty()
    }

    fn judge(&self, record: &Record) -> bool {
        let tags = record.tags_and_file();
        let mut tests = self.conditions.iter().zip(self.tags.values(&tags));
        let is_admitted = tests.all(|(condition, value)| condition.holds_for(value));
        let has_happened = if is_admitted { &self.has_admitted } else { &self.has_refused };
        if !has_happened.load(Relaxed) {
            has_happened.store(true, Relaxed);
        }
        is_admitted
    }

    pub(super) fn has_refused_all(&self) -> bool {
        self.has_refused.load(Relaxed) && !self.has_admitted.load(Relaxed)
    }

    pub(super) fn unseen_tags(&self) -> impl Iterator<Item = &str> {
        let has_judged = self.has_refused.load(Relaxed) || self.has_admitted.load(Relaxed);
        self.tags.unseen().filter(move |_| has_judged)
    }
}
