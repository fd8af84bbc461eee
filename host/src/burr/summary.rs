//! Cutler's summary of an AF file by Apart-Code.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use super::{AfLine, ApartCode, Mark};

/// AF lines grouped by Apart-Code, stars aside. Its memory grows with the codes, not the lines.
///
/// ```
/// use posname::burr::{AfLine, Summary};
///
/// let mut summary = Summary::default();
/// summary.add(AfLine::parse("50541131140044226136442202026460 6 2S 2000 3 2 22 211 3 122")?);
/// assert!(summary.into_lines()[0].to_string().starts_with("122\t1\t0\t1\t5054"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Summary {
    lines: HashMap<ApartCode, SummaryLine>,
}

/// What the assemblies with one Apart-Code have in common. `Display` gives its five fields with
/// tabs between, and `-` for the empty code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SummaryLine {
    /// The code, with `*` where all the assemblies have a star, and `#` where only some do.
    pub code: ApartCode,
    /// How many assemblies have it.
    pub assemblies: u64,
    /// How many of those are unique solutions.
    pub unique: u64,
    /// A unique solution if there is one; then the fewest holes; then the smallest LL string.
    pub example: AfLine,
}

impl Summary {
    /// Counts one more assembly.
    pub fn add(&mut self, line: AfLine) {
        let group = self.lines.entry(line.code().without_marks()).or_insert_with(|| SummaryLine {
            code: line.code().clone(),
            assemblies: 0,
            unique: 0,
            example: line.clone(),
        });
        group.assemblies += 1;
        group.unique += u64::from(line.is_unique());

        let marks: Vec<_> = group.code.marks().zip(line.code().marks()).collect();
        group.code = group.code.with_marks(|place| match marks[place] {
            (old, new) if old == new => old,
            _ => Some(Mark::Hash),
        });
        if rank_as_example(&line) < rank_as_example(&group.example) {
            group.example = line;
        }
    }

    /// One line for each code: the longest codes first, and then in the order of their text.
    pub fn into_lines(self) -> Vec<SummaryLine> {
        let mut lines: Vec<_> = self.lines.into_iter().collect();
        lines.sort_by_cached_key(|(code, _)| (Reverse(code.len()), code.to_string()));
        lines.into_iter().map(|(_, line)| line).collect()
    }
}

fn rank_as_example(line: &AfLine) -> impl Ord + use<> {
    (!line.is_unique(), line.holes(), line.assembly().to_string())
}

impl SummaryLine {
    /// The total of the pieces that the code's moves name.
    pub fn pieces_moved(&self) -> u32 {
        self.code.moves().map(|step| step.pieces().count()).sum()
    }
}

impl fmt::Display for SummaryLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { code, assemblies, unique, example } = self;
        if code.is_empty() { f.write_str("-") } else { write!(f, "{code}") }?;
        write!(f, "\t{assemblies}\t{unique}\t{}\t{example}", self.pieces_moved())
    }
}
