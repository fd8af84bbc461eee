//! What may be a name, how names are compared, and how they stand in an address.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::text::quoted;
use crate::{Error, ErrorKind, Options};

/// The most characters in a name.
pub const MAX_NAME_CHARS: usize = 256;

const KEPT_BACK: [&str; 12] = [
    "go", "chess", "burr", "first", "last", "chess960", "variant", "shogi", "xiangqi", "draughts",
    ".", "..",
];

/// A name as it is shown, and as it is compared.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) shown: String,
    pub(crate) folded: String,
}

impl Label {
    /// A name that is about to be given.
    pub(crate) fn new(text: &str) -> Result<Self, Error> {
        let label = Self::stored(text)?;
        let folded = label.folded.as_str();
        let reason = if KEPT_BACK.contains(&folded) {
            "the word is kept back"
        } else if folded.starts_with('_') {
            "names that begin with _ are kept back"
        } else if folded.starts_with('#') {
            "a line that begins with # is a remark"
        } else if is_number(folded) {
            "digits alone are a mark"
        } else if reads_by_itself(&label.shown) || reads_by_itself(folded) {
            "it reads as moves, a position or a code"
        } else {
            return Ok(label);
        };
        Err(refusal(text, reason))
    }

    /// A name that was given before, and stays whatever today's readers make of it.
    pub(crate) fn stored(text: &str) -> Result<Self, Error> {
        if text.trim().chars().nth(MAX_NAME_CHARS).is_some() {
            return Err(Error::limit("the length of this name", MAX_NAME_CHARS));
        }
        let shown = text.trim().replace(|c: char| c.is_whitespace() && c.is_control(), " ");
        if shown.contains(char::is_control) {
            return Err(refusal(text, "it has a control character"));
        }
        let folded = fold(&shown);
        if folded.is_empty() {
            return Err(refusal(text, "it is empty"));
        }
        Ok(Self { shown, folded })
    }
}

fn refusal(text: &str, reason: &str) -> Error {
    Error::malformed(format_args!("{} cannot be a name: {reason}", quoted(text.as_bytes())), 0)
}

/// A lone move counts even if it is illegal at the start. `2. Bundesliga` only looks like moves.
fn reads_by_itself(name: &str) -> bool {
    match crate::parse(&escape(name), &Options::default()).map_err(|error| error.kind()) {
        Ok(_) => true,
        Err(ErrorKind::Unrecognised | ErrorKind::Malformed) => false,
        Err(_) => !name.contains(char::is_whitespace),
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Unicode's compatibility caseless form, with each run of white space as one space. Phones and
/// word processors curl apostrophes, so those are straightened.
pub(crate) fn fold(name: &str) -> String {
    let folded: String = name.nfd().default_case_fold().nfkd().default_case_fold().nfkd().collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ").replace('’', "'")
}

/// As [`fold`], and without accents, for finding what someone could not quite type.
pub(crate) fn unaccented(text: &str) -> String {
    let mut plain = String::new();
    for letter in fold(text).chars().filter(|&it| !is_combining_mark(it)) {
        // Unicode does not take these apart.
        match letter {
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'þ' => plain.push_str("th"),
            _ => plain.push(letter),
        }
    }
    plain
}

pub(crate) fn escape(name: &str) -> String {
    name.replace('%', "%25").replace('/', "%2F")
}

/// Undoes [`escape`]. Any other `%` stands for itself.
pub(crate) fn unescape(segment: &str) -> String {
    segment.replace("%2F", "/").replace("%2f", "/").replace("%25", "%")
}
