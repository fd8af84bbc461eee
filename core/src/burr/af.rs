//! The lines of an AF file: all that is known of one assembly.

use super::fault::Field;
use super::moves::count_character;
use super::{ApartCode, Assembly, Fault, Length, Outcome};
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};
use crate::{Error, Slot};

/// The highest count that one character can say: `Z`.
const MAX_COUNT: u32 = 35;

/// The analysis of one assembly, and of the other assemblies of its pieces.
///
/// ```
/// use posname_core::burr::{AfLine, Assembly};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// let line = AfLine::analyse(&burr, &mut posname_core::WORKSPACE.clone())?;
/// let text = "50501135442002201133442622226060 7 5S 5000 30 1 00 611 9 1126 2146 * 112 2F35 *";
/// assert_eq!(line.to_string(), text);
/// assert_eq!(AfLine::parse(text)?, line);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfLine {
    assembly: Assembly,
    level: u8,
    outcome: Outcome,
    level_type: [u8; 4],
    assemblies: u32,
    solutions: u32,
    other_levels: [u8; 2],
    states: u32,
    code: ApartCode,
}

impl AfLine {
    /// The length of the longest line, without a line end.
    pub const MAX_LEN: usize = Assembly::MAX_LEN
        + " 7 5S 5000 00 611".len()
        + 3 * " 4294967295".len()
        + " ".len()
        + ApartCode::MAX_LEN;

    /// Analyses the standard orientation of `assembly`.
    ///
    /// # Errors
    /// If a search outgrows the workspace.
    pub fn analyse(assembly: &Assembly, workspace: &mut [Slot]) -> Result<Self, Error> {
        let standard = assembly.standard(workspace)?;
        let own = assembly.analyse(workspace)?;
        let mut line = Self {
            assembly: standard.assembly(),
            level: one_character(own.level)?,
            outcome: own.outcome,
            level_type: [0; 4],
            assemblies: 0,
            solutions: 0,
            other_levels: [0; 2],
            states: own.states,
            code: standard.code().clone(),
        };
        for (field, level) in line.level_type.iter_mut().zip(assembly.level_type(workspace)?) {
            *field = one_character(level)?;
        }
        line.count_siblings(workspace)?;
        Ok(line)
    }

    // Not inlined, so that the iterator and the search for the standard code share the stack.
    #[inline(never)]
    fn count_siblings(&mut self, workspace: &mut [Slot]) -> Result<(), Error> {
        // Leaving out any one solution of this level is as good as leaving out this one.
        let mut own_level = (self.outcome == Outcome::Solution).then_some(self.level);
        for sibling in &mut self.assembly.piece_set().assemblies() {
            self.assemblies += 1;
            let analysis = sibling.analyse(workspace)?;
            if analysis.outcome == Outcome::Solution {
                self.solutions += 1;
                let level = one_character(analysis.level)?;
                if own_level.take_if(|own| *own == level).is_none() {
                    self.other_levels = match self.other_levels {
                        [0, _] => [level; 2],
                        [highest, lowest] => [highest.max(level), lowest.min(level)],
                    };
                }
            }
        }
        Ok(())
    }

    /// Reads a line. It checks the fields against each other, but repeats no search.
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
        fields
            .check((u32::from(outcome == Outcome::Solution)..=assemblies).contains(&solutions))?;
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

    /// The assembly, which [`analyse`](Self::analyse) gives in the standard orientation.
    pub fn assembly(&self) -> Assembly {
        self.assembly
    }

    /// The number of holes.
    pub fn holes(&self) -> u32 {
        self.assembly.holes()
    }

    /// The level.
    pub fn level(&self) -> u32 {
        self.level.into()
    }

    /// How far the assembly comes apart.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The level at lengths 6, 8, 10 and 12.
    pub fn level_type(&self) -> [u32; 4] {
        self.level_type.map(u32::from)
    }

    /// How many assemblies its pieces have, this one included.
    pub fn assemblies(&self) -> u32 {
        self.assemblies
    }

    /// How many of those are solutions.
    pub fn solutions(&self) -> u32 {
        self.solutions
    }

    /// Whether the assembly is a solution, and the only one of its pieces.
    pub fn is_unique(&self) -> bool {
        self.outcome == Outcome::Solution && self.solutions == 1
    }

    /// The highest and lowest levels of the other solutions, if there are any.
    pub fn other_levels(&self) -> Option<(u32, u32)> {
        let [highest, lowest] = self.other_levels.map(u32::from);
        (highest > 0).then_some((highest, lowest))
    }

    /// As [`Assembly::states`].
    pub fn states(&self) -> u32 {
        self.states
    }

    /// The standard code.
    pub fn code(&self) -> &ApartCode {
        &self.code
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

fn one_character(level: u32) -> Result<u8, Error> {
    if level <= MAX_COUNT { Ok(level as u8) } else { Err(Fault::LongCode.at(0)) }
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
