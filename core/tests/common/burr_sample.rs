//! A seeded, uniform sample of all burr assemblies.

use posname_core::burr::{Assembly, Length, Placement};

/// Draws `halves` sets of odd pieces and as many of even ones, tries each against `partners` of the
/// other kind, and keeps those that fit: about one try in 16,000. Every assembly is equally likely.
pub(crate) fn uniform_sample(halves: usize, partners: usize) -> Vec<Assembly> {
    let placements: Vec<_> = Placement::all().collect();
    let bars: Vec<_> = placements.chunk_by(|a, b| a.bar() == b.bar()).collect();
    let mut state = 1994_u64;
    let mut draw = |bar: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        bars[bar][(state >> 33) as usize % bars[bar].len()]
    };
    let [odd, even] = [0, 1].map(|first| {
        let tries = std::iter::repeat_with(|| [draw(first), draw(first + 2), draw(first + 4)]);
        let fitting = tries.filter_map(|half| {
            let [a, b, c] = half.map(Placement::cubes);
            (a & b == 0 && (a | b) & c == 0).then_some((a | b | c, half))
        });
        fitting.take(halves).collect::<Vec<_>>()
    });

    let mut sample = Vec::new();
    for (index, &(odd_cubes, [one, three, five])) in odd.iter().enumerate() {
        for &(even_cubes, [two, four, six]) in even.iter().cycle().skip(index).take(partners) {
            if odd_cubes & even_cubes == 0 {
                let placements = [one, two, three, four, five, six];
                sample.push(Assembly::from_placements(placements, Length::default()).unwrap());
            }
        }
    }
    sample
}
