//! The states of the bars and the slides between them, which are the same for all assemblies.
//! Each is worked out when a search first meets it.

use std::collections::HashMap;
use std::ops::Range;

use super::collisions::{Collision, Collisions, Verdict};
use super::geometry::Point;

/// A group of bars, with a bit for each.
pub(super) type Group = u8;
/// A set of groups, with a bit for each of the 64.
pub(super) type Groups = u64;

pub(super) const WHOLE: Group = 0b11_1111;

/// For each bar, the groups that have it.
const HAVING: [Groups; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// For each pusher and pushed bar, the groups that have the first without the second.
static PARTING: [Groups; 256] = {
    let mut table = [0; 256];
    let mut pair = 0;
    while pair < 36 {
        table[pair] = HAVING[pair / 6] & !HAVING[pair % 6];
        pair += 1;
    }
    table
};

/// A collision that stops the groups which have one bar without another.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    pub(super) collision: Collision,
    pair: u8,
}

impl Contact {
    #[inline]
    pub(super) fn stops(self) -> Groups {
        PARTING[usize::from(self.pair)]
    }
}

/// How far each bar of a part has moved against its highest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    part: Group,
    shifts: [Point; 6],
}

/// What may stop a slide forward along one axis.
#[derive(Clone)]
pub(super) struct Obstacles {
    /// The groups that some way of cutting the pieces lets go.
    pub(super) groups: Groups,
    contacts: Range<u32>,
}

pub(super) struct Node {
    /// For each axis, the obstacles to a step of one cube.
    pub(super) steps: [Obstacles; 3],
    /// For each axis, the obstacles to sliding away.
    pub(super) exits: [Obstacles; 3],
    /// For each axis, where its slides begin among the graph's targets.
    first_targets: [u32; 3],
    /// Where a search keeps its notes on this node.
    pub(super) visit: u32,
}

const NOT_YET: u32 = u32::MAX;

pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    states: Vec<State>,
    numbers: HashMap<State, u32>,
    contacts: Vec<Contact>,
    /// The node that each slide of one cube leads to.
    targets: Vec<u32>,
}

impl Graph {
    /// A graph in which node `n` is the start of the part `n`.
    pub(super) fn new(collisions: &mut Collisions) -> Self {
        let (nodes, states, numbers, contacts, targets) = Default::default();
        let mut graph = Self { nodes, states, numbers, contacts, targets };
        for part in 0..=WHOLE {
            graph.node_of(State { part, shifts: [[0; 3]; 6] }, collisions);
        }
        graph
    }

    #[inline]
    pub(super) fn contacts(&self, obstacles: &Obstacles) -> &[Contact] {
        &self.contacts[obstacles.contacts.start as usize..obstacles.contacts.end as usize]
    }

    /// The node after `group`, which must be able to, has gone one cube forward.
    #[inline]
    pub(super) fn after(
        &mut self,
        from: u32,
        axis: usize,
        group: Group,
        collisions: &mut Collisions,
    ) -> u32 {
        let node = &self.nodes[from as usize];
        let earlier = node.steps[axis].groups & ((1 << group) - 1);
        let slide = (node.first_targets[axis] + earlier.count_ones()) as usize;
        if self.targets[slide] == NOT_YET {
            let state = self.states[from as usize].after(axis, group);
            self.targets[slide] = self.node_of(state, collisions);
        }
        self.targets[slide]
    }

    #[cold]
    fn node_of(&mut self, state: State, collisions: &mut Collisions) -> u32 {
        if let Some(&number) = self.numbers.get(&state) {
            return number;
        }
        let mut pairs = Vec::with_capacity(30);
        for pusher in bars(state.part) {
            for pushed in bars(state.part).filter(|&bar| bar != pusher) {
                let [own, other] = [pusher, pushed].map(|bar| state.shifts[usize::from(bar)]);
                let shift = [0, 1, 2].map(|axis| own[axis] - other[axis]);
                pairs.push((6 * pusher + pushed, collisions.verdicts(pusher, pushed, shift)));
            }
        }
        let [steps, exits] = [0, 1].map(|kind| {
            [0, 1, 2].map(|axis| {
                let verdicts = pairs.iter().map(|(pair, verdicts)| (*pair, verdicts[axis][kind]));
                self.obstacles(state.part, verdicts)
            })
        });
        let first_targets = steps.each_ref().map(|obstacles| {
            let first = self.targets.len();
            self.targets.resize(first + obstacles.groups.count_ones() as usize, NOT_YET);
            first as u32
        });
        let number = self.nodes.len() as u32;
        self.nodes.push(Node { steps, exits, first_targets, visit: 0 });
        self.states.push(state);
        self.numbers.insert(state, number);
        number
    }

    fn obstacles(
        &mut self,
        part: Group,
        verdicts: impl Iterator<Item = (u8, Verdict)> + Clone,
    ) -> Obstacles {
        let mut groups = ((1 << part) - 1) & !1;
        for outsider in bars(WHOLE & !part) {
            groups &= !HAVING[usize::from(outsider)];
        }
        for (pair, verdict) in verdicts.clone() {
            if let Verdict::Always = verdict {
                groups &= !PARTING[usize::from(pair)];
            }
        }
        let first = self.contacts.len() as u32;
        for (pair, verdict) in verdicts {
            if let Verdict::If(collision) = verdict
                && PARTING[usize::from(pair)] & groups != 0
            {
                self.contacts.push(Contact { collision, pair });
            }
        }
        Obstacles { groups, contacts: first..self.contacts.len() as u32 }
    }
}

impl State {
    fn after(mut self, axis: usize, group: Group) -> Self {
        // The highest bar stays still, so that a shift of everything is no new state.
        let others = self.part & !group;
        let (moving, distance) = if group < others { (group, 1) } else { (others, -1) };
        for bar in bars(moving) {
            self.shifts[usize::from(bar)][axis] += distance;
        }
        self
    }
}

fn bars(group: Group) -> impl Iterator<Item = u8> {
    (0..6).filter(move |bar| group >> bar & 1 == 1)
}
