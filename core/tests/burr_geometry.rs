//! The search and the symmetries, against a plain cube-by-cube model.
#![cfg(feature = "burr")]

#[path = "common/burr_plain.rs"]
mod burr_plain;
#[path = "common/burr_sample.rs"]
mod burr_sample;
mod common;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use burr_plain::Plain;
use posname_core::WORKSPACE;
use posname_core::burr::{AfLine, Assembly, Length, Outcome, Piece, PieceSet, Symmetry};

/// A uniform sample, which is mostly dull, and assemblies of the known burrs, which are not.
static SAMPLE: LazyLock<Vec<Assembly>> = LazyLock::new(|| {
    let uniform = burr_sample::uniform_sample(2000, 2000).into_iter();
    let lengths = Length::ALL.into_iter().cycle();
    let mut sample: Vec<_> =
        uniform.zip(lengths).map(|(it, length)| it.with_length(length)).collect();
    for row in common::vectors("burr_pieces.tsv") {
        let set = PieceSet::parse(format!("{}.{}", row[1], row[2])).unwrap();
        sample.extend(set.assemblies().step_by(6));
    }
    let vectors = common::vectors("burr_assemblies.tsv");
    sample.extend(vectors.iter().map(|row| Assembly::parse(&row[0]).unwrap()));
    sample
});

#[test]
fn levels_and_states_agree_with_a_plain_search() {
    let mut workspace = WORKSPACE;
    for burr in SAMPLE.iter() {
        let expected = Plain::new(burr).level_and_states();
        assert_eq!(burr.level_and_states(&mut workspace).unwrap(), expected, "{burr}");
    }
}

#[test]
fn every_disassembly_replays_with_no_overlap() {
    let mut workspace = WORKSPACE;
    let mut outcomes = HashSet::new();
    for burr in SAMPLE.iter() {
        let disassembly = burr.disassemble(&mut workspace).unwrap();
        let analysis = burr.analyse(&mut workspace).unwrap();
        assert_eq!(
            (disassembly.outcome(), disassembly.level()),
            (analysis.outcome, analysis.level)
        );
        outcomes.insert(analysis.outcome);

        let (mut plain, mut parts) = (Plain::new(burr), HashSet::from([0b11_1111]));
        for &step in disassembly.steps() {
            let (part, pieces) = (step.part().bits(), step.pieces().bits());
            assert!(parts.contains(&part) && pieces & !part == 0 && pieces != part, "{burr}");
            assert!(plain.make(step), "{burr}: {step}");
            if step.distance().is_none() {
                parts.remove(&part);
                parts.extend([pieces, part ^ pieces]);
            }
        }
        assert_eq!(parts.len() == 6, analysis.outcome == Outcome::Solution, "{burr}");
        parts.retain(|part| part.count_ones() > 1);
        assert_eq!(parts, disassembly.locked_parts().iter().map(|part| part.bits()).collect());
        for part in disassembly.locked_parts() {
            let cubes = part.iter().map(|piece| plain.0[usize::from(piece) - 1].clone());
            assert_eq!(Plain(cubes.collect()).level_and_states().0, 0, "{burr}: {part}");
        }
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
fn every_shortest_way_replays_and_the_standard_code_is_one() {
    let mut workspace = WORKSPACE;
    for burr in SAMPLE.iter() {
        let level = burr.level(&mut workspace).unwrap() as usize;
        let standard = burr.apart_code(&mut workspace).unwrap();
        let ways: Vec<_> =
            burr.shortest_ways(&mut workspace).unwrap().map(Result::unwrap).collect();
        assert_eq!(ways.contains(&standard.without_marks()), level > 0, "{burr}");
        assert!(ways.iter().all(|way| way.len() + 1 == level && way.replay(burr).unwrap()));
        for (place, mark) in standard.marks().enumerate() {
            let moves: HashSet<_> = ways.iter().map(|way| way.moves().nth(place)).collect();
            assert_eq!(mark.is_some(), moves.len() > 1, "{burr}");
        }
    }
}

#[test]
fn a_symmetry_takes_each_cube_to_its_image() {
    for burr in SAMPLE.iter().step_by(20) {
        for symmetry in Symmetry::ALL {
            let image = burr.image(symmetry);
            for (piece, cubes) in symmetry.renumbering().into_iter().zip(Plain::new(burr).0) {
                for [x, y, z] in cubes.into_iter().map(|cube| symmetry.map_cube(cube)) {
                    assert_eq!(image.owner(x, y, z), Some(piece));
                }
            }
            assert!(symmetry.is_mirror() || image.piece_set() == burr.piece_set());
        }
    }
}

#[test]
fn all_images_get_one_name_that_reads_back_and_no_other_burr_does() {
    let mut workspace = WORKSPACE;
    let mut named = HashMap::new();
    for burr in SAMPLE.iter() {
        let standard = burr.standard(&mut workspace).unwrap();
        let name = standard.assembly();
        assert_eq!(Assembly::parse(name.to_string()).unwrap(), name);
        assert_eq!(name.apart_code(&mut workspace).unwrap(), *standard.code());

        let images = Symmetry::ALL.map(|symmetry| burr.image(symmetry));
        for image in images {
            let standard = image.standard(&mut workspace).unwrap();
            assert_eq!((standard.assembly(), image.image(standard.symmetry())), (name, name));
        }
        assert_eq!(standard.mirrored(), !images[..12].contains(&name));
        assert!(images.contains(named.entry(name).or_insert(*burr)));
    }
}

#[test]
fn an_assembly_is_found_once_among_those_of_its_pieces() {
    let mut workspace = WORKSPACE;
    for burr in SAMPLE.iter() {
        let rotations = Symmetry::ALL.map(|symmetry| burr.image(symmetry));
        let set = burr.piece_set();
        assert_eq!(set.assemblies().filter(|it| rotations[..12].contains(it)).count(), 1, "{burr}");
        assert_eq!(PieceSet::parse(set.to_string()).unwrap(), set);

        let line = AfLine::analyse(burr, &mut workspace).unwrap();
        assert_eq!(AfLine::parse(line.to_string()).unwrap(), line);
        assert!(set.af_lines(&mut workspace).unwrap().any(|other| other.unwrap() == line));
    }
}

#[test]
fn a_piece_is_known_from_its_cubes_in_any_rotation() {
    let length = Length::new(8).unwrap();
    for piece in Piece::all() {
        for rotation in 0..8 {
            let turned = Piece::from_cubes(length, |x, y, z| {
                let (y, z) = (0..rotation % 4).fold((y, z), |(y, z), _| (z, 1 - y));
                let (x, y) = if rotation < 4 { (x, y) } else { (7 - x, 1 - y) };
                piece.contains(x, y, z, length)
            });
            assert_eq!(turned, Ok(piece));
        }
    }
}

#[test]
fn a_dotted_level_is_the_same_in_every_image_and_no_harder_than_the_steps() {
    let mut workspace = WORKSPACE;
    let mut with_dots = 0;
    for burr in SAMPLE.iter() {
        let dotted = burr.dotted_level(&mut workspace).unwrap();
        let analysis = burr.analyse(&mut workspace).unwrap();
        assert_eq!((dotted.level(), dotted.outcome()), (analysis.level, analysis.outcome));
        if dotted.numbers().count() == 1 {
            continue;
        }
        with_dots += 1;
        for image in Symmetry::ALL.map(|symmetry| burr.image(symmetry)) {
            assert_eq!(image.dotted_level(&mut workspace).unwrap(), dotted, "{image}");
            let disassembly = image.disassemble(&mut workspace).unwrap();
            let mut splits = disassembly.steps().split_inclusive(|step| step.distance().is_none());
            // Where one piece comes out first, the steps go on in the same order as the numbers.
            if splits.next().unwrap().last().unwrap().pieces().count() == 1 {
                assert!(dotted.numbers().nth(1).unwrap() as usize <= splits.next().unwrap().len());
            }
        }
    }
    assert!(with_dots > 20);
}

#[test]
fn dotted_levels_are_those_that_designers_quote() {
    let quoted = [
        ("256-551-928-960-992-992", "5"),
        ("88-512-768-922-1008-1008", "9.3"),
        ("120-160-256-512-880-960", "6.4"),
        ("220-503-698-960-1016-1024.8", "6.7"),
        ("416-507-734-768-880-1023", "4.9"),
        ("637-864-954-992-1000-1016", "4.8.1.2"),
    ];
    for (pieces, expected) in quoted {
        let assemblies = PieceSet::parse(pieces).unwrap().assemblies();
        let levels = assemblies.map(|burr| burr.dotted_level(&mut { WORKSPACE }).unwrap());
        let hardest = levels.filter(|level| level.outcome() == Outcome::Solution).max();
        assert_eq!(hardest.unwrap().to_string(), expected);
    }
}

#[test]
fn one_search_gives_both_codes() {
    let mut workspace = WORKSPACE;
    for burr in SAMPLE.iter() {
        let apart =
            (burr.apart_code(&mut workspace).unwrap(), burr.standard(&mut workspace).unwrap());
        assert_eq!(burr.apart_code_and_standard(&mut workspace).unwrap(), apart);
    }
}
