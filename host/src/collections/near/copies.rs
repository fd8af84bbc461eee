//! Gathering items, and listing the pairs among them.

use std::sync::Arc;

use super::game::{self, Game};
use super::likeness::Likeness;
use super::problem::{self, Alignment, Overlay, Problem};
use crate::read::Record;
use crate::{Error, Item, Options, Value, key};

/// What is compared of one item. Any thread may make it. [`NearCopies`] has an example.
#[derive(Debug)]
pub struct Specimen {
    source: Option<Arc<str>>,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    Problem(Arc<Problem>),
    Game(Game),
}

impl Specimen {
    /// Takes the item that was read from a record under these options, if it is a Go problem or a
    /// game of chess or Go.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn new(record: &Record, item: &Item, options: &Options) -> Result<Option<Self>, Error> {
        let name = || item.address().map(key::key64);
        let kind = match (item.go_game(), item.value()) {
            (Some(game), _) => Kind::Game(Game::of_go(game, name()?, &record.tags())),
            (None, Value::Go(_)) => {
                // A record that is a name in the catalogue has no tree of its own.
                let tree = match item.tree() {
                    Some(tree) => tree,
                    None => &record.tree(options).or_else(|_| item.plain_tree())?,
                };
                let Some(problem) = Problem::new(tree, name()?) else { return Ok(None) };
                Kind::Problem(Arc::new(problem))
            }
            (None, value) => match value.chess_game() {
                Some(game) => Kind::Game(Game::of_chess(game, name()?, &record.tags())),
                None => return Ok(None),
            },
        };
        Ok(Some(Self { source: record.source().map(Arc::from), kind }))
    }
}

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
        let (mut problems, mut problem_numbers) = (Vec::new(), Vec::new());
        let (mut games, mut game_numbers) = (Vec::new(), Vec::new());
        for (number, specimen) in self.specimens.iter().enumerate() {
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
        for (pair, (likeness, alignment)) in problem::pairs(&problems) {
            found.push((pair.map(|at| problem_numbers[at]), likeness, Some(alignment)));
        }
        for (pair, likeness) in game::pairs(&games) {
            found.push((pair.map(|at| game_numbers[at]), likeness, None));
        }
        found.sort_by_key(|(pair, likeness, _)| (likeness.doubt, *pair));
        found.into_iter().map(|(pair, why, alignment)| self.pair(pair, why, alignment)).collect()
    }

    fn pair(&self, pair: [usize; 2], why: Likeness, alignment: Option<Alignment>) -> NearPair {
        let [first, second] = pair.map(|number| &self.specimens[number]);
        let overlay = match (&first.kind, &second.kind, alignment) {
            (Kind::Problem(first), Kind::Problem(second), Some(alignment)) => {
                Some(Overlay { first: first.clone(), second: second.clone(), alignment })
            }
            _ => None,
        };
        let sources = [first.source.clone(), second.source.clone()];
        NearPair { sources, reason: why.reason, overlay }
    }
}

/// Two items that are probably the same. [`NearCopies`] has an example.
#[derive(Clone, Debug)]
pub struct NearPair {
    sources: [Option<Arc<str>>; 2],
    reason: String,
    overlay: Option<Overlay>,
}

impl NearPair {
    /// `PATH:N` for each, the earlier first. Text given directly has no source.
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
