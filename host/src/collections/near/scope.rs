//! Which of the items that share a part are compared.

/// Items are numbered from 0.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    /// Any with any other.
    Among,
    /// Each of the first so many with any of the rest.
    Against { new: usize },
}

impl Scope {
    /// The same scope for the items that have these numbers, counted afresh.
    pub(super) fn within(self, numbers: &[usize]) -> Self {
        match self {
            Self::Among => self,
            Self::Against { new } => Self::Against { new: numbers.partition_point(|&it| it < new) },
        }
    }

    /// Pairs of places in a group of items, the lower number first. Each item meets the `reach` that
    /// are nearest on either side, so a part that thousands share costs no more for each than a rare one.
    pub(super) fn meetings(self, numbers: &[usize], reach: usize) -> Vec<[usize; 2]> {
        let mut meetings = Vec::new();
        match self {
            Self::Among => {
                for a in 0..numbers.len() {
                    for b in (a + 1..numbers.len()).take(reach) {
                        meetings.push(if numbers[a] < numbers[b] { [a, b] } else { [b, a] });
                    }
                }
            }
            Self::Against { new } => {
                let (asked, held): (Vec<_>, Vec<_>) =
                    (0..numbers.len()).partition(|&at| numbers[at] < new);
                for a in asked {
                    let middle = held.partition_point(|&b| b < a);
                    let nearest = middle.saturating_sub(reach)..held.len().min(middle + reach);
                    meetings.extend(held[nearest].iter().map(|&b| [a, b]));
                }
            }
        }
        meetings
    }
}
