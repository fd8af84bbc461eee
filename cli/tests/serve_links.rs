//! A link holds what it shows.

#[path = "common/program.rs"]
mod program;
#[allow(dead_code, reason = "each test file uses a part")]
#[path = "common/server.rs"]
mod server;

use posname::study::link;
use program::{Folder, public_data};
use server::{Reply, Server};

const GAME: &str =
    r#"[White "Zoë"] [Black "Ann"] 1. e4 {Best.} e5 ({Or} 1... c5 $1 2. Nf3) 2. Nf3 *"#;
const PROBLEM: &str =
    "(;AB[bb]AW[ba][ab]C[Save it.](;B[aa])(;B[cb]C[Wrong];W[bc])(;B[bc];W[cb];B[cc]C[Correct]))";
const PUZZLE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;";

fn paste(server: &Server, text: &str) -> (String, Reply) {
    let text: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    let reply = server.send("POST", "/", &[("accept", "text/html")], &format!("q={text}"));
    if reply.status == 303 { server.browse(reply.redirect().1) } else { (String::new(), reply) }
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}"));
    rest.split_once(end).unwrap().0
}

/// The address, the board and what is said of it, without the links, which say how it was opened.
fn shown(page: &Reply) -> String {
    let board = between(&page.body, r#"id="picture""#, r#"id="panel""#);
    let mut parts = board.split(r#"href=""#);
    let first = parts.next().unwrap();
    let rest: String = parts.map(|part| part.split_once('"').unwrap().1).collect();
    [between(&page.body, r#"id="address""#, "</p>"), first, &rest].concat()
}

/// The page's copied link must show the same on a server that has never seen the item.
#[track_caller]
fn assert_link_lasts(page: &Reply, elsewhere: &Server) {
    let copied = between(&page.body, r#"id="copy" href=""#, "\"").replace("&amp;", "&");
    assert_eq!(shown(&elsewhere.get(&copied)), shown(page), "{copied}");
}

#[test]
fn a_copied_link_needs_neither_its_server_nor_its_catalogue() {
    let (server, elsewhere) = (Server::start(), Server::start());
    for (number, (text, flags, views)) in (1..).zip([
        (GAME, &[][..], ["at=1", "at=2.1&view=black"]),
        (PROBLEM, &[], ["try=B17", "solution=shown"]),
        (PROBLEM, &["--to-move", "--any-colour"], ["at=2.2&try=C17", "try=D16"]),
        ("(;SZ[9]PB[Ann];B[ee];W[cc]C[Low.];B[gc])", &["--problem"], ["try=E5", "at=2"]),
        (PUZZLE, &[], ["at=0", "at=1"]),
    ]) {
        let group = format!("Book {number}");
        server.run(&[&["catalog", "import", text, "--group", &group], flags].concat());
        let (alone, twice) =
            (paste(&server, text).0, paste(&server, &format!("{text}\n\n{text}")).0);
        for view in views {
            for start in
                [format!("/Book%20{number}/1?"), format!("{alone}?"), format!("{twice}?item=2&")]
            {
                assert_link_lasts(&server.browse(&(start + view)).1, &elsewhere);
            }
        }
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_links_to_imported_items_last() {
    let (server, elsewhere) = (Server::start(), Server::start());
    for (group, path, count, view) in [
        ("Gokyo", "go/gokyo-shumyo", 520, "solution=shown"),
        ("Linares", "chess/exports/chesslib/linares_2002.pgn", 42, "at=9"),
        ("Puzzles", "chess/puzzles/with-header.csv", 100, "at=2"),
    ] {
        server.run(&["catalog", "import", &public_data(path), "--group", group]);
        for number in (1..=count).step_by(count / 40 + 1) {
            let page = server.browse(&format!("/{group}/{number}?{view}")).1;
            assert_link_lasts(&page, &elsewhere);
        }
    }
}

#[test]
fn a_link_of_version_1_opens() {
    let page = Server::start().get("/chess/8/13/_1.eJyLDs_ILElVUIrKP7xaKVbBUE8h1URBA0ilmChUB5ZmppakFunVaiqkmipoAQA5Cg0-?at=1.1");
    page.assert_says(200, "Zoë – ?</h1>");
    page.assert_says(200, "Quieter.");
}

#[test]
fn a_link_keeps_the_reader_s_warnings() {
    let (path, _) = paste(&Server::start(), "4k3/8/8/8/8/8/8/R3K3 w KQ - 5 40");
    let page = Server::start().get(&path);
    page.assert_says(200, "Warning: dropped castling rights");
    page.assert_says(200, "The move counters, 5 and 40, are not kept");
}

#[test]
fn an_old_link_opens_its_bare_address() {
    let page = Server::start().get("/chess/8/13?paste=0123456789abcdef&item=2&at=1");
    page.assert_says(200, "after 1. e4");
}

#[test]
fn a_link_shows_no_item_under_another_s_address() {
    let segment = link::pack(GAME);
    let reply = Server::start().get(&format!("/chess/7/{segment}"));
    assert_eq!(reply.redirect(), (303, &*format!("/chess/8/13/26/{segment}")));
}

#[test]
fn a_damaged_link_says_so_and_offers_its_address() {
    let (server, segment) = (Server::start(), link::pack(GAME));
    for len in "_1.".len()..segment.len() {
        let page = server.get(&format!("/chess/8/13/26/{}", &segment[..len]));
        page.assert_says(400, "cut short or damaged");
        page.assert_says(400, r#"href="/chess/8/13/26""#);
    }
    server.get("/chess/_2.AAAA").assert_says(400, "newer posname");
}

#[test]
fn what_a_link_cannot_hold_is_refused() {
    let server = Server::start();
    let swollen = link::pack(&format!("1. e4 {{{}}} *", " ".repeat(20 << 20)));
    server.get(&format!("/chess/8/{swollen}")).assert_says(413, "512 KiB");

    let noise: String =
        (0..5000_u32).map(|n| format!("{:x} ", posname::key::key64(n.to_le_bytes()))).collect();
    let text = format!("[Event \"Long\"] 1. e4 {{{noise}}} *");
    let page = paste(&server, &text).1;
    page.assert_says(413, "posname catalog import FILE");
    page.assert_says(413, &noise);
    std::fs::write(server.folder.path().join("long.pgn"), text).unwrap();
    server.run(&["catalog", "import", "long.pgn"]);
    server.browse("/Long/1").1.assert_says(200, "There is no link to copy");
}

#[test]
fn the_whole_item_can_be_downloaded() {
    let server = Server::start_in(Folder::with(&[]), &[]);
    for (text, format) in [(GAME, "pgn"), (PROBLEM, "sgf")] {
        let file = server.get(&format!("{}?as={format}&at=1", paste(&server, text).0));
        assert_eq!(file.body, server.folder.run(&["show", text, "--as", format]).out);
    }
    server.get("/chess/8?as=sgf").assert_says(400, "chess can be shown as");
}
