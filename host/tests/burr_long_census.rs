//! What a long census needs: several lengths, resuming, and merging.

use std::fs;
use std::path::Path;

use posname::burr::Length;
use posname::burr::census::{Census, Depth, Event, Pieces, Run, Shard, Tally};
use posname::{Error, ErrorKind};

fn small_census() -> Census {
    let mut census = Census::new(Pieces::Notchable);
    (census.holes, census.depth) = (Some(4), Depth::Complete);
    census.shard = Shard::new(2, 4).unwrap();
    census
}

fn tallies(census: &Census, lengths: &[Length]) -> Vec<Tally> {
    Run::new(census.clone(), lengths).count(|_| Ok::<_, Error>(())).unwrap()
}

#[test]
fn one_pass_counts_each_length_as_a_pass_of_its_own_does() {
    let mut census = small_census();
    (census.holes, census.shard) = (Some(9), Shard::new(2, 200).unwrap());
    let together = tallies(&census, &Length::ALL);
    assert_ne!(together[0].counts.levels, together[1].counts.levels);
    for tally in together {
        let counts = &tally.counts;
        let by_level: Vec<u64> = counts.holes_by_level.iter().map(|row| row.iter().sum()).collect();
        assert_eq!(by_level, counts.levels);
        assert_eq!(counts.solution_levels.iter().sum::<u64>(), counts.solutions.unwrap().logical);
        assert_eq!(Tally::from_json(tally.to_json()).unwrap(), tally);
        assert_eq!(tallies(&census, &[tally.length]), [tally]);
    }
}

#[test]
fn the_hardest_unique_solutions_are_those_that_the_af_lines_show() {
    let mut census = small_census();
    census.report_from_level = Some(2);
    let mut unique = Vec::new();
    let counts = census.run_with(|event| {
        if let Event::Found(line) = event
            && line.is_unique()
        {
            unique.push((line.level(), line.assembly().to_string()));
        }
        Ok::<_, Error>(())
    });
    let hardest = counts.unwrap().hardest_unique;
    unique.sort();
    assert_eq!(hardest.level, unique.last().unwrap().0);
    unique.retain(|&(level, _)| level == hardest.level);
    assert_eq!(hardest.logical, unique.len() as u64);
    assert!(hardest.names.iter().zip(&unique).all(|(name, line)| name.to_string() == line.1));
}

/// Runs with files in `folder`, and stops as if killed once so many parts are done.
fn run_until(census: &Census, folder: &Path, parts: u64) -> Result<Vec<Tally>, Error> {
    let mut run = Run::new(census.clone(), &[]);
    (run.save, run.resume) = (Some(folder.join("top.af")), Some(folder.join("census.resume")));
    let tallies = run.count(|event| match event {
        Event::Progress { done, .. } if done >= parts => Err(Error::new(ErrorKind::Io, "killed")),
        _ => Ok(()),
    })?;
    run.finish()?;
    Ok(tallies)
}

#[test]
fn a_census_that_is_cut_off_goes_on_to_the_same_counts_and_lines() {
    let mut census = small_census();
    census.report_from_level = Some(3);
    let [whole, cut] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let lines = |folder: &Path| fs::read_to_string(folder.join("top.af")).unwrap();
    let expected = run_until(&census, whole.path(), u64::MAX).unwrap();
    assert!(!lines(whole.path()).is_empty());

    for parts in [1500, 3000] {
        assert_eq!(run_until(&census, cut.path(), parts).unwrap_err().message(), "killed");
    }
    // The second time, the census has already ended.
    for _ in 0..2 {
        assert_eq!(run_until(&census, cut.path(), u64::MAX).unwrap(), expected);
        assert_eq!(lines(cut.path()), lines(whole.path()));
    }

    census.holes = Some(5);
    let error = run_until(&census, cut.path(), u64::MAX).unwrap_err();
    assert!(error.message().contains("another census"), "{error}");
    fs::write(cut.path().join("census.resume"), "my notes").unwrap();
    assert!(run_until(&census, cut.path(), u64::MAX).is_err());
    assert_eq!(fs::read_to_string(cut.path().join("census.resume")).unwrap(), "my notes");
}

#[test]
fn only_all_the_shards_of_one_census_merge() {
    let mut census = small_census();
    census.holes = Some(2);
    let mut shard = |number, total| {
        census.shard = Shard::new(number, total).unwrap();
        Tally::from_json(tallies(&census, &[])[0].to_json()).unwrap()
    };
    let [whole, first, second] =
        [(1, 1), (1, 2), (2, 2)].map(|(number, total)| shard(number, total));
    assert_eq!(
        Tally::merge([second.clone(), first.clone()]).unwrap(),
        std::slice::from_ref(&whole)
    );
    for (shards, reason) in [
        (vec![first.clone()], "2/2 at length 6 is missing"),
        (vec![first.clone(), second, first.clone()], "comes twice"),
        (vec![first.clone(), whole], "differ"),
    ] {
        assert!(Tally::merge(shards).unwrap_err().message().contains(reason), "{reason}");
    }
    for (old, new, reason) in [
        ("shares_version", "unknown", "another release"),
        ("\"levels\":[", "\"levels\":[1,", "does not add up"),
    ] {
        let error = Tally::from_json(first.to_json().replace(old, new)).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}
