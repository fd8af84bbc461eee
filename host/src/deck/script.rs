//! A puzzle as the answers that a reader will ask for, before any odds are known.

use posname_core::deck::Game;
use posname_core::deck::format::{Field, label};

/// One yes or no, with the byte of a table that will give its odds.
#[derive(Clone, Copy)]
pub(super) struct Answer(u16);

impl Answer {
    /// Stands in for the byte of a plain bit, which has no table.
    const PLAIN: u16 = u16::MAX >> 1;

    fn new(byte: u16, is_yes: bool) -> Self {
        Self(byte << 1 | u16::from(is_yes))
    }

    pub(super) fn is_yes(self) -> bool {
        self.0 & 1 != 0
    }

    pub(super) fn byte(self) -> Option<usize> {
        let byte = self.0 >> 1;
        if byte == Self::PLAIN { None } else { Some(byte.into()) }
    }
}

/// The answers that share one table.
#[derive(Default)]
pub(super) struct Answers(pub(super) Vec<Answer>);

impl Answers {
    pub(super) fn number(&mut self, field: Field, number: u16) {
        assert!(number <= field.most(), "the packer checks each number before it writes it");
        for passed in 0..number {
            self.0.push(Answer::new(field.byte_for(passed) as u16, true));
        }
        if number < field.most() {
            self.0.push(Answer::new(field.byte_for(number) as u16, false));
        }
    }

    pub(super) fn flag(&mut self, field: Field, is_set: bool) {
        self.number(field, is_set.into());
    }

    /// The low bits of a number, the highest first.
    pub(super) fn bits(&mut self, count: u8, number: u16) {
        for bit in (0..count).rev() {
            self.0.push(Answer::new(Answer::PLAIN, number >> bit & 1 != 0));
        }
    }
}

/// Everything that goes into one record.
#[derive(Clone)]
pub(super) struct Script {
    pub(super) game: Game,
    pub(super) title: Box<str>,
    pub(super) label: Box<[Answer]>,
    pub(super) body: Box<[Answer]>,
}

impl Script {
    pub(super) fn new(game: Game, title: &str, rating: Option<u16>, body: Answers) -> Self {
        let mut answers = Answers::default();
        answers.number(label::GAME, game as u16);
        answers.flag(label::IS_RATED, rating.is_some());
        if let Some(rating) = rating {
            answers.number(label::RATING, rating >> label::RATING_BITS);
            answers.bits(label::RATING_BITS, rating);
        }
        Self { game, title: title.into(), label: answers.0.into(), body: body.0.into() }
    }
}
