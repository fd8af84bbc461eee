//! A value written in another format.

use std::str::FromStr;

use super::moves::{LegalMove, Notation};
use crate::burr::{self, Assembly, Instructions, Order, PieceSet};
use crate::svg::{Heading, Sheet, SheetItem, Style};
use crate::{ChessGame, Error, ErrorKind, Options, RulesFrom, Tree, Value, WORKSPACE};
use crate::{diagram, pgn, sgf, stl, svg, xmpuzzle};

macro_rules! spellings {
    ($($variant:ident = $name:literal: $purpose:literal,)*) => {
        /// A format in which a value can be written.
        ///
        /// ```
        /// use posname::{Value, write::Spelling};
        ///
        /// assert_eq!(Spelling::San.write(&Value::parse("chess/8/13")?, &[])?, "e4 e5\n");
        /// # Ok::<(), posname::Error>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Spelling {
            $(#[doc = concat!($purpose, ".")] $variant,)*
        }

        impl Spelling {
            /// Every spelling.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name, in lower case.
            pub const fn as_str(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it gives, in a few words.
            pub const fn purpose(self) -> &'static str {
                match self { $(Self::$variant => $purpose,)* }
            }
        }
    };
}

spellings! {
    Svg = "svg": "A picture of anything",
    Sgf = "sgf": "Go: a board on which the problem gets the same name again",
    Diagram = "diagram": "Go: a Sensei's Library diagram",
    Fen = "fen": "Chess: the last position",
    Placement = "placement": "Chess: the 64 squares of the last position",
    Pgn = "pgn": "Chess: the game, with any tags that it came with",
    San = "san": "Chess: the moves in standard algebraic notation",
    Uci = "uci": "Chess: the moves as engines take them",
    Descriptive = "descriptive": "Chess: the moves in descriptive notation",
    Moves = "moves": "Chess: the legal moves, as INDEX, SAN, UCI and descriptive",
    ApartCode = "apart-code": "Burrs: the standard Apart-Code of the assembly as given",
    Steps = "steps": "Burrs: the whole disassembly in words",
    Xmpuzzle = "xmpuzzle": "Burrs: the pieces, for BurrTools",
    Stl = "stl": "Burrs: the pieces, for a 3D printer",
    TakeApart = "take-apart": "Burrs: a picture of each step in taking it apart, in SVG",
    PutTogether = "put-together": "Burrs: a picture of each step in putting it together, in SVG",
    Sheet = "sheet": "Any number of items on printable pages, with the answers at the end, in HTML",
}

impl Spelling {
    /// Writes a value, lying as it was given. Only PGN has a place for the tags.
    ///
    /// # Errors
    /// If the spelling is for another game, or a set of pieces has no solution to be shown.
    pub fn write(self, value: &Value, tags: &[(String, String)]) -> Result<String, Error> {
        self.write_with(value, tags, &Options::default())
    }

    /// As [`Self::write`]. With [`Options::chess960`], UCI is as engines take it in Chess960 mode.
    ///
    /// # Errors
    /// As for [`Self::write`].
    pub fn write_with(
        self,
        value: &Value,
        tags: &[(String, String)],
        options: &Options,
    ) -> Result<String, Error> {
        let text = match (value, self) {
            (_, Self::Svg) => svg::render(value),
            (_, Self::Sheet) => {
                let title = Heading::of(tags).title.unwrap_or_default();
                sheet_of(SheetItem::new(value, &title, &Style::default()))
            }
            (_, Self::Stl) => stl::render(value, stl::Size::default())?,
            (Value::Assembly(burr), Self::Xmpuzzle) => xmpuzzle::write(&[burr.piece_set()]),
            (Value::Pieces(pieces), Self::Xmpuzzle) => xmpuzzle::write(&[*pieces]),
            (Value::Assembly(burr), Self::TakeApart | Self::PutTogether) => self.pictures(burr)?,
            (Value::Pieces(pieces), Self::TakeApart | Self::PutTogether) => {
                self.pictures(&best_solution(pieces)?.assembly)?
            }
            _ => self.write_notation(value, tags, options)?,
        };
        Ok(text)
    }

    /// As [`Self::write_with`], for a spelling that is no [document](Self::is_document). A program
    /// that calls only this is much smaller.
    #[doc(hidden)]
    pub fn write_notation(
        self,
        value: &Value,
        tags: &[(String, String)],
        options: &Options,
    ) -> Result<String, Error> {
        let text = match (value, self) {
            (Value::Go(position), Self::Sgf) => Some(sgf::write(position)),
            (Value::Go(position), Self::Diagram) => Some(diagram::write(position)),
            (Value::Go(_), _) => None,
            (Value::Assembly(assembly), _) => self.assembly(assembly)?,
            (Value::Pieces(pieces), _) => self.pieces(pieces)?,
            (_, Self::Pgn) => Some(pgn::write_value(value, tags)?),
            (_, _) => value.to_game().map(|game| self.chess(&game, options)).transpose()?.flatten(),
        };
        let choices = match value {
            Value::Go(_) => "a Go position can be shown as svg, sgf or diagram",
            Value::Assembly(_) | Value::Pieces(_) => {
                "a burr can be shown as svg, apart-code, steps, xmpuzzle, stl, take-apart or put-together"
            }
            _ => "chess can be shown as svg, fen, placement, pgn, san, uci, descriptive or moves",
        };
        text.ok_or_else(|| Error::new(ErrorKind::Malformed, choices))
    }

    /// Writes a whole tree as SGF, PGN or a sheet. Any other spelling is of the value that names it.
    ///
    /// # Errors
    /// As for [`Self::write`].
    pub fn write_tree(self, tree: &Tree) -> Result<String, Error> {
        match self {
            Self::Sgf if tree.is_go() => sgf::write_tree(tree),
            Self::Pgn if !tree.is_go() => pgn::write_tree(tree),
            Self::Sheet => Ok(sheet_of(SheetItem::of_tree(tree, &Style::default()))),
            _ => self.write(&tree.value(), tree.tags()),
        }
    }

    /// Whether a file in this spelling holds only one item.
    pub const fn is_document(self) -> bool {
        matches!(
            self,
            Self::Svg
                | Self::Sheet
                | Self::Xmpuzzle
                | Self::Stl
                | Self::TakeApart
                | Self::PutTogether
        )
    }

    /// The extension of a file in this spelling.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Svg | Self::Sgf | Self::Fen | Self::Pgn | Self::Xmpuzzle | Self::Stl => {
                self.as_str()
            }
            Self::TakeApart | Self::PutTogether => "svg",
            Self::Sheet => "html",
            _ => "txt",
        }
    }

    /// Whether two items in this spelling need a blank line between them.
    pub const fn is_paragraph(self) -> bool {
        matches!(self, Self::Diagram | Self::Pgn | Self::Moves | Self::Steps)
    }

    /// The address that a Go position's text has when it is read back, if a field was lost.
    pub fn changed_address(self, value: &Value, text: &str) -> Option<String> {
        if !matches!(self, Self::Sgf | Self::Diagram) {
            return None;
        }
        let options = Options { to_move: true, rules: Some(RulesFrom::File), ..Options::default() };
        let address = crate::parse(text, &options).and_then(|item| item.address()).ok()?;
        (value.address().ok()? != address).then_some(address)
    }

    fn chess(self, game: &ChessGame, options: &Options) -> Result<Option<String>, Error> {
        let uci = if options.chess960 { Notation::Chess960Uci } else { Notation::Uci };
        let line = |notation: Notation| notation.names(game).join(" ") + "\n";
        let row =
            |it: &LegalMove| format!("{}\t{}\t{}\t{}\n", it.index, it.san, it.uci, it.descriptive);
        Ok(Some(match self {
            Self::Fen => format!("{}\n", game.end().fen()),
            Self::Placement => format!("{}\n", game.end().position().placement()),
            Self::San => line(Notation::San),
            Self::Uci => line(uci),
            Self::Descriptive if game.start().position.is_chess960() => {
                return Err(Error::malformed("descriptive notation has no names for Chess960", 0));
            }
            Self::Descriptive => line(Notation::Descriptive),
            Self::Moves => LegalMove::all_with(game, uci).iter().map(row).collect(),
            _ => return Ok(None),
        }))
    }

    fn pictures(self, assembly: &Assembly) -> Result<String, Error> {
        let order = if self == Self::TakeApart { Order::TakeApart } else { Order::PutTogether };
        Ok(svg::instructions(&Instructions::new(assembly, order)?))
    }

    fn assembly(self, assembly: &Assembly) -> Result<Option<String>, Error> {
        let mut workspace = WORKSPACE;
        Ok(match self {
            Self::ApartCode => Some(format!("{}\n", assembly.apart_code(&mut workspace)?)),
            Self::Steps => Some(assembly.disassemble(&mut workspace)?.to_string()),
            _ => None,
        })
    }

    fn pieces(self, pieces: &PieceSet) -> Result<Option<String>, Error> {
        if !matches!(self, Self::ApartCode | Self::Steps) {
            return Ok(None);
        }
        let burr::Solution { assembly, dotted_level: level, .. } = best_solution(pieces)?;
        let mut heading = String::new();
        if self == Self::Steps {
            let numbers = assembly.pieces().map(|piece| piece.number().to_string()).join(" ");
            heading = format!("The solution of highest level, {level}, is {assembly}.\n");
            heading += &format!("Its pieces 1 to 6 are {numbers}.\n");
        }
        Ok(self.assembly(&assembly)?.map(|text| heading + &text))
    }
}

/// A set of pieces comes apart as its solution of the highest level does.
fn best_solution(pieces: &PieceSet) -> Result<burr::Solution, Error> {
    let best = burr::solve(pieces)?.solutions.into_iter().next();
    best.ok_or_else(|| Error::new(ErrorKind::Impossible, "these pieces have no solution"))
}

fn sheet_of(item: SheetItem) -> String {
    let mut sheet = Sheet::new("Diagram");
    sheet.push(item);
    sheet.html()
}

impl FromStr for Spelling {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|spelling| name.eq_ignore_ascii_case(spelling.as_str()));
        found
            .copied()
            .ok_or_else(|| Error::malformed(format_args!("no spelling is called {name}"), 0))
    }
}
