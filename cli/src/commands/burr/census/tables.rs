//! The counts of a census, for people.

use indicatif::HumanCount;
use posname::AddressAsGiven;
use posname::burr::census::{Count, Counts, Hardest};
use posname::write::counted;

pub(super) fn as_text(counts: &Counts) -> String {
    let both = |count: Count| {
        format!("{} logical, {} physical", HumanCount(count.logical), HumanCount(count.physical))
    };
    let mut text = format!("assemblies: {}\n", both(counts.assemblies));
    if let Some(solutions) = counts.solutions {
        let pieces = counted(counts.solution_pieces.len(), "piece");
        text += &format!("solutions: {}, from {pieces}\n", both(solutions));
    }
    if !counts.levels.is_empty() {
        text += &format!("most states: {}\n", counts.most_states);
    }

    let symmetries = counts.symmetries.iter().map(|(invariance, &count)| {
        (format!("{}{}", invariance.order, if invariance.mirror { " mirror" } else { "" }), count)
    });
    text += &column(["level", "logical"], numbered(&counts.levels));
    text += &column(["holes", "logical"], numbered(&counts.holes));
    text += &column(["symmetry", "logical"], symmetries.collect());
    text += &column(["level", "solutions"], numbered(&counts.solution_levels));
    text += &holes_by_level(counts);
    text + &hardest_unique(&counts.hardest_unique)
}

/// The rows of a histogram, from the first that is not 0.
fn numbered(histogram: &[u64]) -> Vec<(String, u64)> {
    let rows = histogram.iter().enumerate().skip_while(|&(_, &count)| count == 0);
    rows.map(|(index, &count)| (index.to_string(), count)).collect()
}

fn column([labels, counts]: [&str; 2], rows: Vec<(String, u64)>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let mut text = format!("\n{labels:9} {counts:>14}\n");
    for (label, count) in rows {
        text += &format!("{label:9} {:>14}\n", HumanCount(count).to_string());
    }
    text
}

/// A row for each number of holes, and a column for each level.
fn holes_by_level(counts: &Counts) -> String {
    if counts.holes_by_level.is_empty() {
        return String::new();
    }
    let first = counts.holes.iter().take_while(|&&count| count == 0).count();
    let mut lines = vec!["holes".to_string()];
    lines.extend((first..counts.holes.len()).map(|holes| format!("{holes:<5}")));
    for (level, by_holes) in counts.holes_by_level.iter().enumerate() {
        let mut cells = vec![format!("level {level}")];
        for holes in first..counts.holes.len() {
            cells.push(HumanCount(by_holes.get(holes).copied().unwrap_or(0)).to_string());
        }
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("  {cell:>width$}");
        }
    }
    format!("\n{}\n", lines.join("\n"))
}

fn hardest_unique(hardest: &Hardest) -> String {
    if hardest.logical == 0 {
        return String::new();
    }
    let (level, count) = (hardest.level, HumanCount(hardest.logical));
    let mut text = format!("\nhighest unique solutions: {count} of level {level}\n");
    for name in &hardest.names {
        text += &format!("{}\t{}\n", name.address_as_given(), name.piece_set());
    }
    if hardest.logical > hardest.names.len() as u64 {
        text += &format!("and {} more\n", HumanCount(hardest.logical - hardest.names.len() as u64));
    }
    text
}
