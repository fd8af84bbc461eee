use crate::{CLUB, CLUB_1997, Folder};

#[test]
fn built_in_names_need_no_file() {
    let folder = Folder::with(&[]);
    let vectors = include_str!("../../../tests/vectors/chess_addresses.tsv");
    let game = |end: &str| {
        vectors
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .find(|row| row.0.ends_with(end))
            .unwrap()
            .1
    };
    for name in ["The Immortal", "Die Unsterbliche Partie", "La Partida Inmortal"] {
        assert_eq!(folder.lines(&["name", name]), [game("/Be7#")]);
    }
    for name in [
        "The Evergreen",
        "La Toujours Jeune",
        "/the\u{A0} EVERGREEN ",
        "DIE IMMERGRU\u{308}NE PARTIE",
    ] {
        assert_eq!(folder.lines(&["name", name]), [game("/Bxe7#")]);
    }
    for command in [
        &["catalog", "list"][..],
        &["catalog", "export"],
        &["catalog", "find", "e4"],
        &["check", "4k51R3K3D"],
    ] {
        assert!(!folder.lines(command).is_empty());
    }
    folder.fails(&["catalog", "remove", "nothing"], "known name");
    folder.fails(&["catalog", "alias", "first", "e4"], "kept back");
    assert_eq!(folder.file_count(), 0);
}

#[test]
fn the_best_name_follows_the_language() {
    let folder = Folder::with(&[]);
    let names = |language| folder.lines(&["catalog", "names", "The Evergreen", "--lang", language]);
    assert_eq!(names("de-AT"), ["Die Immergrüne Partie", "The Evergreen", "La Toujours Jeune"]);
    assert_eq!(names("ja")[0], "The Evergreen");
    folder.lines(&["catalog", "alias", "Die Immergrüne", "The Evergreen", "--lang", "de-at"]);
    folder.lines(&["catalog", "alias", "la toujours jeune", "The Evergreen", "--lang", "oc"]);
    assert_eq!(names("DE_at")[..2], ["Die Immergrüne", "Die Immergrüne Partie"]);
    assert_eq!(names("de-CH")[0], "Die Immergrüne Partie");
    assert_eq!(
        names("oc"),
        ["La Toujours Jeune", "The Evergreen", "Die Immergrüne Partie", "Die Immergrüne"]
    );
    folder.fails(&["catalog", "names", "e4", "--lang", "German!"], "no language tag");
}

#[test]
fn marks_and_nicknames_belong_to_a_player() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.lines(&["catalog", "mark", "go/461GA-YZMMI.b.kill"]), ["joe/1"]);
    assert_eq!(folder.lines(&["catalog", "mark", "1. e4 e5", "--user", "JOE"]), ["joe/2"]);
    assert_eq!(folder.lines(&["catalog", "mark", "d4", "--user", "ann"]), ["ann/1"]);
    assert_eq!(folder.lines(&["catalog", "nick", "myBestGame", "last/Nf3"]), ["joe/myBestGame"]);
    for name in ["joe/1", "joe/first", "1", "first", "JOE/First"] {
        folder.assert_names(name, "go/461GA-YZMMI.b.kill");
    }
    for name in ["joe/last/Nf3", "2/26", "joe/myBestGame", "MYBESTGAME", "last/N-KB3"] {
        folder.assert_names(name, "e4 e5 Nf3");
    }
    folder.assert_names("myBestGame/b5/Bxb5", "e4 e5 Nf3 b5 Bxb5");
    folder.fails(&["name", "myBestGame/b5/bxb5"], ":1:15: ply 5");
    folder.fails(&["name", "first/e4"], "is not chess");
    folder.fails(&["name", "myBestGame", "--user", "ann"], "known name");
    folder.fails(&["name", "joe/myBestGam"], "did you mean 'joe/myBestGame'?");
    assert_eq!(folder.column(0, &["catalog", "list", "joe"]), ["joe/1", "joe/2", "joe/myBestGame"]);
}

#[test]
fn a_nickname_comes_before_a_global_name() {
    let folder = Folder::with(&[]);
    folder.lines(&["catalog", "alias", "Favourite", "e4"]);
    folder.lines(&["catalog", "nick", "favourite", "d4"]);
    folder.assert_names("Favourite", "d4");
    folder.assert_names("/Favourite", "e4");
    assert_eq!(folder.lines(&["catalog", "names", "e4"]), ["/Favourite"]);
}

#[test]
fn numbers_are_never_reused_or_shifted() {
    let folder = Folder::with(&[("club.pgn", CLUB.as_bytes())]);
    for game in ["e4", "d4", "c4"] {
        folder.lines(&["catalog", "mark", game]);
    }
    folder.lines(&["catalog", "remove", "1"]);
    folder.lines(&["catalog", "remove", "joe/last"]);
    folder.assert_names("first", "d4");
    folder.assert_names("last", "d4");
    folder.fails(&["name", "joe/3"], "has no mark '3'");
    assert_eq!(folder.lines(&["catalog", "mark", "b4"]), ["joe/4"]);
    folder.lines(&["catalog", "remove", "joe"]);
    assert_eq!(folder.lines(&["catalog", "mark", "b4"]), ["joe/5"]);

    folder.lines(&["catalog", "import", "club.pgn"]);
    folder.lines(&["catalog", "remove", &format!("{CLUB_1997}/2")]);
    folder.assert_names(&format!("{CLUB_1997}/3"), "d4 d5");
    folder.lines(&["catalog", "import", "club.pgn"]);
    assert_eq!(
        folder.column(0, &["catalog", "list", CLUB_1997]),
        [1, 3, 4].map(|number| format!("{CLUB_1997}/{number}"))
    );
}

#[test]
fn some_text_cannot_be_a_name() {
    let folder = Folder::with(&[]);
    let long = "x".repeat(257);
    let kept_back = [
        "go", "Chess", "burr", "first", "LAST", "chess960", "variant", "shogi", "xiangqi",
        "draughts", ".", "..", "_api", "#1",
    ];
    let others =
        ["e4", "E4", "e5", "131W", "4k51R3K3D", "1456", "１２", "", " ", "a\u{1B}b", "1. e4 e5"];
    for name in kept_back.into_iter().chain(others) {
        folder.fails(&["catalog", "alias", name, "d4"], "cannot be a name");
        folder.fails(&["catalog", "nick", name, "d4"], "cannot be a name");
    }
    folder.fails(&["catalog", "alias", &long, "d4"], "limit of 256");
    folder.fails(&["catalog", "mark", "d4", "--user", "last"], "choose another player");
}

#[test]
fn odd_names_come_back_as_given() {
    let folder = Folder::with(&[]);
    let odd = [
        "2. Bundesliga",
        "<script>\"'; DROP TABLE names",
        "玄玄碁経",
        "e4 or not",
        "Straße",
        "v1.pgn",
    ];
    let escaped = [("Hastings 1895/96", "Hastings 1895%2F96"), ("100%2F", "100%252F")];
    for (name, shown) in odd.map(|name| (name, name)).into_iter().chain(escaped) {
        assert_eq!(folder.lines(&["catalog", "alias", name, "d4"]), [shown]);
        folder.assert_names(&format!("{shown}/d5"), "d4 d5");
        assert_eq!(folder.lines(&["catalog", "names", shown]).last().unwrap(), shown);
    }
    folder.assert_names("STRASSE", "d4");
    folder.fails(&["name", "Hastings 1895/96"], "did you mean 'Hastings 1895%2F96'?");
}

#[test]
fn a_taken_name_is_replaced_only_on_request() {
    let folder = Folder::with(&[("club.pgn", CLUB.as_bytes())]);
    for command in ["alias", "nick"] {
        folder.lines(&["catalog", command, command, "h4"]);
        folder.lines(&["catalog", command, command, "h4"]);
        folder.fails(&["catalog", command, command, "d4"], "already names chess/14");
        folder.lines(&["catalog", command, command, "d4", "--replace"]);
        folder.assert_names(command, "d4");
    }
    assert!(folder.lines(&["catalog", "find", "h4"]).is_empty());
    folder.fails(&["catalog", "alias", "Joe", "d4", "--replace"], "already a player");
    folder.fails(&["catalog", "import", "club.pgn", "--group", "alias"], "already a global name");
    folder.fails(&["catalog", "mark", "club.pgn"], "several items");
}

#[test]
fn an_unknown_name_suggests_and_a_path_does_not() {
    let folder =
        Folder::with(&[("list.txt", b"The Immortal\r\n\"The Evergreen\",\r\nThe Imortal\r\n")]);
    folder.fails(&["name", "evergreen"], "did you mean 'The Evergreen'?");
    folder.fails(&["name", "games/1997"], "games/1997: no such file");
    folder.fails(&["name", "evergreen.pgn"], "evergreen.pgn: no such file");
    folder.fails(&["catalog", "import", "club.pgn"], "club.pgn: no such file");
    let run = folder.as_joe(&["name", "list.txt"]);
    assert_eq!(run.out.lines().count(), 2);
    assert!(run.err.starts_with("list.txt:3:1: ") && run.err.contains("'The Immortal'"), "{run:?}");
}

#[test]
fn every_built_in_burr_answers_to_its_name() {
    let folder = Folder::with(&[]);
    let (names, addresses): (Vec<_>, Vec<_>) = posname::burr::known()
        .map(|(name, pieces)| (name.replace('/', "%2F"), format!("burr/{pieces}")))
        .unzip();
    let args: Vec<_> = ["name"].into_iter().chain(names.iter().map(String::as_str)).collect();
    assert_eq!(folder.lines(&args), addresses);
    folder.assert_names("love’s dozen", "Love's Dozen");
}
