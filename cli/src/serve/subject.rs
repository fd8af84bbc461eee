//! All that is said about one address, in HTML and in JSON alike.

use posname::catalog::{Catalog, Name};
use posname::go::Colours;
use posname::{ChessGame, Value, diagram, key, sgf};

use super::refusal::Refusal;
use super::{burr, chess, limits};

pub(super) struct Subject {
    pub(super) value: Value,
    /// The canonical address.
    pub(super) address: String,
    pub(super) page_address: String,
    pub(super) kind: Term,
    pub(super) spellings: Vec<(Term, String)>,
    /// The best of the human names, and how many there are in all.
    pub(super) names: Vec<Name>,
    pub(super) name_count: usize,
    pub(super) details: Details,
    pub(super) warnings: Vec<String>,
}

/// Something as JSON calls it, and as a page does.
#[derive(Clone, Copy)]
pub(super) struct Term(pub(super) &'static str, pub(super) &'static str);

pub(super) enum Details {
    None,
    Chess(chess::Play),
    Assembly(burr::Steps),
    Pieces(burr::Solutions),
}

impl Subject {
    pub(super) fn new(
        value: Value,
        catalog: &Catalog,
        language: Option<&str>,
    ) -> Result<Self, Refusal> {
        let address = value.address()?;
        let (kind, mut spellings, details) = match &value {
            Value::Go(position) => {
                let mut any_colour = String::new();
                value.push_address(Colours::Any, &mut any_colour)?;
                let spellings = vec![
                    (Term("any_colour", "In either colour"), any_colour),
                    (Term("sgf", "SGF"), sgf::write(position)),
                    (Term("diagram", "Diagram"), diagram::write(position)),
                ];
                (Term("go", "Go position"), spellings, Details::None)
            }
            Value::ChessPosition(fen) => {
                let play = chess::Play::new(&ChessGame::new(*fen), Some(catalog.check(&value)?))?;
                let kind = Term("chess-position", "Chess position");
                (kind, chess::position_spellings(fen), Details::Chess(play))
            }
            Value::ChessGame(game) => {
                let details = Details::Chess(chess::Play::new(game, None)?);
                (Term("chess-game", "Chess game"), chess::game_spellings(game)?, details)
            }
            Value::Assembly(assembly) => {
                let details = Details::Assembly(burr::Steps::new(assembly, catalog)?);
                (Term("burr-assembly", "Six-piece burr"), burr::spellings(assembly)?, details)
            }
            Value::Pieces(pieces) => {
                let details = Details::Pieces(burr::Solutions::new(pieces)?);
                (Term("burr-pieces", "Burr pieces"), vec![burr::xmpuzzle(*pieces)], details)
            }
            _ => return Err(Refusal::bad("this kind of address has no page")),
        };
        spellings.push((Term("key64", "64-bit key"), format!("{:016x}", key::key64(&address))));
        spellings.iter_mut().for_each(|(_, text)| text.truncate(text.trim_end().len()));

        // A browser may send `*`, which is no language.
        let mut names = catalog.names(&value, language).or_else(|_| catalog.names(&value, None))?;
        let name_count = names.len();
        names.truncate(limits::ROWS);
        Ok(Self {
            page_address: page_address(&value)?,
            value,
            address,
            kind,
            spellings,
            names,
            name_count,
            details,
            warnings: Vec::new(),
        })
    }
}

/// The canonical address, except that an assembly's page shows it as it was given.
pub(super) fn page_address(value: &Value) -> Result<String, posname::Error> {
    match value {
        Value::Assembly(assembly) => Ok(format!("burr/{assembly}")),
        _ => value.address(),
    }
}
