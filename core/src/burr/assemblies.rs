//! Every way to fit six given pieces together.

use core::iter::FusedIterator;

use super::frame::Bar;
use super::shape::Shape;
use super::{Assembly, PieceSet, Symmetry, block};

/// Bars that cross come early, so that a misfit shows soon.
const FILLING_ORDER: [Bar; 6] = [Bar::One, Bar::Three, Bar::Five, Bar::Four, Bar::Six, Bar::Two];

/// The iterator of [`PieceSet::assemblies`].
///
/// ```
/// let pieces = posname_core::burr::PieceSet::parse("256-551-928-960-992-992")?;
/// assert!(pieces.assemblies().all(|assembly| assembly.piece_set() == pieces));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assemblies {
    /// The distinct orientations of each piece, those of the first piece first.
    choices: heapless::Vec<Choice, { 6 * 8 }>,
    /// One for each bar that is filled, and one for the bar being filled.
    trail: heapless::Vec<Vacancy, 6>,
    assembly: Assembly,
}

#[derive(Clone, Copy, Debug)]
struct Choice {
    upright: Shape,
    /// One bit, for the piece's place in the set.
    piece: u8,
    /// The bit of an equal piece that must be used first, or 0.
    after: u8,
}

#[derive(Clone, Copy, Debug)]
struct Vacancy {
    bar: Bar,
    taken_cubes: u64,
    /// The cubes of this bar that are taken, upright.
    obstacles: Shape,
    used_pieces: u8,
    next_choice: u8,
}

impl Vacancy {
    fn new(bar: Bar, taken_cubes: u64, used_pieces: u8) -> Self {
        let obstacles = block::shape_of(taken_cubes, bar).facing(bar);
        Self { bar, taken_cubes, obstacles, used_pieces, next_choice: 0 }
    }

    fn admits(&self, choice: &Choice) -> bool {
        let fits = choice.upright.0 & self.obstacles.0 == 0;
        let is_next_of_its_kind = self.used_pieces & (choice.piece | choice.after) == choice.after;
        fits && is_next_of_its_kind && (self.used_pieces != 0 || choice.may_begin())
    }
}

impl Choice {
    /// A rotation can take any piece to the first bar, and turn it end for end there. So only the
    /// first piece is tried in that bar, and only one way round.
    fn may_begin(&self) -> bool {
        self.piece == 1 && self.upright <= self.upright.reversed()
    }
}

impl Assemblies {
    pub(super) fn new(set: &PieceSet) -> Self {
        let mut choices = heapless::Vec::<Choice, _>::new();
        let mut previous = None;
        for (index, piece) in set.pieces().into_iter().enumerate() {
            let bit = 1 << index;
            let after = if previous == Some(piece) { bit >> 1 } else { 0 };
            previous = Some(piece);
            for upright in piece.shape().orientations() {
                if !choices.iter().any(|choice| choice.piece == bit && choice.upright == upright) {
                    // There is room for all eight rotations of every piece.
                    let _ = choices.push(Choice { upright, piece: bit, after });
                }
            }
        }
        let trail = heapless::Vec::from_array([Vacancy::new(Bar::One, 0, 0)]);
        let assembly = Assembly { shapes: [Shape::UNCUT; 6], length: set.length() };
        Self { choices, trail, assembly }
    }

    /// Whether the assembly is the least of its rotations that have the first piece in bar 1.
    fn is_representative(&self) -> bool {
        let shapes = self.assembly.shapes;
        // Only a bar that holds the first piece is worth turning into bar 1.
        for bar in Bar::ALL {
            let upright = shapes[bar as usize].facing(bar);
            let mut first_piece = self.choices.iter().take_while(|choice| choice.piece == 1);
            if !first_piece.any(|choice| choice.upright == upright) {
                continue;
            }
            for rotation in Symmetry::turning_to_first(bar) {
                if rotation != Symmetry::IDENTITY && self.assembly.image(rotation).shapes < shapes {
                    return false;
                }
            }
        }
        true
    }
}

impl Iterator for Assemblies {
    type Item = Assembly;

    fn next(&mut self) -> Option<Assembly> {
        loop {
            // Backtracking: fill the newest vacancy with its next choice, or give it up.
            let next_bar = FILLING_ORDER.get(self.trail.len());
            let vacancy = self.trail.last_mut()?;
            let mut untried = (1..).zip(&self.choices).skip(vacancy.next_choice.into());
            let Some((tried, choice)) = untried.find(|(_, choice)| vacancy.admits(choice)) else {
                self.trail.pop();
                continue;
            };
            vacancy.next_choice = tried;
            let shape = choice.upright.facing(vacancy.bar);
            self.assembly.shapes[vacancy.bar as usize] = shape;
            if let Some(&bar) = next_bar {
                let taken_cubes = vacancy.taken_cubes | block::cubes_of(shape, vacancy.bar);
                let next = Vacancy::new(bar, taken_cubes, vacancy.used_pieces | choice.piece);
                self.trail.push(next).ok()?;
            } else if self.is_representative() {
                return Some(self.assembly);
            }
        }
    }
}

impl FusedIterator for Assemblies {}
