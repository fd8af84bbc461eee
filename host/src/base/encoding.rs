//! The one way from the bytes of a file to its text.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use chardetng::EncodingDetector;

use super::error::Error;

/// More text than this no longer changes a guess.
const EVIDENCE_BYTES: usize = 64 << 10;

/// An encoding of text, known by any of the names that a web page may give it.
///
/// ```
/// let encoding: posname::read::Encoding = "cp1251".parse()?;
/// assert_eq!(encoding.to_string(), "windows-1251");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    pub(crate) const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// What a file declares, unless that cannot be true of bytes that are mostly ASCII and no UTF-8.
    pub(crate) fn declared(label: &[u8]) -> Option<Self> {
        let encoding = str::from_utf8(label).ok()?.parse::<Self>().ok()?;
        (encoding.0.is_ascii_compatible() && encoding != Self::UTF_8).then_some(encoding)
    }

    /// Decodes a line or a value. Files get joined, so one that is plainly UTF-8 stays as it is.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        // A short Chinese or Korean name can pass for UTF-8, but only for its two-byte characters.
        let is_plain = || self.0.is_single_byte() || bytes.iter().any(|&byte| byte >= 0xE0);
        match str::from_utf8(bytes) {
            Ok(text) if is_plain() => text.into(),
            _ => self.0.decode_without_bom_handling(bytes).0,
        }
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        // Windows and Python know these by numbers, which the web does not.
        let label = match name.to_ascii_lowercase().as_str() {
            "cp932" => "shift_jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            _ => name,
        };
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        let advice = "an encoding has a name such as gbk, shift_jis, euc-kr, big5 or windows-1251";
        found.map(Self).ok_or_else(|| Error::malformed(advice, 0))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Decodes one file, or the names in one archive. Each gets a clone of one that has not been used.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decoder {
    /// What the user said.
    pub(crate) given: Option<Encoding>,
    guessed: Option<Encoding>,
    guesses: Arc<Mutex<Guesses>>,
}

impl Decoder {
    /// UTF-8 if `text` is that; else the encoding that is given or declared; else a guess from `file`,
    /// which is as much as is at hand of the file that holds the text.
    #[inline]
    pub(crate) fn encoding_of(
        &mut self,
        text: &[u8],
        declared: impl FnOnce() -> Option<Encoding>,
        file: &[u8],
    ) -> Encoding {
        if is_utf8(text) {
            return Encoding::UTF_8;
        }
        self.given.or_else(declared).or(self.guessed).unwrap_or_else(|| self.guess(text, file))
    }

    /// Some whole lines of a file as UTF-8, unless they are that already.
    pub(crate) fn decode_lines(&mut self, text: &[u8]) -> Option<String> {
        (!is_utf8(text)).then(|| {
            let encoding = self.encoding_of(text, || None, text);
            lines(text).map(|line| encoding.decode(line)).collect()
        })
    }

    #[cold]
    fn guess(&mut self, text: &[u8], file: &[u8]) -> Encoding {
        let legacy_lines = lines(file).filter(|line| !is_utf8(line)).flatten();
        let mut evidence: Vec<_> = legacy_lines.copied().take(EVIDENCE_BYTES).collect();
        // Otherwise the evidence may be cut in the middle of a character.
        let is_whole = evidence.len() < EVIDENCE_BYTES && file.ends_with(text);
        blank_out_signs(&mut evidence);
        // The moves that follow a title tell nothing, and would take most of the time.
        evidence
            .truncate(evidence.iter().rposition(|byte| !byte.is_ascii()).map_or(0, |at| at + 4));
        let mut detector = EncodingDetector::new();
        detector.feed(&evidence, is_whole);
        let encoding = Encoding(detector.guess(None, false));
        let mut guesses = self.guesses.lock().unwrap_or_else(PoisonError::into_inner);
        *guesses.0.entry(encoding.0.name()).or_default() += 1;
        *self.guessed.insert(encoding)
    }

    /// What it and its clones have guessed.
    pub(crate) fn guesses(&self) -> Guesses {
        self.guesses.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// The `±` of `Nf3±` and the no-break space of `1. e4` would be taken for letters of some language.
fn blank_out_signs(text: &mut [u8]) {
    for at in 1..text.len() {
        if let [b'0'..=b'9', 0x80..=0xFF, 0..0x80, ..] | [0..0x80, 0xA0, 0..0x80, ..] =
            text[at - 1..]
        {
            text[at] = b' ';
        }
    }
}

#[inline]
fn is_utf8(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::utf8_valid_up_to(bytes) == bytes.len()
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// The files whose encoding had to be guessed. `Display` counts them in one line.
///
/// ```
/// assert!(posname::read::Inputs::new([]).guesses().is_empty());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guesses(BTreeMap<&'static str, u64>);

impl Guesses {
    /// Whether nothing was guessed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The name of each encoding with its number of files, the commonest first.
    pub fn by_encoding(&self) -> Vec<(&'static str, u64)> {
        let mut counts: Vec<_> = self.0.clone().into_iter().collect();
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }
}

impl fmt::Display for Guesses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.0.values().sum();
        let counts = self.by_encoding().into_iter().map(|(name, count)| format!("{count} {name}"));
        let (plural, counts) = (if total == 1 { "" } else { "s" }, Vec::from_iter(counts));
        write!(f, "guessed the encoding of {total} file{plural}: {}", counts.join(", "))
    }
}
