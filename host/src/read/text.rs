//! Text that holds one item.

use super::reader::Reader;
use crate::formats::Format;
use crate::formats::list::read_short;
use crate::{Error, Item, Options, Tree};

/// Reads text that holds exactly one item, in any format. The text is never taken for a path.
///
/// ```
/// let item = posname::parse("1. P-K4 P-K4", &posname::Options::default())?;
/// assert_eq!(item.address()?, "chess/8/13");
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the text holds no item, several, or a bad one.
pub fn parse(text: &str, options: &Options) -> Result<Item, Error> {
    // Variations are read into a tree, which only a record makes.
    if !options.variations
        && let Some(item) = read_short(text.as_bytes(), options)
    {
        return Ok(item);
    }
    Reader::from_text(text, None).only()?.read(options)
}

/// The canonical address of text that holds exactly one item.
///
/// ```
/// assert_eq!(posname::name("351ga-yzmmi")?, "go/461GA-YZMMI");
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// As for [`parse`].
pub fn name(text: &str) -> Result<String, Error> {
    parse(text, &Options::default())?.address()
}

impl Tree {
    /// Reads text that holds exactly one chess or Go item, with its variations and comments.
    ///
    /// # Errors
    /// As for [`parse`], or if the item is a burr.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, &Options::default())
    }

    /// As [`Self::parse`], with options that say how it is read and its positions are named.
    /// [`Options::max_ply`] cuts every line short.
    ///
    /// # Errors
    /// As for [`Self::parse`].
    pub fn parse_with(text: &str, options: &Options) -> Result<Self, Error> {
        Self::parse_as(text, None, options)
    }

    /// As [`Self::parse_with`], in a format that need not be told from the text.
    #[doc(hidden)]
    pub fn parse_as(text: &str, format: Option<Format>, options: &Options) -> Result<Self, Error> {
        let tree = Reader::from_text(text, format).only()?.tree(options)?;
        Ok(match options.max_ply {
            Some(plies) => tree.truncated(plies),
            None => tree,
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::Plies;
    use crate::chess::{Fen, Game};

    const OTHER_ITEMS: [&str; 10] = [
        "go/461GA-YZMMI",
        "351ga-yzmmi",
        "chess",
        "chess/8/13",
        "e4 e5 Nf3",
        "1. P-K4 P-K4",
        "position startpos moves e2e4",
        "1 256 824 928 975 1024",
        "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1",
        "1r2k3/8/8/8/8/8/8/R3K1RR w KQq -",
    ];
    const SLIPS: [&str; 26] = [
        "", " ", "  ", "\t", "\n", "\u{c}", "\u{a0}", ";", ",", "|", "\"", "#", "/", "-", ".", "0",
        "1.", " 7", "K", "x", " e4", " e4 e5", " bm", " w - -", "(", "\ne4",
    ];

    fn position() -> impl Strategy<Value = Fen> {
        prop::collection::vec(any::<Index>(), 0..80).prop_map(|choices| {
            let mut game = Game::default();
            for choice in choices {
                let moves: Vec<_> = game.position().legal_moves().collect();
                if !moves.is_empty() {
                    game.play(*choice.get(&moves)).unwrap();
                }
            }
            game.fen()
        })
    }

    fn item() -> impl Strategy<Value = String> {
        let fields = |(fen, count): (Fen, usize)| {
            fen.to_string().split(' ').take(count).collect::<Vec<_>>().join(" ")
        };
        prop_oneof![
            3 => (position(), select(&[2, 4, 4, 5, 6, 6][..])).prop_map(fields),
            1 => position().prop_map(|fen| format!("chess/{}", fen.position)),
            1 => select(&OTHER_ITEMS[..]).prop_map(String::from),
        ]
    }

    /// An item with a few slips, which are most often near its end.
    fn text() -> impl Strategy<Value = String> {
        let slip = (prop_oneof![0..14_usize, 0..90_usize], 0..2_usize, select(&SLIPS[..]));
        (item(), prop::collection::vec(slip, 0..3)).prop_map(|(text, slips)| {
            let mut letters: Vec<_> = text.chars().collect();
            for (from_end, removed, added) in slips {
                let end = letters.len().saturating_sub(from_end);
                letters.splice(end.saturating_sub(removed)..end, added.chars());
            }
            letters.into_iter().collect()
        })
    }

    fn options() -> impl Strategy<Value = Options> {
        any::<[bool; 4]>().prop_map(|[chess960, variations, is_final, is_german]| Options {
            chess960,
            variations,
            plies: if is_final { Plies::Final } else { Plies::Whole },
            piece_letters: is_german.then(|| "KDTLS".parse().unwrap()),
            ..Options::default()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(10_000))]

        #[test]
        fn the_short_way_agrees_with_the_reader(text in text(), options in options()) {
            let facts = |item: Item| (item.tree().is_some(), item.warnings.clone(), item.into_value());
            let read = Reader::from_text(&text, None).only().and_then(|it| it.read(&options));
            prop_assert_eq!(parse(&text, &options).map(facts), read.map(facts));
        }
    }

    proptest! {
        #[test]
        fn a_position_as_we_write_it_goes_the_short_way(fen in position()) {
            for text in [fen.to_string(), format!("chess/{}", fen.position)] {
                prop_assert!(read_short(text.as_bytes(), &Options::default()).is_some());
            }
        }
    }
}
