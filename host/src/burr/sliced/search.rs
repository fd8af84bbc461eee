//! Searching a batch breadth first.

use super::collisions::Collisions;
use super::geometry::Geometry;
use super::graph::{Graph, Group, WHOLE};
use super::lanes::Lanes;
use super::planes::Planes;
use super::queue::{Counters, Line, Note, Queue};
use super::sieve::{Sieve, ones};
use crate::burr::Length;
use crate::burr::placements::packed::{Lead, Packed};
use crate::burr::placements::table::Table;

/// A graph that has grown past this is begun again, which keeps memory constant.
const MOST_NODES: usize = 1 << 15;

/// Searches one batch after another, at one length.
pub(crate) struct Search {
    planes: Planes,
    collisions: Collisions,
    graph: Graph,
    queue: Queue,
    /// For each part, the lanes in which it has come away and is still to be taken apart.
    parts: Vec<Lanes>,
    /// For each level from 1, the lanes that have it.
    levels: Vec<Lanes>,
    /// The groups that can slide from the state in hand, and in which lanes.
    slides: Vec<(Group, Lanes)>,
}

impl Search {
    pub(crate) fn new(table: &Table, length: Length) -> Self {
        let mut collisions = Collisions::new(Geometry::new(table, length));
        Self {
            planes: Planes::new(),
            graph: Graph::new(&mut collisions),
            collisions,
            queue: Queue::default(),
            parts: vec![Lanes::NONE; usize::from(WHOLE)],
            levels: Vec::new(),
            slides: Vec::new(),
        }
    }

    /// Finds the level of each assembly of a batch, and gives the lanes that separate.
    pub(crate) fn separate(&mut self, lead: Lead, batch: &[Packed]) -> Lanes {
        if self.graph.nodes.len() > MOST_NODES {
            self.graph = Graph::new(&mut self.collisions);
        }
        self.planes.load(lead, batch);
        self.collisions.forget_batch();
        self.parts.fill(Lanes::NONE);
        self.levels.clear();
        let lanes = Lanes::first(batch.len());
        lanes.without(self.split(WHOLE, lanes))
    }

    /// The lanes of each level from 1, after [`separate`](Self::separate).
    pub(crate) fn levels(&self) -> &[Lanes] {
        &self.levels
    }

    /// Those of the first `count` lanes whose level is at least this.
    pub(crate) fn reaching(&self, level: u32, count: usize) -> Lanes {
        match level.checked_sub(1) {
            Some(lower) => {
                self.levels.iter().skip(lower as usize).fold(Lanes::NONE, |all, &it| all | it)
            }
            None => Lanes::first(count),
        }
    }

    /// The lanes whose assembly has this flag of [`Packed`].
    pub(crate) fn having(&self, flag: u64) -> Lanes {
        self.planes.having(flag)
    }

    /// The states of each lane, just after [`separate`](Self::separate), unless it is plain that
    /// none has more than `bound`.
    pub(crate) fn states_if_over(&self, bound: u32) -> Option<Counters> {
        (self.queue.visits.len() > bound as usize).then(|| self.queue.states())
    }

    /// Of the lanes that have separated, those that come wholly apart.
    ///
    /// Each part is searched from the start, and not from where it came away: the moves between
    /// the two can be undone, and taking pieces away blocks none. So all lanes share one search.
    pub(crate) fn complete(&mut self, separated: Lanes) -> Lanes {
        let mut hopeful = separated.without(self.planes.having(Packed::NO_SOLUTION));
        // A part's own parts have lower numbers, so each is searched once.
        for part in (1..WHOLE).rev().filter(|part| !part.is_power_of_two()) {
            let lanes = self.parts[usize::from(part)] & hopeful;
            if !lanes.is_empty()
                && let Some(lanes) = self.split_at_once(part, lanes)
            {
                hopeful = hopeful.without(self.split(part, lanes));
            }
        }
        hopeful
    }

    /// Splits a part in two in each of the lanes, and gives those in which it is locked.
    fn split(&mut self, part: Group, mut together: Lanes) -> Lanes {
        self.queue.clear();
        self.queue.reach(
            part.into(),
            &mut self.graph.nodes[usize::from(part)],
            Line::NONE,
            together,
        );
        loop {
            let depth = self.queue.take_depth();
            if depth.is_empty() {
                return together;
            }
            let before = together;
            for place in depth {
                // A lane that got out at a lesser depth has not visited this state.
                let visit = &mut self.queue.visits[place];
                visit.lanes = visit.lanes & before;
                let lanes = visit.lanes & together;
                if !lanes.is_empty() {
                    let staying = self.expand(part, self.queue.notes[place], lanes);
                    together = together.without(lanes) | staying;
                }
            }
            if part == WHOLE {
                self.levels.push(before.without(together));
            }
        }
    }

    /// Makes every new move from a visit, and gives the lanes in which no group slides away.
    fn expand(&mut self, part: Group, note: Note, mut lanes: Lanes) -> Lanes {
        let Self { planes, collisions, graph, queue, parts, .. } = self;
        for axis in 0..3 {
            let node = &graph.nodes[note.node as usize];
            let (step, exit) = (&node.steps[axis], &node.exits[axis]);
            let untried = step.groups & !note.tried[axis];
            let mut steps = Sieve::new(graph.contacts(step), untried, collisions, planes);
            if steps.groups() == 0 {
                continue;
            }
            steps.narrow(&lanes, collisions, planes);
            let exits =
                Sieve::new(graph.contacts(exit), exit.groups & steps.groups(), collisions, planes);

            self.slides.clear();
            for group in ones(steps.groups()) {
                let Some(mut free) = steps.passing(group, lanes, collisions, planes) else {
                    continue;
                };
                if let Some(away) = exits.passing(group, free, collisions, planes) {
                    parts[usize::from(group)] |= away;
                    parts[usize::from(part & !group)] |= away;
                    lanes = lanes.without(away);
                    free = free.without(away);
                    if free.is_empty() {
                        continue;
                    }
                }
                self.slides.push((group, free));
            }

            for &(group, mut sliding) in &self.slides {
                let line = Line { axis, groups: 1 << group | 1 << (part & !group) };
                let mut number = note.node;
                loop {
                    number = graph.after(number, axis, group, collisions);
                    queue.reach(number, &mut graph.nodes[number as usize], line, sliding);
                    let step = &graph.nodes[number as usize].steps[axis];
                    let onward = Sieve::new(
                        graph.contacts(step),
                        step.groups & 1 << group,
                        collisions,
                        planes,
                    );
                    let Some(further) = onward.passing(group, sliding, collisions, planes) else {
                        break;
                    };
                    sliding = further;
                }
            }
        }
        lanes
    }

    /// Splits a part in the lanes that need no move first, as most do, and gives the others.
    fn split_at_once(&mut self, part: Group, mut lanes: Lanes) -> Option<Lanes> {
        let Self { planes, collisions, graph, parts, .. } = self;
        for exit in &graph.nodes[usize::from(part)].exits {
            let mut exits = Sieve::new(graph.contacts(exit), exit.groups, collisions, planes);
            exits.narrow(&lanes, collisions, planes);
            for group in ones(exits.groups()) {
                let Some(away) = exits.passing(group, lanes, collisions, planes) else { continue };
                parts[usize::from(group)] |= away;
                parts[usize::from(part & !group)] |= away;
                lanes = lanes.without(away);
                if lanes.is_empty() {
                    return None;
                }
            }
        }
        Some(lanes)
    }
}
