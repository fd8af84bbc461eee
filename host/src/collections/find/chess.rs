//! A chess position, or a kind of position, to look for.

use crate::chess::{Piece, Placement, Position, Role};
use crate::go::Colours;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Position(Position),
    /// The men alone, whatever the side to move and the rights.
    Placement(Placement),
    /// Just these pawns, with any pieces.
    Pawns(Men),
    /// These men, wherever the rest stand.
    Partial(Men),
    Material(Material),
    /// These men at least, wherever they stand.
    SomeMaterial(Material),
}

/// The squares of each role, for White and for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Men([[u64; 6]; 2]);

/// The number of each role, for White and for Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material([[u32; 6]; 2]);

const PAWN: usize = Role::Pawn as usize;
const KING: usize = Role::King as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Wanted {
    pub(super) pattern: Pattern,
    /// The same with the colours swapped, if that may match too.
    pub(super) swapped: Option<Pattern>,
}

impl Wanted {
    pub(super) fn new(pattern: Pattern, colours: Colours) -> Self {
        Self { swapped: pattern.swapped().filter(|_| colours == Colours::Any), pattern }
    }

    /// If the position matches: whether its colours are swapped.
    #[inline]
    pub(super) fn match_in(&self, position: &Position) -> Option<bool> {
        if self.pattern.matches(position) {
            return Some(false);
        }
        self.swapped.as_ref()?.matches(position).then_some(true)
    }

    /// Men are never added, so a game that ends with too many need not be played again.
    pub(super) fn may_come_before(&self, end: &Position) -> bool {
        let left = Men::of(end.placement()).material();
        match &self.pattern {
            Pattern::Position(wanted) => left.men() <= Men::of(wanted.placement()).material().men(),
            Pattern::Placement(wanted) => left.men() <= Men::of(*wanted).material().men(),
            Pattern::Pawns(wanted) => left.pawns() <= wanted.material().pawns(),
            Pattern::Material(wanted) => left.men() <= wanted.men(),
            Pattern::Partial(_) | Pattern::SomeMaterial(_) => true,
        }
    }
}

impl Pattern {
    /// Material or a bare placement. A FEN that lacks a king is its placement, since board editors
    /// always write the other fields.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some(material) = Material::parse(text) {
            return Some(Self::Material(material));
        }
        let first_field = || parse_placement(text.split_whitespace().next()?);
        let lacks_king = |it: &Placement| Men::of(*it).0.iter().any(|side| side[KING] == 0);
        let placement = parse_placement(text).or_else(|| first_field().filter(lacks_king))?;
        let (men, material) = (Men::of(placement), Men::of(placement).material());
        Some(if material.men() == material.pawns() {
            Self::Pawns(men)
        } else {
            Self::Placement(placement)
        })
    }

    /// The pattern that lets there be other men too.
    pub(super) fn partial(self) -> Self {
        match self {
            Self::Position(position) => Self::Partial(Men::of(position.placement())),
            Self::Placement(placement) => Self::Partial(Men::of(placement)),
            Self::Pawns(men) | Self::Partial(men) => Self::Partial(men),
            Self::Material(material) | Self::SomeMaterial(material) => Self::SomeMaterial(material),
        }
    }

    /// Whether no position can have just these men.
    pub(super) fn lacks_king(&self) -> bool {
        matches!(self, Self::Placement(it) if Men::of(*it).0.iter().any(|side| side[KING] == 0))
    }

    fn swapped(&self) -> Option<Self> {
        let mirrored =
            |&Men([white, black]): &Men| Men([black, white].map(|it| it.map(u64::swap_bytes)));
        let exchanged = |&Material([white, black]): &Material| Material([black, white]);
        match self {
            Self::Position(_) | Self::Placement(_) => None,
            Self::Pawns(men) => Some(Self::Pawns(mirrored(men))),
            Self::Partial(men) => Some(Self::Partial(mirrored(men))),
            Self::Material(material) => Some(Self::Material(exchanged(material))),
            Self::SomeMaterial(material) => Some(Self::SomeMaterial(exchanged(material))),
        }
    }

    #[inline]
    fn matches(&self, position: &Position) -> bool {
        let men = || Men::of(position.placement());
        match self {
            Self::Position(wanted) => position == wanted,
            Self::Placement(wanted) => position.placement() == *wanted,
            Self::Pawns(wanted) => {
                men().0.map(|side| side[PAWN]) == wanted.0.map(|side| side[PAWN])
            }
            Self::Partial(wanted) => pairs(men().0, wanted.0).all(|(own, it)| own & it == it),
            // Counted one role at a time, since the first nearly always differs.
            Self::Material(wanted) => {
                pairs(men().0, wanted.0).all(|(own, it)| own.count_ones() == it)
            }
            Self::SomeMaterial(wanted) => {
                pairs(men().0, wanted.0).all(|(own, it)| own.count_ones() >= it)
            }
        }
    }
}

fn pairs<A, B>(one: [[A; 6]; 2], other: [[B; 6]; 2]) -> impl Iterator<Item = (A, B)> {
    one.into_iter().flatten().zip(other.into_iter().flatten())
}

impl Men {
    #[inline]
    fn of(placement: Placement) -> Self {
        let (roles, sides) = placement.to_bitboards();
        Self(sides.map(|side| roles.map(|role| role & side)))
    }

    fn material(self) -> Material {
        Material(self.0.map(|side| side.map(u64::count_ones)))
    }
}

impl Material {
    /// `KRPvKR`, with White's men first, in any case and with any spaces.
    fn parse(text: &str) -> Option<Self> {
        let text = text.split_whitespace().collect::<String>().to_ascii_lowercase();
        let (white, black) = text.split_once("vs").or_else(|| text.split_once('v'))?;
        let counted = |letters: &str| {
            let mut counts = [0; 6];
            for letter in letters.chars() {
                counts[Piece::from_letter(letter)?.role as usize] += 1;
            }
            (counts[KING] == 1).then_some(counts)
        };
        Some(Self([counted(white)?, counted(black)?]))
    }

    fn men(self) -> u32 {
        self.0.as_flattened().iter().sum()
    }

    fn pawns(self) -> u32 {
        self.0.iter().map(|side| side[PAWN]).sum()
    }
}

/// A placement with nothing after it: a name, an address or the first field of a FEN.
pub(crate) fn parse_placement(text: &str) -> Option<Placement> {
    let text = text.trim();
    let named = Placement::parse(text.strip_prefix("chess/").unwrap_or(text));
    named.or_else(|_| Placement::parse_fen(text)).ok()
}
