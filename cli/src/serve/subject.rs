//! All that is said about one address, in HTML and in JSON alike.

use posname::catalog::{Catalog, Name, Verdict};
use posname::go::Colours;
use posname::write::Spelling;
use posname::{AddressAsGiven, Value, key};

use super::refusal::Refusal;
use super::{burr, limits};

const GO: [(Spelling, &str); 2] = [(Spelling::Sgf, "SGF"), (Spelling::Diagram, "Diagram")];
const CHESS: [(Spelling, &str); 6] = [
    (Spelling::Descriptive, "Descriptive"),
    (Spelling::San, "Algebraic"),
    (Spelling::Uci, "UCI"),
    (Spelling::Fen, "FEN at the end"),
    (Spelling::Placement, "Placement at the end"),
    (Spelling::Pgn, "PGN"),
];
const POSITION: [(Spelling, &str); 2] =
    [(Spelling::Fen, "FEN"), (Spelling::Placement, "Placement")];
const BURR: [(Spelling, &str); 1] = [(Spelling::Xmpuzzle, "BurrTools")];

pub(super) struct Subject {
    pub(super) value: Value,
    /// The canonical address.
    pub(super) address: String,
    /// As JSON calls it, and as a page does.
    pub(super) kind: (&'static str, &'static str),
    pub(super) spellings: Vec<Spelled>,
    /// The best of the human names.
    pub(super) names: Vec<Name>,
    pub(super) has_more_names: bool,
    pub(super) details: Details,
}

pub(super) struct Spelled {
    /// As JSON calls it, and as a page does.
    pub(super) key: &'static str,
    pub(super) label: &'static str,
    pub(super) text: String,
}

pub(super) enum Details {
    None,
    /// Whether a chess position can arise.
    Position(Box<Verdict>),
    Assembly(Box<burr::Steps>),
    Pieces(burr::Solutions),
}

impl Subject {
    pub(super) fn new(
        value: Value,
        catalog: &Catalog,
        language: Option<&str>,
    ) -> Result<Self, Refusal> {
        let address = value.address()?;
        let (kind, spelled, details): (_, &[_], _) = match &value {
            Value::Go(_) => (("go", "Go position"), &GO, Details::None),
            _ if let Some(game) = value.to_game() => {
                let is_standard = !game.start().position.is_chess960();
                if value.chess_game().is_some() {
                    let (label, spelled) = match is_standard {
                        true => ("Chess game", &CHESS[..]),
                        false => ("Chess960 game", &CHESS[1..]),
                    };
                    (("chess-game", label), spelled, Details::None)
                } else {
                    let label = if is_standard { "Chess position" } else { "Chess960 position" };
                    let verdict = catalog.check_with_effort(&value, limits::WITNESS_EFFORT)?;
                    (("chess-position", label), &POSITION, Details::Position(verdict.into()))
                }
            }
            Value::Assembly(assembly) => {
                let details = Details::Assembly(burr::Steps::new(assembly, catalog)?.into());
                (("burr-assembly", "Six-piece burr"), &BURR, details)
            }
            Value::Pieces(pieces) => {
                let details = Details::Pieces(burr::Solutions::new(pieces)?);
                (("burr-pieces", "Burr pieces"), &BURR, details)
            }
            _ => return Err(Refusal::bad("this kind of address has no page")),
        };
        let mut spellings = match &value {
            Value::Go(_) => {
                vec![("any_colour", "In either colour", value.canonical(Colours::Any)?.address()?)]
            }
            Value::Assembly(assembly) => burr::spellings(assembly)?,
            _ => Vec::new(),
        };
        for &(spelling, label) in spelled {
            spellings.push((spelling.as_str(), label, spelling.write(&value, &[])?));
        }
        spellings.push(("key64", "64-bit key", format!("{:016x}", key::key64(&address))));
        let spelled = |(key, label, text): (_, _, String)| Spelled {
            key,
            label,
            text: text.trim_end().into(),
        };

        let mut names = names(&value, catalog, language)?;
        let has_more_names = names.len() > limits::ROWS;
        names.truncate(limits::ROWS);
        Ok(Self {
            value,
            address,
            kind,
            spellings: spellings.into_iter().map(spelled).collect(),
            names,
            has_more_names,
            details,
        })
    }
}

/// The best names of a value: more than a page holds, if it has more.
pub(super) fn names(
    value: &Value,
    catalog: &Catalog,
    language: Option<&str>,
) -> Result<Vec<Name>, posname::Error> {
    let names = |language| catalog.first_names(value, language, limits::ROWS as i64 + 1);
    // A browser may send `*`, which is no language.
    names(language).or_else(|_| names(None))
}

/// The canonical address, except that an assembly's page shows it as it was given.
pub(super) fn page_address(value: &Value) -> Result<String, posname::Error> {
    match value {
        Value::Assembly(assembly) => Ok(assembly.address_as_given()),
        _ => value.address(),
    }
}
