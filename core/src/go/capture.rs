//! Finding and taking off a group that has no liberty.

use super::{Colour, Edges, Grid, MAX_SIZE, Point};

/// Connected stones of one colour: their columns in each row.
pub(super) struct Group([u64; MAX_SIZE]);

impl Group {
    fn row(&self, row: i32) -> u64 {
        self.0.get(row as usize).copied().unwrap_or(0)
    }
}

impl Grid {
    /// Counts the stones of the group at `start` if it has no liberty, and then takes them off
    /// unless there are fewer than `fewest`.
    pub(super) fn take_if_dead(&mut self, start: Point, colour: Colour, fewest: u32) -> u32 {
        // Most stones have a liberty of their own, which spares clearing a group.
        let seed = 1 << start.column;
        if self.has_liberty(start.row, seed) {
            return 0;
        }
        let mut group = Group([0; MAX_SIZE]);
        let Some(count) = self.fill_if_dead(&mut group, start.row, seed, colour) else { return 0 };
        if count >= fewest {
            for (line, &dead) in self.lines_mut().iter_mut().zip(&group.0) {
                line.put(dead, None);
            }
        }
        count
    }

    /// Grows a group from `seed`, a row at a time, and counts it. Stops at the first liberty.
    fn fill_if_dead(
        &self,
        group: &mut Group,
        first: i32,
        seed: u64,
        colour: Colour,
    ) -> Option<u32> {
        let mut count = 0;
        let mut row = first;
        // The group may still grow into any row from `row` to this one.
        let mut last = first;
        while row <= last {
            let known = group.row(row);
            let mut touched = known | group.row(row - 1) | group.row(row + 1);
            if row == first {
                touched |= seed;
            }
            let reached = spread(touched, self.line(row).of(colour));
            if reached == known {
                row += 1;
                continue;
            }
            if self.has_liberty(row, reached) {
                return None;
            }
            *group.0.get_mut(row as usize)? = reached;
            count += count_few(reached ^ known);
            last = last.max(row + 1);
            row -= 1;
        }
        Some(count)
    }

    /// Whether any of these points of one row has an empty neighbour.
    fn has_liberty(&self, row: i32, points: u64) -> bool {
        let is_open = |side| !self.edges().contains(side);
        let empty = !self.line(row).stones() & self.row_mask();
        let mut breathing = empty << 1 | empty >> 1;
        // A row past an open side is empty, which is what `line` gives.
        if row > 0 || is_open(Edges::TOP) {
            breathing |= !self.line(row - 1).stones();
        }
        if row + 1 < self.rows() as i32 || is_open(Edges::BOTTOM) {
            breathing |= !self.line(row + 1).stones();
        }
        if is_open(Edges::LEFT) {
            breathing |= 1;
        }
        if is_open(Edges::RIGHT) {
            let last_column = self.row_mask() ^ self.row_mask() >> 1;
            breathing |= last_column;
        }
        points & breathing != 0
    }
}

/// The runs of `stones` that hold a point of `touched`.
fn spread(touched: u64, stones: u64) -> u64 {
    let mut reached = touched & stones;
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & stones;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

/// For a few bits, this is quicker than `count_ones` with no instruction for it, and far smaller.
fn count_few(mut set: u64) -> u32 {
    let mut count = 0;
    while set != 0 {
        set &= set - 1;
        count += 1;
    }
    count
}
