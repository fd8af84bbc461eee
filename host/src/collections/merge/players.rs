//! Whether two short games may be one, by their players and results.

use std::collections::HashMap;

use crate::model::tags::{GameResult, known_tag};

/// What a game's tags say of who played and who won.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pairing {
    /// White and Black.
    names: [Name; 2],
    result: Option<GameResult>,
}

/// The words of a name in lower case, the initials last. An unknown name has none.
#[derive(Clone, Debug, PartialEq)]
struct Name(Vec<String>);

impl Pairing {
    pub(super) fn new(tags: &[(String, String)], swaps_colours: bool) -> Self {
        let mut names =
            ["White", "Black"].map(|side| Name::new(known_tag(tags, side).unwrap_or("")));
        let mut result = GameResult::of(tags);
        if swaps_colours {
            names.reverse();
            result = result.map(GameResult::swapped);
        }
        Self { names, result }
    }

    fn agrees(&self, other: &Self) -> bool {
        self.names.iter().zip(&other.names).all(|(own, other)| own.agrees(other))
            && self.result.zip(other.result).is_none_or(|(own, other)| own == other)
    }
}

impl Name {
    /// No real name has more.
    const MOST_WORDS: usize = 16;

    fn new(name: &str) -> Self {
        let name = name.to_lowercase();
        let words = name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.take(Self::MOST_WORDS).map(String::from).collect();
        words.sort_by_key(|word| is_initial(word));
        Self(words)
    }

    fn whole_words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|word| !is_initial(word))
    }

    fn agrees(&self, other: &Self) -> bool {
        // "Ann B" and "A Birch" fit each other, and yet have nothing in common.
        let has_only_initials = |name: &Self| name.whole_words().next().is_none();
        let shares_word = self.whole_words().any(|own| other.whole_words().any(|word| word == own));
        (shares_word || has_only_initials(self) || has_only_initials(other))
            && (self.is_within(other) || other.is_within(self))
    }

    /// Whether each of its words is one of the other's, an initial standing for its word.
    fn is_within(&self, other: &Self) -> bool {
        let mut unused: Vec<_> = other.0.iter().collect();
        let mut take = |fits: &dyn Fn(&str) -> bool| {
            unused.iter().position(|word| fits(word)).map(|at| unused.remove(at)).is_some()
        };
        let inexact: Vec<_> = self.0.iter().filter(|own| !take(&|word| word == *own)).collect();
        let stands_for =
            |initial: &str, word: &str| is_initial(initial) && word.starts_with(initial);
        inexact.iter().all(|own| take(&|word| stands_for(own, word) || stands_for(word, own)))
    }
}

/// A digit tells `player_1` from `player_12`, and stands for nothing.
fn is_initial(word: &str) -> bool {
    let mut letters = word.chars();
    letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none()
}

/// The pairings of all the games that have the same moves. A database may have very many.
#[derive(Default)]
pub(super) struct Pairings {
    /// For each game, every way in which its copies spell it.
    games: Vec<Vec<Pairing>>,
    /// For each side, the games by a word of their first copy's name, or by "" if it has none.
    by_word: [HashMap<String, Vec<usize>>; 2],
}

impl Pairings {
    /// The games of which this may be a copy, in their order.
    pub(super) fn agreeing(&self, pairing: &Pairing) -> Vec<usize> {
        let lists_by_side = pairing.names.iter().zip(&self.by_word).filter_map(|(name, index)| {
            name.whole_words().next()?;
            Some(Vec::from_iter(name.whole_words().chain([""]).filter_map(|word| index.get(word))))
        });
        let fewest =
            lists_by_side.min_by_key(|lists| lists.iter().map(|it| it.len()).sum::<usize>());
        let agrees = |&game: &usize| self.games[game].iter().all(|own| own.agrees(pairing));
        let Some(lists) = fewest else {
            // A copy with no names fits nearly any game, so the first is enough.
            return Vec::from_iter((0..self.games.len()).find(agrees));
        };
        let mut games: Vec<_> = lists.into_iter().flatten().copied().filter(agrees).collect();
        games.sort_unstable();
        games.dedup();
        games
    }

    /// Adds a copy of a game, or with the next number a new game.
    pub(super) fn add(&mut self, game: usize, pairing: Pairing) {
        if game == self.games.len() {
            self.games.push(Vec::new());
        }
        let is_first = self.games[game].is_empty();
        for (name, index) in pairing.names.iter().zip(&mut self.by_word).filter(|_| is_first) {
            let words: Vec<_> = name.whole_words().collect();
            for word in if words.is_empty() { vec![""] } else { words } {
                index.entry(word.into()).or_default().push(game);
            }
        }
        if !self.games[game].contains(&pairing) {
            self.games[game].push(pairing);
        }
    }
}
