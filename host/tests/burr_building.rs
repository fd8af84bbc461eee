//! Instructions and STL: what a burr is built from.

use std::collections::{HashMap, HashSet};

use posname::burr::{Assembly, Instruction, Instructions, Length, Order, Piece, known, solve};
use posname::stl::{self, Size};

/// Whether any two pieces of the step's part overlap at these offsets.
fn overlap(burr: &Assembly, step: &Instruction, offsets: [[i32; 3]; 6]) -> bool {
    let mut filled = HashSet::new();
    let mut cubes = (0..12 * 12 * 12).map(|it| [it / 144 - 4, it / 12 % 12 - 4, it % 12 - 4]);
    cubes.any(|[x, y, z]| match burr.owner(x, y, z) {
        Some(piece) if step.part().contains(piece) => {
            let [dx, dy, dz] = offsets[usize::from(piece) - 1];
            !filled.insert([x + dx, y + dy, z + dz])
        }
        _ => false,
    })
}

#[test]
fn following_the_steps_builds_each_known_burr_with_no_overlap() {
    for (name, pieces) in known().step_by(3) {
        let burr = solve(&pieces).unwrap().solutions[0].assembly;
        let mut placed: [Option<[i32; 3]>; 6] = [None; 6];
        for step in Instructions::new(&burr, Order::PutTogether).unwrap().steps {
            let mut offsets = step.before();
            // Pieces that are already together lie as the last step left them.
            for side in [true, false] {
                let pieces = step.part().iter().filter(|&it| step.pieces().contains(it) == side);
                let shifts = pieces.map(|piece| usize::from(piece) - 1).map(|piece| {
                    placed[piece].map(|at| [0, 1, 2].map(|axis| offsets[piece][axis] - at[axis]))
                });
                assert_eq!(shifts.collect::<HashSet<_>>().len(), 1, "{name}: {step}");
            }
            while offsets != step.after() {
                for piece in step.pieces().iter().map(|piece| usize::from(piece) - 1) {
                    offsets[piece] =
                        [0, 1, 2].map(|axis| offsets[piece][axis] + step.heading()[axis]);
                }
                assert!(!overlap(&burr, &step, offsets), "{name}: {step}");
            }
            for piece in step.part().iter().map(|piece| usize::from(piece) - 1) {
                placed[piece] = Some(offsets[piece]);
            }
        }
        assert_eq!(placed, [Some([0; 3]); 6], "{name}");
    }
}

#[test]
fn a_partial_solution_comes_apart_as_far_as_it_goes_and_not_together() {
    let burr = Assembly::parse("54505133402554501113440020223606.8").unwrap();
    let sheet = posname::svg::instructions(&Instructions::new(&burr, Order::TakeApart).unwrap());
    assert!(sheet.contains("No moves separate pieces"));
    assert!(Instructions::new(&burr, Order::PutTogether).is_err());
}

/// The volume of a mesh, which must be watertight, and its lowest height.
fn measure(stl: &str) -> (f64, f64) {
    let vertices: Vec<_> = stl.lines().filter_map(|it| it.strip_prefix("  vertex ")).collect();
    let point =
        |text: &str| -> Vec<f64> { text.split(' ').map(|it| it.parse().unwrap()).collect() };
    let (mut edges, mut volume) = (HashMap::<_, u32>::new(), 0.0);
    for triangle in vertices.chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|corner| point(triangle[corner]));
        for [i, j, k] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
            *edges.entry((triangle[i], triangle[j])).or_default() += 1;
            volume += a[i] * (b[j] * c[k] - b[k] * c[j]) / 6.0;
        }
    }
    assert!(edges.iter().all(|(&(from, to), &count)| count == 1 && edges[&(to, from)] == 1));
    (volume, vertices.iter().map(|vertex| point(vertex)[2]).fold(f64::MAX, f64::min))
}

#[test]
fn pieces_are_watertight_and_have_the_volume_of_their_cubes() {
    let length = Length::default();
    for piece in Piece::all().step_by(11) {
        let cubes = (0..24).filter(|it| piece.contains(it / 4, it / 2 % 2, it % 2, length)).count();
        let whole = 1000.0 * cubes as f64;
        let (exact, floor) = measure(&stl::write(&[piece], length, Size::new(10.0, 0.0).unwrap()));
        assert!((exact - whole).abs() < whole / 1000.0 && floor == 0.0, "{piece}");
        let (loose, floor) = measure(&stl::write(&[piece], length, Size::default()));
        assert!((0.94 * whole..0.99 * whole).contains(&loose) && floor == 0.0, "{piece}");
    }
}

#[test]
fn the_clearance_comes_off_each_way_of_an_uncut_bar() {
    let bars = [Piece::from_number(1).unwrap(); 2];
    let text = stl::write(&bars, Length::new(8).unwrap(), Size::new(5.0, 0.5).unwrap());
    assert!((measure(&text).0 - 2.0 * 39.5 * 9.5 * 9.5).abs() < 1e-6);
}
