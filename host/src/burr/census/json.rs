//! A tally as JSON, and back.

use std::fmt::Display;

use serde_json::{Value, json};

use super::{Count, Counts, Depth, Hardest, Invariance, Pieces, Shard, Tally};
use crate::burr::{Assembly, Length, Piece};
use crate::model::AddressAsGiven;
use crate::{Error, ErrorKind};

/// More than any count of assemblies, and small enough that sums of them cannot overflow.
pub(super) const MOST_COUNT: u64 = 1 << 37;

pub(super) fn write(tally: &Tally) -> Value {
    let counts = &tally.counts;
    let mut object = json!({
        "length": tally.length.get(),
        "shard": tally.shard.to_string(),
        "logical": counts.assemblies.logical,
        "physical": counts.assemblies.physical,
        "holes": counts.holes,
    });
    if tally.depth != Depth::Count {
        let symmetries = counts.symmetries.iter().map(|(invariance, count)| {
            json!({ "order": invariance.order, "mirror": invariance.mirror, "logical": count })
        });
        object["levels"] = json!(counts.levels);
        object["symmetries"] = symmetries.collect();
        object["most_states"] = json!(counts.most_states);
    }
    if tally.depth == Depth::Complete {
        let (solutions, hardest) = (counts.solutions.unwrap_or_default(), &counts.hardest_unique);
        let addresses: Vec<_> = hardest.names.iter().map(Assembly::address_as_given).collect();
        object["logical_solutions"] = json!(solutions.logical);
        object["physical_solutions"] = json!(solutions.physical);
        object["solution_pieces"] = counts.solution_pieces.iter().map(|it| it.number()).collect();
        object["solution_levels"] = json!(counts.solution_levels);
        object["hardest_unique"] =
            json!({ "level": hardest.level, "logical": hardest.logical, "addresses": addresses });
    }
    if tally.depth != Depth::Count {
        object["holes_by_level"] = json!(counts.holes_by_level);
    }
    object["pieces"] = json!(if tally.pieces == Pieces::All { "all" } else { "notchable" });
    object["only_holes"] = json!(tally.holes);
    object["shares_version"] = json!(Shard::DRAWING);
    object
}

pub(super) fn read(object: &Value) -> Result<Tally, Error> {
    if object.get("shard").is_none() {
        return Err(malformed("this is not the JSON of a census"));
    }
    if object["shares_version"] != Shard::DRAWING {
        return Err(malformed("another release counted this shard; count it again with this one"));
    }
    let depth = match (object.get("logical_solutions"), object.get("levels")) {
        (Some(_), _) => Depth::Complete,
        (None, Some(_)) => Depth::Level,
        (None, None) => Depth::Count,
    };
    let pieces = field(object, "pieces", |pieces| match pieces.as_str()? {
        "all" => Some(Pieces::All),
        "notchable" => Some(Pieces::Notchable),
        _ => None,
    })?;
    let only_holes =
        |holes: &Value| if holes.is_null() { Some(None) } else { small(holes).map(Some) };
    Ok(Tally {
        pieces,
        holes: field(object, "only_holes", only_holes)?,
        length: field(object, "length", |length| Length::new(small(length)?).ok())?,
        shard: field(object, "shard", |shard| shard.as_str()?.parse().ok())?,
        depth,
        counts: read_counts(object, depth)?,
    })
}

fn read_counts(object: &Value, depth: Depth) -> Result<Counts, Error> {
    let both = |logical, physical| -> Result<Count, Error> {
        Ok(Count {
            logical: field(object, logical, count)?,
            physical: field(object, physical, count)?,
        })
    };
    let mut counts = Counts {
        assemblies: both("logical", "physical")?,
        holes: field(object, "holes", histogram)?,
        ..Counts::default()
    };
    let mut sums = vec![("holes", counts.holes.iter().sum::<u64>())];
    if depth != Depth::Count {
        counts.levels = field(object, "levels", histogram)?;
        counts.holes_by_level = field(object, "holes_by_level", |rows| list(rows, histogram))?;
        counts.symmetries = field(object, "symmetries", |rows| list(rows, symmetry))?;
        counts.most_states = field(object, "most_states", small)?;
        sums.push(("levels", counts.levels.iter().sum()));
        sums.push(("holes_by_level", counts.holes_by_level.iter().flatten().sum()));
        sums.push(("symmetries", counts.symmetries.values().sum()));
    }
    if let Some((name, _)) = sums.iter().find(|&&(_, sum)| sum != counts.assemblies.logical) {
        return Err(malformed(format_args!("`{name}` does not add up to `logical`")));
    }
    if depth == Depth::Complete {
        let piece = |number: &Value| Piece::from_number(small(number)?.try_into().ok()?).ok();
        let solutions = both("logical_solutions", "physical_solutions")?;
        counts.solutions = Some(solutions);
        counts.solution_levels = field(object, "solution_levels", histogram)?;
        counts.solution_pieces = field(object, "solution_pieces", |pieces| list(pieces, piece))?;
        counts.hardest_unique = field(object, "hardest_unique", hardest)?;
        if counts.solution_levels.iter().sum::<u64>() != solutions.logical {
            return Err(malformed("`solution_levels` does not add up to `logical_solutions`"));
        }
    }
    Ok(counts)
}

fn field<T>(object: &Value, name: &str, read: impl Fn(&Value) -> Option<T>) -> Result<T, Error> {
    let value = object.get(name).ok_or_else(|| malformed(format_args!("`{name}` is missing")))?;
    read(value).ok_or_else(|| malformed(format_args!("`{name}` is not as a census writes it")))
}

fn list<T, All: FromIterator<T>>(value: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<All> {
    value.as_array()?.iter().map(read).collect()
}

fn count(value: &Value) -> Option<u64> {
    value.as_u64().filter(|&count| count <= MOST_COUNT)
}

fn small(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn histogram(value: &Value) -> Option<Vec<u64>> {
    list(value, count)
}

fn symmetry(row: &Value) -> Option<(Invariance, u64)> {
    let invariance = Invariance { order: small(&row["order"])?, mirror: row["mirror"].as_bool()? };
    Some((invariance, count(&row["logical"])?))
}

fn hardest(object: &Value) -> Option<Hardest> {
    let name = |address: &Value| Assembly::parse(address.as_str()?.split_once('/')?.1).ok();
    Some(Hardest {
        level: small(&object["level"])?,
        logical: count(&object["logical"])?,
        names: list(&object["addresses"], name)?,
    })
}

pub(super) fn not_json(error: serde_json::Error) -> Error {
    malformed(format_args!("this is not JSON: {error}"))
}

fn malformed(why: impl Display) -> Error {
    Error::new(ErrorKind::Malformed, why)
}
