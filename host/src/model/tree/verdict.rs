//! Right and wrong.
//!
//! A verdict is read once, by [`marks`](super::marks), and is then data that goes wherever its line does.

/// What a file says of a line. The better verdict is the greater.
///
/// ```
/// let tree = posname::Tree::parse("(;AB[cc]AW[dd];B[cd]C[Wrong.])")?;
/// assert_eq!(tree.lines()[0].verdict.as_str(), "wrong");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It fails.
    Wrong,
    /// The file does not say.
    Unmarked,
    /// It solves the problem.
    Right,
}

impl Verdict {
    pub(super) const ALL: [Self; 3] = [Self::Right, Self::Unmarked, Self::Wrong];

    /// `right`, `wrong` or `unmarked`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unmarked => "unmarked",
        }
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.as_str() == word)
    }
}
