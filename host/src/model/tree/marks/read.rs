//! From the marks of a tree to its solver and its verdicts.

use super::{VERDICT_PROPERTY, verdict_command, words};
use crate::go::{Colour, Move};
use crate::model::Action;
use crate::model::go_board::point_letters;
use crate::model::tags::is_known;
use crate::model::tree::shape::{Board, ROOT};
use crate::tree::Verdict::{self, Right, Unmarked, Wrong};
use crate::tree::{Node, Play, Tree};

/// What has been said of a line, as far as some node.
#[derive(Clone, Copy, Default)]
struct Marks {
    /// What stands before any move or fork states the task: "Find the Correct move" judges nothing.
    is_past_task: bool,
    first_mover: Option<Colour>,
    /// The latest word, `TE`, `BM` or `WV`.
    said: Option<Verdict>,
    /// Once a move of the solver's is wrong, nothing later mends the line.
    is_refuted: bool,
    has_wv: bool,
    has_triangle: bool,
    /// The latest `GB` or `GW`, which counts if nothing else does.
    evaluation: Option<Verdict>,
}

impl Marks {
    fn add(&mut self, node: Node<'_>, solver: Colour) {
        self.first_mover = self.first_mover.or(node.go_colour());
        self.is_past_task |=
            node.play().is_some() || node.parent().is_some_and(|it| it.children().len() > 1);
        if !self.is_past_task {
            return;
        }
        let (notes, is_opponents) = (node.notes(), node.go_colour() == Some(!solver));
        self.has_wv |= notes.has("WV");
        self.has_triangle |= !is_opponents && has_triangle_on_move(node);
        let said = if notes.has("WV") || (notes.has("BM") && !is_opponents) {
            Some(Wrong)
        } else if notes.has("TE") && !is_opponents {
            Some(Right)
        } else {
            let mut texts = notes.values("N").iter().map(String::as_str).chain([node.comment()]);
            texts.find_map(|text| words::verdict(text, solver))
        };
        if let Some(said) = said.filter(|_| !self.is_refuted) {
            self.said = Some(said);
            self.is_refuted = said == Wrong && (self.has_wv || !is_opponents);
            self.has_triangle &= said == Wrong;
        }
        for colour in [Colour::Black, Colour::White] {
            if notes.has(good_for(colour)) {
                self.evaluation = Some(if colour == solver { Right } else { Wrong });
            }
        }
    }

    fn verdict(&self) -> Verdict {
        match self.said.or(self.evaluation) {
            _ if self.first_mover.is_none() => Unmarked,
            _ if self.has_triangle => Wrong,
            said => said.unwrap_or(Unmarked),
        }
    }
}

/// The property that says that a position is good for this side.
pub(super) fn good_for(colour: Colour) -> &'static str {
    if colour == Colour::Black { "GB" } else { "GW" }
}

fn has_triangle_on_move(node: Node<'_>) -> bool {
    let Some(Play::Go(_, Move::Stone(point))) = node.play() else { return false };
    node.notes().values("TR").iter().any(|value| value.trim() == point_letters(point))
}

impl Tree {
    /// Reads the solver and the verdicts of a Go tree from its marks.
    pub(crate) fn read_marks(&mut self) {
        let solver = self.marked_solver();
        self.set_solver(solver);
        let mut verdicts = self.marked_verdicts();
        for (end, verdict) in &mut verdicts {
            let stated = self.nodes[*end].notes().values(VERDICT_PROPERTY).first();
            if let Some(stated) = stated.and_then(|word| Verdict::parse(word)) {
                *verdict = stated;
                self.notes_mut(*end).properties.retain(|(name, _)| name != VERDICT_PROPERTY);
            }
        }
        self.set_verdicts(verdicts);
    }

    /// Chess: takes each line's `[%verdict …]` out of its last comment.
    pub(crate) fn read_verdict_commands(&mut self) {
        let stated = |end: Node<'_>| {
            let is_there = |verdict: &Verdict| end.comment().contains(&verdict_command(*verdict));
            Some((end.number(), Verdict::ALL.into_iter().find(is_there)?))
        };
        let verdicts: Vec<_> = self.ends().filter_map(stated).collect();
        for &(end, verdict) in &verdicts {
            let (notes, command) = (self.notes_mut(end), verdict_command(verdict));
            let comments: Vec<_> = notes.comments().map(|it| it.replace(&command, "")).collect();
            (notes.comment, notes.comment_starts) = Default::default();
            comments.iter().for_each(|comment| notes.add_comment(comment.trim()));
        }
        self.set_verdicts(verdicts);
    }

    pub(in crate::model::tree) fn set_solver(&mut self, solver: Option<Colour>) {
        if let Board::Go(board) = &mut self.board {
            board.solver = solver;
        }
    }

    /// `PL` if a line begins with that colour, else the first move's colour, else `PL` or the task's.
    pub(super) fn marked_solver(&self) -> Option<Colour> {
        let player = self.stated_player().filter(|_| self.is_go_problem());
        let first_movers: Vec<_> = self.root().next_moves().filter_map(Node::go_colour).collect();
        match (player, first_movers.first()) {
            (Some(player), _) if first_movers.contains(&player) => Some(player),
            (_, Some(&mover)) => Some(mover),
            _ => self.stated_player().or_else(|| {
                self.before_first_move().find_map(|it| words::side_to_play(it.comment()))
            }),
        }
    }

    /// The last `PL` before the first move.
    pub(in crate::model::tree) fn stated_player(&self) -> Option<Colour> {
        let setup = self.before_first_move().flat_map(|node| &node.notes().setup);
        setup.fold(None, |player, action| match *action {
            Action::Turn(colour) => Some(colour),
            _ => player,
        })
    }

    pub(super) fn before_first_move(&self) -> impl Iterator<Item = Node<'_>> {
        let later = self.root().main_line().take_while(|node| node.play().is_none());
        std::iter::once(self.root()).chain(later)
    }

    /// Whether marks count. A game that was played out has no answer but its main line.
    pub(in crate::model::tree) fn is_judged_by_marks(&self) -> bool {
        let has_result = self.root().notes().values("RE").iter().any(|it| is_known(it));
        let has_fork = || self.nodes.iter().any(|node| !node.later_children.is_empty());
        self.is_go_problem() || (self.is_go() && !has_result && has_fork())
    }

    /// The last node of each line, with the verdict that the usual marks give it.
    pub(super) fn marked_verdicts(&self) -> Vec<(usize, Verdict)> {
        let Some(solver) = self.solver().filter(|_| self.is_judged_by_marks()) else {
            let mut verdicts: Vec<_> = self.ends().map(|end| (end.number(), Unmarked)).collect();
            if self.main_moves().next().is_some() {
                verdicts[0].1 = Right;
            }
            return verdicts;
        };
        let mut lines = self.marks_of_lines(solver);
        // A line that begins with the opponent's move shows a threat, and is no try at the problem.
        let is_try = |marks: &Marks| marks.first_mover == Some(solver);
        // Triangles that leave no answer only point at moves.
        if lines.iter().all(|(_, marks)| !is_try(marks) || marks.verdict() == Wrong) {
            lines.iter_mut().for_each(|(_, marks)| marks.has_triangle = false);
        }

        let with =
            |verdict| lines.iter().map(|line| line.1).filter(move |it| it.verdict() == verdict);
        let has_only_signs =
            with(Wrong).next().is_some() && with(Wrong).all(|it| it.has_wv || it.has_triangle);
        let (first_try, later_tries) = match (with(Right).next().is_some(), has_only_signs) {
            (true, _) => (Wrong, Wrong),
            (false, true) => (Right, Right),
            (false, false) => (Right, Unmarked),
        };
        let (mut verdicts, mut implied) = (Vec::with_capacity(lines.len()), first_try);
        for (end, marks) in &lines {
            if marks.verdict() == Unmarked && is_try(marks) {
                verdicts.push((*end, implied));
                implied = later_tries;
            } else {
                verdicts.push((*end, marks.verdict()));
            }
        }
        verdicts
    }

    fn marks_of_lines(&self, solver: Colour) -> Vec<(usize, Marks)> {
        let (mut marks, mut lines) = (vec![Marks::default(); self.nodes.len()], Vec::new());
        for node in self.nodes() {
            let mut own = marks[node.parent().map_or(ROOT, Node::number)];
            own.add(node, solver);
            marks[node.number()] = own;
            if node.is_end() {
                lines.push((node.number(), own));
            }
        }
        lines
    }
}
