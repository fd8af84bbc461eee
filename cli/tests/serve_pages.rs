//! What `posname serve` gives a browser, over HTTP. `tests/browser` uses the pages themselves.

#[path = "common/program.rs"]
mod program;
#[allow(dead_code, reason = "each test file uses a part")]
#[path = "common/server.rs"]
mod server;

use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use program::Folder;
use server::{Reply, Server};

const GAMES: &str = r#"
[Event "Club"] [White "Ann"] [Black "Bob"] [Result "1-0"] 1. e4 e5 2. Nf3 1-0
[Event "Club"] [White "Zoë"] [Black "Ann"] [Result "0-1"] 1. e4 e5 2. Nf3 0-1
[Event "Club"] [White "Bob"] [Black "Zoë"] [Result "1/2-1/2"] 1. e4 e5 2. Bc4 1/2-1/2
"#;
const PROBLEM: &str =
    "(;AB[bb]AW[ba][ab]C[Save it.](;B[aa])(;B[cb]C[Wrong];W[bc])(;B[bc];W[cb];B[cc]C[Correct]))";

fn paste(server: &Server, text: &str) -> (String, Reply) {
    let text: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    server.browse(&format!("/?q={text}"))
}

fn club() -> Server {
    let server = Server::start_in(Folder::with(&[("games.pgn", GAMES.as_bytes())]), &[]);
    server.run(&["catalog", "import", "games.pgn"]);
    server
}

#[test]
fn find_names_and_pages_know_a_go_problem_in_either_colour() {
    let black = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]GN[Three];W[ba])";
    let white = "(;AW[ab][bb][cb][db][da]AB[ac][bc][cc][dc][eb][ec]GN[Three];B[ba])";
    for (file, flags) in [(black, &[][..]), (black, &["--any-colour"]), (white, &["--any-colour"])]
    {
        let server = Server::start_in(Folder::with(&[("a.sgf", file.as_bytes())]), &[]);
        server.run(&[&["catalog", "import", "a.sgf", "--group", "Book"], flags].concat());
        for (sgf, answer) in [(black, ";W["), (white, ";B[")] {
            let ask = |command| server.folder.run(&["catalog", command, sgf]).out;
            assert!(ask("find").contains("\tBook/1\t") && ask("names") == "Book/1\n");
            let path = format!("/{}", posname::name(sgf).unwrap());
            assert_eq!(server.json(&path)["names"][0]["name"], "Book/1");
            let page = server.get(&format!("{path}?solution=shown"));
            page.assert_says(200, "Three");
            page.assert_says(200, answer);
        }
        server.run(&["catalog", "alias", "Black's", black]);
        server.run(&["catalog", "alias", "White's", white]);
        for (sgf, name) in [(black, "Black's\n"), (white, "White's\n")] {
            assert!(server.folder.run(&["catalog", "names", sgf]).out.starts_with(name));
        }
    }
}

#[test]
fn a_long_game_opens_at_any_ply_with_its_later_moves() {
    let server = Server::start();
    let (path, _) = paste(&server, &"Nf3 Nf6 Ng1 Ng8 ".repeat(100));
    let page = server.get(&format!("{path}?at=3"));
    page.assert_says(200, "after 2. Ng1");
    page.assert_says(200, r#"id="last" href="?at=400#stage""#);
    server.get(&format!("{path}?at=401")).assert_says(404, "no position 401");
}

#[test]
fn chess960_has_pages_and_castles_by_its_links() {
    let server = Server::start();
    let pgn = r#"[Variant "Chess960"] [White "Ann"] [FEN "1r2k3/8/8/8/8/8/8/1R2K3 w Bb - 0 1"] 1. O-O-O Ke7 *"#;
    let (path, page) = paste(&server, pgn);
    assert!(path.starts_with("/chess960/"), "{path}");
    page.assert_says(200, "Ann – ?</h1>");
    page.assert_says(200, "[Variant &quot;Chess960&quot;]");
    server.get(&format!("{path}?at=1")).assert_says(200, "after 1. O-O-O");

    let game = path.split("/_1.").next().unwrap();
    server.get(game).assert_says(200, "Chess960 game</h1>");
    let start = game.rsplitn(3, '/').last().unwrap();
    server.get(start).assert_says(200, "Chess960 position</h1>");
    for legal in server.json(start)["moves"].as_array().unwrap() {
        let next = format!("/{}", legal["address"].as_str().unwrap());
        server.get(start).assert_says(200, &format!(r#"href="{next}""#));
        assert_eq!(server.get(&format!("{next}?as=svg")).status, 200);
    }
}

#[test]
fn a_position_counts_the_moves_that_came_next() {
    let page = club().get("/chess/8/13");
    page.assert_says(200, "3 games reached this position");
    page.assert_says(200, "Nf3</a></td><td>2</td><td>1</td><td>0</td><td>1</td>");
    page.assert_says(200, "Bc4</a></td><td>1</td><td>0</td><td>1</td><td>0</td>");
}

#[test]
fn two_members_with_one_address_keep_their_own_tags() {
    let server = club();
    for (member, players) in [("/Club/1", "Ann – Bob"), ("/Club/2", "Zoë – Ann")] {
        server.browse(member).1.assert_says(200, &format!("{players}</h1>"));
        assert_eq!(server.get(member).redirect(), (303, "/chess/8/13/26"));
    }
    server.get("/chess/8?name=Club/1").assert_says(200, "Chess game</h1>");
}

#[test]
fn a_search_matches_players_events_and_names_whatever_the_accents() {
    let server = club();
    let found = |url| server.json(url)["names"].as_array().unwrap().len();
    assert_eq!(["/Club?find=ZO%C3%8B", "/?find=ann+bob", "/Club?find=white"].map(found), [2, 1, 0]);
    assert_eq!(["/?find=zoe", "/?find=immergrune", "/?find=1-0"].map(found), [2, 1, 0]);
    assert_eq!(paste(&server, "zoe").0, "/?find=zoe");
    assert_eq!(paste(&server, "nobody at all").1.status, 404);
}

#[test]
fn a_move_that_is_tried_is_judged_by_the_file() {
    let server = Server::start();
    let (path, page) = paste(&server, PROBLEM);
    assert!(page.body.contains("Save it.") && !page.body.contains("Correct"), "{page:?}");
    for (query, words) in [
        ("try=B17", "B17 is right.</h2><p class=\"remark\">The reply is W C18."),
        ("at=2.2&try=C17", "C17 is right. Solved."),
        ("try=C18", "C18 is wrong."),
        ("try=D16", "D16 is not in the solution."),
        ("try=B19", "B19 cannot be played"),
        ("solution=shown", "Move 3: B C17"),
    ] {
        server.get(&format!("{path}?{query}")).assert_says(200, words);
    }
    server.get(&format!("{path}?try=Z99")).assert_says(400, "a point of this board");
}

#[test]
fn a_mark_opens_the_game_that_was_marked_and_keeps_it() {
    let server =
        Server::start_in(Folder::with(&[("games.pgn", GAMES.as_bytes())]), &["--user", "joe"]);
    let catalog =
        |arguments: &[&str]| server.run(&[&["--user", "joe", "catalog"], arguments].concat());
    catalog(&["import", "games.pgn"]);
    catalog(&["mark", "Club/2"]);
    catalog(&["nick", "mine", r#"[White "Joe"] 1. e4 e5 2. Nf3 {Mine.} *"#]);
    catalog(&["mark", "1. e4 e5 2. Nf3"]);
    let backup = server.folder.run(&["catalog", "export"]).out;
    std::fs::write(server.folder.path().join("backup"), backup).unwrap();
    catalog(&["restore", "backup", "--replace"]);
    catalog(&["remove", "Club"]);
    for (name, title) in
        [("/joe/1", "Zoë – Ann"), ("/joe/mine", "Joe – ?"), ("/joe/2", "Chess game")]
    {
        server.browse(name).1.assert_says(200, &format!("{title}</h1>"));
    }
    server.get("/joe").assert_says(200, "Zoë – Ann · Club · 0-1");
    server.get("/joe").assert_says(200, "<small>1. e4 e5 2. Nf3</small>");
    assert!(server.folder.run(&["show", "joe/mine", "--as", "pgn"]).out.contains("Mine."));
}

#[test]
fn every_group_and_every_game_at_a_position_is_on_some_page() {
    let games: String =
        (0..230).map(|n| format!("[Event \"Cup{n}\"] [White \"W{n}\"] 1. e4 *\n")).collect();
    let server = Server::start_in(Folder::with(&[("games.pgn", games.as_bytes())]), &[]);
    server.run(&["catalog", "import", "games.pgn"]);
    server.run(&["catalog", "import", "games.pgn", "--group", "All"]);
    server.browse("/All/101").1.assert_says(200, r#"id="book" href="/All?page=2""#);
    server.run(&["catalog", "remove", "All"]);
    server.get("/").assert_says(200, r#"href="/?list=groups">All 230 groups"#);
    for (list, start, end) in [("/?list=groups&", "Cup", "</a>"), ("/chess/8?", "W", " – ?</a>")]
    {
        let pages: String =
            (1..=3).map(|page| server.get(&format!("{list}page={page}")).body).collect();
        assert!((0..230).all(|n| pages.matches(&format!(">{start}{n}{end}")).count() == 1));
        server.get(&format!("{list}page=2")).assert_says(200, "page=3");
        server.get(&format!("{list}page=4")).assert_says(404, "the last page is 3");
    }
}

#[test]
fn json_has_a_problem_s_lines_and_verdicts() {
    let server = Server::start();
    server.run(&["catalog", "import", PROBLEM, "--group", "Book"]);
    let text: String = form_urlencoded::byte_serialize(PROBLEM.as_bytes()).collect();
    let address = posname::name(PROBLEM).unwrap();
    for path in [format!("/?q={text}"), paste(&server, PROBLEM).0, format!("/{address}")] {
        let problem = &server.json(&path)["problem"];
        assert_eq!(posname::name(problem["start"].as_str().unwrap()).unwrap(), address);
        let right = serde_json::json!({ "moves": ["B B17", "W C18", "B C17"], "verdict": "right", "comment": "Correct" });
        assert_eq!(
            (&problem["lines"][1]["verdict"], &problem["lines"][2]),
            (&"wrong".into(), &right)
        );
    }
    assert!(server.json("/chess/8")["problem"].is_null());
}

#[test]
fn errors_count_in_moves_and_mark_their_place() {
    let server = Server::start();
    let page = server.paste("1. d4 d5 2. Nf3 Nf6\n3. e3 e6 4. Nd2 c5");
    page.assert_says(400, "move 4 is ambiguous: it could be Nbd2 or Nfd2");
    page.assert_says(400, "3. e3 e6 4. <mark>Nd2</mark> c5");
    server.get("/chess/e4/Ke7").assert_says(400, "move 1: Ke7 is illegal for Black");
    server.paste("1. e5").assert_says(400, "move 1: e5 is illegal");
    for rank in ["ppppppp", "ppppppppp", "pppxpppp", "44p"] {
        for ranks in [
            format!("{rank}/8/8/8/8/8/8/K6k"),
            format!("k7/8/{rank}/8/8/8/8/K7"),
            format!("k6K/8/8/8/8/8/8/{rank}"),
        ] {
            server
                .paste(&format!("{ranks} w - - 0 1"))
                .assert_says(400, &format!("<mark>{rank}</mark>"));
        }
    }
}

#[test]
fn several_items_give_a_list_and_a_script_an_error() {
    let server = Server::start();
    let (path, page) = paste(&server, &format!("{GAMES}\n[Event \"Bad\"] 1. e4 e4 *"));
    page.assert_says(200, "4 pasted items");
    page.assert_says(200, "<mark>e4</mark>");
    server.get(&format!("/chess/8/13/26{path}?item=2")).assert_says(200, "Zoë – Ann</h1>");
    assert_eq!(server.get("/?as=json&q=chess/1%0Achess/2").status, 400);
}

#[test]
fn a_url_takes_the_options_of_pictures() {
    let server = Server::start();
    let flags =
        ["--size", "200", "--from-black", "--monochrome", "--no-coordinates", "--mark", "e5,g1f3"];
    let shown = server.folder.run(&[&["show", "chess/8", "--as", "svg"], &flags[..]].concat());
    let query = "as=svg&size=200&view=black&monochrome=on&coordinates=off&mark=e5,g1f3";
    assert_eq!(server.browse(&format!("/chess/e4?{query}")).1.body, shown.out);
    assert_eq!(server.get("/chess/8/13?as=svg&at=1").body, server.get("/chess/8?as=svg").body);
    server.get("/chess?as=svg&mark=e9").assert_says(400, "cannot mark");
}

fn half_sent(server: &Server) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    stream.write_all(b"GET /chess HTTP/1.1\r\nHo").unwrap();
    stream
}

/// Fails if the server has not closed the connection within a minute.
fn wait_for_close(mut stream: TcpStream) -> String {
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut received = String::new();
    if let Err(error) = stream.read_to_string(&mut received) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    received
}

#[test]
fn half_sent_and_idle_connections_are_closed_and_keep_nobody_out() {
    let server = Server::start();
    let silent: Vec<_> = (0..200).map(|_| half_sent(&server)).collect();
    assert_eq!(server.get("/chess").status, 200);

    let mut idle = half_sent(&server);
    idle.write_all(b"st: localhost\r\n\r\n").unwrap();
    assert!(wait_for_close(idle).starts_with("HTTP/1.1 200"));
    for stream in silent {
        assert!(!wait_for_close(stream).contains("200 OK"));
    }
}
