//! Reading and writing AF lines.

use super::{AfLine, MAX_COUNT};
use crate::Error;
use crate::burr::fault::Field;
use crate::burr::moves::count_character;
use crate::burr::{ApartCode, Assembly, Fault, Length, Outcome};
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

impl AfLine {
    /// The length of the longest line, without a line end.
    pub const MAX_LEN: usize = Assembly::MAX_LEN
        + " 7 5S 5000 00 611".len()
        + 3 * " 4294967295".len()
        + " ".len()
        + ApartCode::MAX_LEN;

    /// Reads a line. It checks the fields against each other, but repeats no search.
    ///
    /// ```
    /// let text = "50541131140044226136442202026460 6 2S 2000 3 2 22 211 3 122";
    /// let line = posname_core::burr::AfLine::parse(text)?;
    /// assert_eq!((line.holes(), line.level(), line.solutions()), (6, 2, 2));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a field is missing or malformed, or contradicts another.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut cursor = Cursor::new(text.as_ref());
        let assembly = Assembly::read(&mut cursor)?;
        let mut fields = Fields { cursor, field: Field::Holes, start: 0 };

        let [holes] = fields.counts(Field::Holes)?;
        fields.check(u32::from(holes) == assembly.holes())?;
        let (level, outcome) = fields.read(Field::Level, |cursor| {
            let level = cursor.take_with(count)?;
            let outcomes = [Outcome::Solution, Outcome::Partial, Outcome::Locked];
            Some((level, outcomes.into_iter().find(|&outcome| cursor.eat(letter(outcome)))?))
        })?;
        fields.check((level == 0) == (outcome == Outcome::Locked))?;
        let level_type: [u8; 4] = fields.counts(Field::LevelType)?;
        let mut levels = Length::ALL.into_iter().zip(level_type);
        fields.check(levels.any(|entry| entry == (assembly.length, level)))?;
        let assemblies = fields.number(Field::Assemblies)?;
        let solutions = fields.number(Field::Solutions)?;
        let fewest_solutions = u32::from(outcome == Outcome::Solution);
        fields.check((fewest_solutions..=assemblies).contains(&solutions))?;
        let other_levels = fields.counts(Field::OtherLevels)?;
        let pieces = fields.counts(Field::Pieces)?;
        fields.check(pieces == piece_counts(&assembly))?;
        let states = fields.number(Field::States)?;
        fields.begin(Field::Code);
        let code = ApartCode::read(&mut fields.cursor)?;
        fields.check(code.len() == usize::from(level.saturating_sub(1)))?;
        Ok(Self {
            assembly,
            level,
            outcome,
            level_type,
            assemblies,
            solutions,
            other_levels,
            states,
            code,
        })
    }

    fn spell(&self, out: &mut Writer<'_>) {
        let counts = |out: &mut Writer<'_>, counts: &[u8]| {
            out.byte(b' ');
            counts.iter().for_each(|&count| out.byte(count_character(count)));
        };
        let number = |out: &mut Writer<'_>, number| {
            out.byte(b' ');
            out.number(number);
        };
        self.assembly.spell(out);
        counts(out, &[self.holes() as u8]);
        counts(out, &[self.level]);
        out.byte(letter(self.outcome));
        counts(out, &self.level_type);
        number(out, self.assemblies);
        number(out, self.solutions);
        counts(out, &self.other_levels);
        counts(out, &piece_counts(&self.assembly));
        number(out, self.states);
        if !self.code.is_empty() {
            out.byte(b' ');
            self.code.spell(out);
        }
    }
}

written_as_text!(AfLine);
parsed_from_text!(AfLine);

fn piece_counts(assembly: &Assembly) -> [u8; 3] {
    let set = assembly.piece_set();
    [set.notchable() as u8, set.ambiguous() as u8, set.repeats() as u8]
}

fn count(byte: u8) -> Option<u8> {
    char::from(byte).to_digit(MAX_COUNT + 1).map(|count| count as u8)
}

fn letter(outcome: Outcome) -> u8 {
    match outcome {
        Outcome::Solution => b'S',
        Outcome::Partial => b'P',
        Outcome::Locked => b'N',
    }
}

/// Reads a field at a time, and remembers the last for errors.
struct Fields<'a> {
    cursor: Cursor<'a>,
    field: Field,
    start: usize,
}

impl<'a> Fields<'a> {
    /// Moves to the next field, and says whether white space came before it.
    fn begin(&mut self, field: Field) -> bool {
        let is_apart = self.cursor.skip_space();
        (self.field, self.start) = (field, self.cursor.offset());
        is_apart
    }

    fn read<T>(
        &mut self,
        field: Field,
        read: impl FnOnce(&mut Cursor<'a>) -> Option<T>,
    ) -> Result<T, Error> {
        let value = if self.begin(field) { read(&mut self.cursor) } else { None };
        let is_whole = self.cursor.peek().is_none_or(|byte| byte.is_ascii_whitespace());
        value.filter(|_| is_whole).ok_or(Fault::Field(field).at(self.start))
    }

    fn counts<const N: usize>(&mut self, field: Field) -> Result<[u8; N], Error> {
        self.read(field, |cursor| {
            let mut counts = [0; N];
            for slot in &mut counts {
                *slot = cursor.take_with(count)?;
            }
            Some(counts)
        })
    }

    fn number(&mut self, field: Field) -> Result<u32, Error> {
        self.read(field, |cursor| cursor.number().filter(|&number| number < u32::MAX))
    }

    fn check(&self, agrees: bool) -> Result<(), Error> {
        if agrees { Ok(()) } else { Err(Fault::Contradiction(self.field).at(self.start)) }
    }
}
