//! From an address to its value, and back.

use posname_core::burr::{Assembly, PieceSet};

use super::chess_game::ChessGame;
use super::value::Value;
use crate::address::{self, Kind};
use crate::go::Colours;
use crate::{Error, WORKSPACE, chess, go};

const GO: &str = "go/";
const BURR: &str = "burr/";

impl Value {
    /// Reads an address, canonical or not. For any other text, use [`parse`](crate::parse).
    ///
    /// ```
    /// let game = posname::Value::parse("chess/e4/e5")?;
    /// assert_eq!(game.address()?, "chess/8/13");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no address.
    pub fn parse(address: impl AsRef<[u8]>) -> Result<Self, Error> {
        let address = address.as_ref();
        let (kind, start) = address::split(address)?;
        let name = &address[start..];
        let value = match kind {
            Kind::Go => go::Position::parse(name).map(|position| Self::Go(Box::new(position))),
            Kind::Burr if name.contains(&b'-') => PieceSet::parse(name).map(Self::Pieces),
            Kind::Burr => Assembly::parse(name).map(Self::Assembly),
            Kind::Chess => {
                let game = ChessGame::parse(address)?;
                let is_position = game.steps().is_empty() && address != b"chess";
                Ok(if is_position { (*game.start()).into() } else { game.into() })
            }
        };
        value.map_err(|error| Error::from(error).after(start))
    }

    /// The canonical address, with Go colours as given.
    ///
    /// # Errors
    /// If a Go ko point is not empty, or a burr's search outgrows the default workspace.
    pub fn address(&self) -> Result<String, Error> {
        let mut address = String::new();
        self.push_address(Colours::AsGiven, &mut address)?;
        Ok(address)
    }

    /// Appends the canonical address to `out`.
    ///
    /// # Errors
    /// As for [`Self::address`].
    pub fn push_address(&self, colours: Colours, out: &mut String) -> Result<(), Error> {
        match self {
            Self::Go(position) => {
                let mut buffer = [0; go::Code::MAX_LEN];
                out.extend([GO, position.canonical(colours)?.write(&mut buffer)?]);
            }
            Self::ChessPosition(fen) => push_position(&fen.position, out),
            Self::ChessGame(game) => game.push_address(out),
            Self::Assembly(assembly) => {
                let mut workspace = WORKSPACE;
                *out += &assembly.standard(&mut workspace)?.assembly().address_as_given();
            }
            Self::Pieces(pieces) => *out += &pieces.address_as_given(),
        }
        Ok(())
    }

    /// The value that the canonical address stands for: turned and stripped as its name lies, and
    /// with no move counters.
    ///
    /// ```
    /// use posname::{Value, go::Colours};
    ///
    /// let problem = posname::parse("(;AB[qq]AW[pp])", &Default::default())?.into_value();
    /// assert_eq!(problem.canonical(Colours::AsGiven)?, Value::parse("go/441---C-R")?);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::address`].
    pub fn canonical(&self, colours: Colours) -> Result<Self, Error> {
        Ok(match self {
            Self::Go(position) => Self::Go(Box::new(position.canonical(colours)?.position()?)),
            Self::ChessPosition(fen) => Self::ChessPosition(fen.position.into()),
            Self::ChessGame(game) => canonical_game(game)?,
            Self::Assembly(assembly) => {
                Self::Assembly(assembly.standard(&mut { WORKSPACE })?.assembly())
            }
            Self::Pieces(pieces) => Self::Pieces(*pieces),
        })
    }
}

/// A game with no moves has the address of its position, unless that is the usual start.
fn canonical_game(game: &ChessGame) -> Result<Value, Error> {
    let start = game.start().position;
    if game.steps().is_empty() && start != chess::Position::START {
        return Ok(Value::ChessPosition(start.into()));
    }
    let mut named = ChessGame::new(start.into());
    game.steps().iter().try_for_each(|step| named.play(step.mv))?;
    Ok(named.into())
}

/// An address that needs no search, because it spells a value as it lies.
///
/// ```
/// use posname::AddressAsGiven;
///
/// assert!(posname::chess::Position::START.address_as_given().starts_with("chess/rnbq"));
/// ```
pub trait AddressAsGiven {
    /// The address. An assembly's is canonical only if it lies in its standard orientation.
    fn address_as_given(&self) -> String;
}

impl AddressAsGiven for Assembly {
    fn address_as_given(&self) -> String {
        format!("{BURR}{self}")
    }
}

impl AddressAsGiven for PieceSet {
    fn address_as_given(&self) -> String {
        format!("{BURR}{self}")
    }
}

impl AddressAsGiven for chess::Position {
    fn address_as_given(&self) -> String {
        format!("{}/{self}", self.prefix())
    }
}

#[inline]
fn push_position(position: &chess::Position, out: &mut String) {
    /// Text that fills whole aligned blocks is checked sixteen bytes at a time, and not one by one.
    #[repr(align(16))]
    struct Blocks([u8; ("chess960/".len() + chess::Position::MAX_LEN).next_multiple_of(16)]);

    let (mut blocks, prefix) = (Blocks([b'/'; _]), position.prefix());
    blocks.0[..prefix.len()].copy_from_slice(prefix.as_bytes());
    let start = prefix.len() + "/".len();
    let len = start + position.write_counted(&mut blocks.0[start..]);
    let text = str::from_utf8(&blocks.0[..len.next_multiple_of(16)]).expect("a name is ASCII");
    out.push_str(&text[..len]);
}
