//! Gathering items, and listing the pairs among them.

use std::sync::Arc;

use super::likeness::Likeness;
use super::problem::{self, Alignment, Overlay};
use super::scope::Scope;
use super::specimen::{Kind, Specimen};
use super::{exact, game};

/// Go problems and games, among which to find those that are probably the same though their names
/// differ.
///
/// ```
/// use posname::collections::{NearCopies, Specimen};
///
/// let book = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec])
///             (;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec][gb])";
/// let (options, mut copies) = (Default::default(), NearCopies::default());
/// for record in posname::read::Reader::from_text(book, None) {
///     let record = record?;
///     copies.extend(Specimen::new(&record, &record.read(&options)?, &options)?);
/// }
/// assert_eq!(copies.pairs()[0].reason(), "1 outer point differs");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct NearCopies {
    specimens: Vec<Specimen>,
}

impl Extend<Specimen> for NearCopies {
    fn extend<I: IntoIterator<Item = Specimen>>(&mut self, specimens: I) {
        self.specimens.extend(specimens);
    }
}

impl NearCopies {
    /// The pairs, the likeliest first, and equally likely ones in the order of adding.
    pub fn pairs(&self) -> Vec<NearPair> {
        pairs(&Vec::from_iter(&self.specimens), Scope::Among)
    }

    /// As [`Self::pairs`], for the pairs of one of these items and one of a collection's, in that
    /// order. Exact copies are pairs too, and come first.
    ///
    /// ```
    /// use posname::collections::{NearCopies, Specimen};
    ///
    /// let read = |text| {
    ///     let (options, mut copies) = (Default::default(), NearCopies::default());
    ///     for record in posname::read::Reader::from_text(text, None) {
    ///         let record = record?;
    ///         copies.extend(Specimen::new(&record, &record.read(&options)?, &options)?);
    ///     }
    ///     Ok::<_, posname::Error>(copies)
    /// };
    /// let pairs = read("1. c4 * 1. d4 *")?.pairs_against(&read("1. d4 * 1. e4 *")?);
    /// assert_eq!((pairs[0].numbers(), pairs[0].reason()), ([1, 0], "an exact copy"));
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn pairs_against(&self, collection: &Self) -> Vec<NearPair> {
        let new = self.specimens.len();
        let specimens: Vec<_> = self.specimens.iter().chain(&collection.specimens).collect();
        let mut pairs = pairs(&specimens, Scope::Against { new });
        pairs.iter_mut().for_each(|pair| pair.numbers[1] -= new);
        pairs
    }

    /// How many items have been added.
    pub fn count(&self) -> usize {
        self.specimens.len()
    }
}

fn pairs(specimens: &[&Specimen], scope: Scope) -> Vec<NearPair> {
    let (mut problems, mut problem_numbers) = (Vec::new(), Vec::new());
    let (mut games, mut game_numbers) = (Vec::new(), Vec::new());
    for (number, specimen) in specimens.iter().enumerate() {
        match &specimen.kind {
            Kind::Problem(problem) => {
                problems.push(&**problem);
                problem_numbers.push(number);
            }
            Kind::Game(game) => {
                games.push(game);
                game_numbers.push(number);
            }
        }
    }
    let mut found = Vec::new();
    for (pair, (likeness, alignment)) in problem::pairs(&problems, scope.within(&problem_numbers)) {
        found.push((pair.map(|at| problem_numbers[at]), likeness, Some(alignment)));
    }
    for (pair, likeness) in game::pairs(&games, scope.within(&game_numbers)) {
        found.push((pair.map(|at| game_numbers[at]), likeness, None));
    }
    if let Scope::Against { .. } = scope {
        for [a, b] in exact::pairs(specimens, scope) {
            let (likeness, alignment) = exact::describe(specimens[a], specimens[b]);
            found.push(([a, b], likeness, alignment));
        }
    }
    found.sort_by_key(|(pair, likeness, _)| (likeness.doubt, *pair));
    found
        .into_iter()
        .map(|(pair, why, alignment)| NearPair::new(specimens, pair, why, alignment))
        .collect()
}

/// Two items that are probably the same. [`NearCopies`] has an example.
#[derive(Clone, Debug)]
pub struct NearPair {
    numbers: [usize; 2],
    sources: [Option<Arc<str>>; 2],
    reason: String,
    overlay: Option<Overlay>,
}

impl NearPair {
    fn new(
        specimens: &[&Specimen],
        numbers: [usize; 2],
        why: Likeness,
        alignment: Option<Alignment>,
    ) -> Self {
        let [first, second] = numbers.map(|number| specimens[number]);
        let overlay = match (&first.kind, &second.kind, alignment) {
            (Kind::Problem(first), Kind::Problem(second), Some(alignment)) => {
                Some(Overlay { first: first.clone(), second: second.clone(), alignment })
            }
            _ => None,
        };
        let sources = [first.source.clone(), second.source.clone()];
        Self { numbers, sources, reason: why.reason, overlay }
    }

    /// How many items were added to its [`NearCopies`] before each, the earlier or the new one first.
    pub fn numbers(&self) -> [usize; 2] {
        self.numbers
    }

    /// `PATH:N` or a name in the catalogue for each. Text given directly has no source.
    pub fn sources(&self) -> [Option<&str>; 2] {
        self.sources.each_ref().map(Option::as_deref)
    }

    /// How they differ and agree, in words for people to read.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// Two problems side by side in text, with the points that differ in brackets. The second is
    /// turned and coloured as the first. Games have no drawing.
    pub fn diagram(&self) -> Option<String> {
        self.overlay.as_ref().map(Overlay::diagram)
    }

    /// As [`Self::diagram`], as an SVG document with a square on each point that differs.
    pub fn svg(&self) -> Option<String> {
        self.overlay.as_ref().map(Overlay::svg)
    }
}
