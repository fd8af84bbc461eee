use crate::{Folder, public_data};

const AFTER_H4: &str = "rnbqkbnrpppppppp23P8PPPPPPP1RNBQKBNRcdCD-b";

#[test]
fn a_witness_is_given_or_stored() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.column(0, &["check", "--effort", "0", AFTER_H4]), ["unknown"]);
    assert_eq!(folder.lines(&["check", "h4 e5", "--final"]), ["reachable\tchess/14/13"]);
    assert_eq!(
        folder.column(1, &["check", "h4 e5", "--every-position"]),
        ["chess", "chess/14", "chess/14/13"]
    );

    // A game from a set-up position shows nothing about that position.
    let set_up = format!("chess/{AFTER_H4}/e5");
    folder.lines(&["catalog", "mark", &set_up]);
    assert_eq!(
        folder.column(0, &["check", "--effort", "0", AFTER_H4, &set_up]),
        ["unknown", "unknown"]
    );
    folder.lines(&["catalog", "mark", "h4 d5 a4"]);
    assert_eq!(
        folder.lines(&["check", "--effort", "0", AFTER_H4, &set_up]),
        ["reachable\tchess/14", "reachable\tchess/14/13"]
    );
}

#[test]
fn a_witness_is_searched_for_unless_one_is_stored() {
    let folder = Folder::with(&[]);
    let puzzle = "chess/4k51R3K3D/Ra8+/Ke7";
    let check = |threads| ["check", "--every-position", puzzle, AFTER_H4, "--threads", threads];
    let witnesses = folder.column(1, &check("1"));
    assert_eq!(folder.column(1, &check("3")), witnesses);
    let mut name_ends = vec!["name", "--final"];
    name_ends.extend(witnesses.iter().map(String::as_str));
    assert_eq!(
        folder.column(0, &name_ends),
        folder.column(0, &["name", "--every-position", puzzle, AFTER_H4])
    );

    let stored = "Nf3 Nf6 Ng1 Ng8 h4";
    folder.lines(&["catalog", "mark", stored]);
    assert_eq!(folder.column(1, &["check", AFTER_H4]), folder.column(0, &["name", stored]));
}

#[test]
fn a_proof_is_printed_and_other_games_are_refused() {
    let folder = Folder::with(&[]);
    let line = folder.lines(&["check", "4k3/2N3N1/8/8/8/8/8/4K3 b - -"]).remove(0);
    assert!(line.starts_with("unreachable\t") && line.contains("check"), "{line}");
    folder.fails(&["check", "461GA-YZMMI"], "only a chess position");
}

#[test]
fn known_only_refuses_positions_that_are_not_held() {
    let folder = Folder::with(&[]);
    let set_up = format!("chess/{AFTER_H4}/e5");
    let commands = [
        &["name", AFTER_H4][..],
        &["show", &set_up],
        &["check", AFTER_H4],
        &["catalog", "mark", AFTER_H4],
        &["catalog", "import", AFTER_H4],
    ];
    for command in commands {
        folder.fails(&[command, &["--known-only"]].concat(), "does not hold this position");
    }
    assert_eq!(folder.lines(&["name", "h4", "131W", "--final", "--known-only"]).len(), 2);
    folder.lines(&["catalog", "import", "h4 d5"]);
    for command in commands {
        folder.lines(&[command, &["--known-only"]].concat());
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_tromps_and_texels_verdicts_are_met() {
    let retro = public_data("chess/retro");
    let read = |file| std::fs::read_to_string(format!("{retro}/{file}")).unwrap();
    let (tromp, texel) = (read("sortedRnd10kResearch"), read("Texel.out.923"));
    // How many positions have the label, and how many of those are left unknown.
    let judge = |text: &str, label| {
        let fens: Vec<_> =
            text.lines().filter_map(|line| Some(line.split_once(label)?.0.trim())).collect();
        let run =
            Folder::with(&[]).pipe(&["check", "--effort", "0", "-"], fens.join("\n").as_bytes());
        assert!(!run.out.lines().any(|line| line.starts_with("reachable")));
        (fens.len(), run.out.lines().filter(|line| line.starts_with("unknown")).count())
    };
    assert_eq!(judge(&texel, " legal:"), (538, 538));
    let verdicts = [judge(&tromp, "Illegal"), judge(&texel, " illegal:")];
    assert!(matches!(verdicts, [(9077, ..=90), (385, ..=321)]), "{verdicts:?}");
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_no_position_of_a_real_game_is_called_unreachable() {
    let games = public_data("chess/exports/lichess/lichess_2017_first2000.pgn");
    let folder = Folder::with(&[]);
    // As bare positions, so that no game is its own witness.
    let positions = folder.column(0, &["name", "--every-position", &games]);
    let run = folder.pipe(&["check", "--effort", "0", "-"], positions.join("\n").as_bytes());
    assert!(positions.len() > 100_000 && run.out.lines().count() == positions.len());
    assert!(!run.out.contains("unreachable"));
}
