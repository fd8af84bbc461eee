//! A tree's moves as a book prints them.

use crate::Tree;
use crate::chess::Colour;
use crate::tree::Node;

/// Moves that follow one another. [`Tree::paragraphs`] has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Paragraph<'a> {
    /// The number of variations within which they lie.
    pub depth: usize,
    /// Their nodes.
    pub moves: Vec<Node<'a>>,
}

impl Tree {
    /// Every move in the order of a book: each variation after the move that it replaces.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 (1. d4 d5) e5 *")?;
    /// let shape: Vec<_> = tree.paragraphs().iter().map(|it| (it.depth, it.moves.len())).collect();
    /// assert_eq!(shape, [(0, 1), (1, 2), (0, 1)]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn paragraphs(&self) -> Vec<Paragraph<'_>> {
        let mut paragraphs = Vec::new();
        // Each line that is yet to be printed: its depth, its first move, and the rivals of that.
        let mut waiting = vec![(0, Vec::from_iter(self.root().next_positions()))];
        while let Some((depth, mut choices)) = waiting.pop() {
            let mut moves = Vec::new();
            while let Some((&played, rivals)) = choices.split_first() {
                moves.push(played);
                let next = played.next_positions().collect();
                if !rivals.is_empty() {
                    waiting.push((depth, next));
                    waiting.extend(rivals.iter().rev().map(|&rival| (depth + 1, vec![rival])));
                    break;
                }
                choices = next;
            }
            if !moves.is_empty() {
                paragraphs.push(Paragraph { depth, moves });
            }
        }
        paragraphs
    }
}

impl Node<'_> {
    /// Chess: the move's number as it is printed, `12.` for White and `12…` for Black.
    pub fn move_number(self) -> Option<String> {
        let before = self.parent()?.game()?.fen();
        let dots = if before.position.turn() == Colour::White { "." } else { "…" };
        Some(format!("{}{dots}", before.fullmove_number))
    }

    /// As [`Self::move_name`], with any marks that have a sign.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 f5 $2 *")?;
    /// let last = tree.lines()[0].end;
    /// assert_eq!([last.move_number().unwrap(), last.marked_name().unwrap()], ["1…", "f5?"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn marked_name(self) -> Option<String> {
        let mut marks = self.marks().to_vec();
        // Those that judge the move have the lowest numbers, and stand closest to it.
        marks.sort_unstable();
        Some(self.move_name()? + &marks.into_iter().map(sign).collect::<String>())
    }
}

/// How books print one of PGN's marks, after a space unless it judges the move.
fn sign(mark: u8) -> &'static str {
    match mark {
        1 => "!",
        2 => "?",
        3 => "!!",
        4 => "??",
        5 => "!?",
        6 => "?!",
        7 | 8 => " □",
        10..=12 => " =",
        13 => " ∞",
        14 => " ⩲",
        15 => " ⩱",
        16 => " ±",
        17 => " ∓",
        18 | 20 => " +−",
        19 | 21 => " −+",
        22 | 23 => " ⨀",
        32 | 33 => " ⟳",
        36 | 37 => " ↑",
        40 | 41 => " →",
        44 | 45 => " =∞",
        132 | 133 => " ⇆",
        138 | 139 => " ⊕",
        140 => " ∆",
        142 => " ⌓",
        146 => " N",
        _ => "",
    }
}
