//! `posname serve`, over HTTP.

#[path = "common/program.rs"]
mod program;
#[allow(dead_code, reason = "each test file uses a part")]
#[path = "common/server.rs"]
mod server;

use program::Folder;
use serde_json::json;
use server::Server;

const L5_AS_GIVEN: &str = "burr/55551133140220226630440060666606";
const L5: &str = "burr/50501135442002201133442622226060";
const L5_PIECES: &str = "burr/256-551-928-960-992-992";

#[test]
fn it_listens_on_loopback_and_creates_no_file() {
    let server = Server::start();
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
    server.get("/").assert_says(200, "The Evergreen");
    assert_eq!(server.get("/_style.css").header("content-type"), "text/css; charset=utf-8");
    assert_eq!(server.folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn it_does_not_start_on_a_taken_port_or_a_file_that_is_no_catalogue() {
    let server = Server::start();
    let run = server.folder.run(&["serve", "--port", server.url.rsplit(':').next().unwrap()]);
    assert!(run.status == 1 && run.err.contains("cannot listen on 127.0.0.1:"), "{run:?}");

    let run = Folder::with(&[("catalog.db", b"my notes")]).run(&["serve", "--port", "0"]);
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("catalog.db"), "{run:?}");
}

#[test]
fn other_spellings_redirect_to_the_canonical_url() {
    let server = Server::start();
    for (spelling, canonical) in [
        ("/chess/e4/P-K4", "/chess/8/13"),
        ("/chess/8/13/", "/chess/8/13"),
        ("/chess%2F8%2F13", "/chess/8/13"),
        ("/chess/f3/e5/g4/Qh4%23?as=svg&utm=1", "/chess/11/13/11/5?as=svg"),
        ("/4k3/8/8/8/8/8/8/R3K3%20w%20Q%20-%200%201", "/chess/4k51R3K3D"),
        ("/go/351ga-yzmmi", "/go/461GA-YZMMI"),
        ("/461GA-YZMMI", "/go/461GA-YZMMI"),
        ("/burr/992-992-960-928-551-256", &format!("/{L5_PIECES}")),
        (&L5_AS_GIVEN[4..], &format!("/{L5_AS_GIVEN}")),
    ] {
        assert_eq!(server.get(spelling).redirect(), (301, canonical));
        assert_eq!(server.get(canonical).status, 200, "{canonical}");
    }
}

#[test]
fn the_box_takes_every_format() {
    let server = Server::start();
    server.run(&["catalog", "alias", "First game", "chess/0"]);
    for (text, address) in [
        ("[White \"A\"]\r\n\r\n1. e4 {best} e5 *\r\n", "chess/8/13"),
        (" 1. P-K4 P-K4 ", "chess/8/13"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 5 40\r\n", "chess/4k51R3K3D"),
        ("(;SZ[9]AB[cc]AW[dd])", "go/441---C-R"),
        ("$$ +------\r\n$$ | O X O", "go/131W"),
        ("256 551 928 960 992 992", L5_PIECES),
        (" first  GAME\r\n", "chess/0"),
    ] {
        assert_eq!(server.paste(text).redirect(), (303, &*format!("/{address}")), "{text}");
    }
    assert_eq!(server.get("/?q=e4+e5").redirect(), (303, "/chess/8/13"));
}

#[test]
fn what_the_reader_dropped_is_said_and_not_lost_in_a_redirect() {
    let reply = Server::start().paste("4k3/8/8/8/8/8/8/R3K3 w KQ - 0 1");
    reply.assert_says(200, "Warning: dropped castling rights");
    reply.assert_says(200, r#"rel="canonical" href="/chess/4k51R3K3D""#);
}

#[test]
fn the_same_url_gives_html_json_or_svg() {
    let server = Server::start();
    let html = "text/html; charset=utf-8";
    for (query, accept, content_type) in [
        ("", "*/*", html),
        ("", "text/html,application/xml;q=0.9,*/*;q=0.8", html),
        ("", "text/html;q=0.5, application/json", "application/json"),
        ("", "application/json;q=0", html),
        ("", "image/webp,image/svg+xml,image/*", "image/svg+xml"),
        ("?as=json", "text/html", "application/json"),
    ] {
        let reply = server.send("GET", &format!("/go/131W{query}"), &[("accept", accept)], "");
        assert_eq!(reply.header("content-type"), content_type, "{accept}");
        assert!(reply.header("vary").contains("Accept"));
    }
    let shown = server.folder.run(&["show", "chess/8", "--as", "svg"]).out;
    assert_eq!(server.get("/chess/8?as=svg").body, shown);
    server.get("/chess?as=png").assert_says(400, "html, json, svg");
    server.get("/?as=svg").assert_says(406, "cannot be had as svg");
}

#[test]
fn spellings_are_those_of_the_command_line() {
    let server = Server::start();
    for (address, formats) in [
        ("chess/8/13/26", &["san", "uci", "descriptive", "fen", "placement", "pgn"][..]),
        ("go/461GA-YZMMI.b", &["sgf", "diagram"]),
        (L5_AS_GIVEN, &["apart-code", "xmpuzzle"]),
    ] {
        let spellings = &server.json(&format!("/{address}"))["spellings"];
        for format in formats {
            let shown = server.folder.run(&["show", address, "--as", format]).out;
            assert_eq!(spellings[format.replace('-', "_")], shown.trim_end(), "{format}");
        }
    }
}

#[test]
fn every_legal_move_leads_to_a_canonical_url() {
    let server = Server::start();
    let start = "/chess/rnbqkbnrpppppppp32PPPPPPPPRNBQKBNRcdCD";
    for (path, count) in
        [("/chess", 20), (start, 20), ("/chess/4k51R3K3D", 16), ("/chess/11/13/11/5", 0)]
    {
        let (object, page) = (server.json(path), server.get(path));
        assert_eq!(object["moves"].as_array().unwrap().len(), count);
        for legal in object["moves"].as_array().unwrap() {
            let address = legal["address"].as_str().unwrap();
            assert!(address.ends_with(&format!("/{}", legal["index"])));
            page.assert_says(200, &format!(r#"href="/{address}""#));
            assert_eq!(server.json(&format!("/{address}"))["spellings"]["san"], legal["san"]);
        }
    }
    server.get("/chess/11/13/11/5").assert_says(200, "White is checkmated");
}

#[test]
fn a_burr_is_shown_as_given_with_its_steps_and_a_link_to_its_address() {
    let server = Server::start();
    server.run(&["catalog", "alias", "L5 Notchable", L5_PIECES]);
    let page = server.get(&format!("/{L5_AS_GIVEN}"));
    page.assert_says(200, &format!(r#"<a href="/{L5}">"#));
    page.assert_says(200, "L5 Notchable</h1>");
    page.assert_says(200, "move pieces 4 and 6 one unit in direction 3</a>");

    let object = server.json(&format!("/{L5_AS_GIVEN}"));
    assert_eq!([&object["address"], &object["pieces"]], [L5, L5_PIECES]);
    assert_eq!((&object["level"], &object["outcome"]), (&json!(5), &json!("solution")));

    let pieces = server.json(&format!("/{L5_PIECES}"));
    assert_eq!(
        [&pieces["assemblies"], &pieces["solutions"], &pieces["best"][0]["level"]],
        [30, 1, 5]
    );
    let longer = server.get(&format!("/{L5_PIECES}.10"));
    longer.assert_says(200, "cannot be put together");
    longer.assert_says(200, &format!(r#"href="/{L5_PIECES}.6">Length 6"#));
    assert_eq!(server.get(&format!("/{L5_PIECES}.6")).redirect(), (301, &*format!("/{L5_PIECES}")));
    server.get(&format!("/{L5_AS_GIVEN}.8")).assert_says(200, "Does not come apart");
}

#[test]
fn a_bad_address_is_a_400_that_says_why() {
    let server = Server::start();
    for address in ["chess/8/99", "chess/e5", "go/461GA-YZMM", "burr/1-2-3", "chess/8k"] {
        let error = posname::name(address).unwrap_err().to_string();
        assert_eq!(server.get(&format!("/{address}")).status, 400, "{address}");
        assert_eq!(server.json(&format!("/{address}"))["error"], error);
    }
    server.get("/%ff").assert_says(400, "not UTF-8");
    server.paste("1. e4 e5\n2. Ke3").assert_says(400, "line 2, column 4");
    server.paste("1. e4 e5\n2. Ke3").assert_says(400, "\n1. e4 e5\n2. Ke3</textarea>");
    server.send("POST", "/", &[], "1. e4").assert_says(400, "field named q");
}

#[test]
fn names_redirect_and_an_unknown_one_is_a_404_with_suggestions() {
    let server = Server::start();
    let evergreen = server.get("/the%20evergreen");
    let (status, url) = evergreen.redirect();
    assert_eq!(status, 303);
    assert_eq!(server.get("/Die%20Immergr%C3%BCne%20Partie").redirect(), (303, url));
    for (language, heading) in
        [("en;q=0.5, de-AT", "Die Immergrüne Partie"), ("*", "The Evergreen")]
    {
        let page = server.send("GET", url, &[("accept-language", language)], "");
        page.assert_says(200, &format!(">{heading}</h1>"));
    }
    server.get("/The%20Evergren").assert_says(404, r#"<a href="/The%20Evergreen">"#);
    assert_eq!(server.json("/The%20Evergren")["suggestions"], json!(["The Evergreen"]));
}

#[test]
fn marks_nicknames_and_groups_are_seen_as_soon_as_they_are_given() {
    let games: String =
        (0..20).flat_map(|a| (0..6).map(move |b| format!("chess/{a}/{b}\n"))).collect();
    let folder = Folder::with(&[("games.txt", games.as_bytes())]);
    let server = Server::start_in(folder, &["--user", "joe"]);
    assert_eq!(server.get("/joe/last").status, 404);

    server.run(&["--user", "joe", "catalog", "mark", "1. e4 e5"]);
    server.run(&["catalog", "import", "games.txt", "--group", "Hastings 1895/96"]);
    assert_eq!(server.get("/joe/last/Nf3").redirect(), (303, "/chess/8/13/26"));
    assert_eq!(server.get("/last").redirect(), (303, "/chess/8/13"));
    assert_eq!(server.get("/joe/last/Nf6").status, 400);
    assert_eq!(server.json("/chess/8/13")["names"][0]["name"], "joe/1");

    let group = "/Hastings%201895%2F96";
    assert_eq!(server.get(&format!("{group}/3")).redirect(), (303, "/chess/0/2"));
    server.get(group).assert_says(200, &format!(r#"href="{group}?page=2""#));
    let second = server.json(&format!("{group}?page=2"));
    assert_eq!(second["names"].as_array().unwrap().len(), 20);
    assert_eq!(second["names"][0]["name"], "Hastings 1895%2F96/101");
    server.get(&format!("{group}?page=3")).assert_says(404, "the last page is 2");

    server.run(&["--user", "joe", "catalog", "nick", "Hastings 1895/96", "1. e4"]);
    assert_eq!(server.get(group).redirect(), (303, "/chess/8"));
    assert_eq!(server.paste("/Hastings 1895%2F96").status, 200);
}

#[test]
fn known_only_refuses_other_positions() {
    let server = Server::start_in(Folder::with(&[]), &["--known-only"]);
    assert_eq!(server.get("/chess/4k51R3K3D").status, 404);
    let position = format!("/{}", server.json("/chess/8/13")["position"].as_str().unwrap());
    server.get(&position).assert_says(200, r#"Yes, by <a href="/chess/8/13?at=0">"#);
}

#[test]
fn text_is_never_a_path_and_nothing_is_written() {
    let server = Server::start_in(Folder::with(&[("game.pgn", b"1. e4 e5 *")]), &[]);
    let full_path = server.folder.path().join("game.pgn");
    for text in ["game.pgn", "./game.pgn", "game.pgn:1", "-", full_path.to_str().unwrap()] {
        assert_eq!(server.paste(text).status, 404, "{text}");
    }
    assert_eq!(server.get("/game.pgn").status, 404);
    for (method, path) in [("PUT", "/"), ("DELETE", "/The%20Evergreen"), ("POST", "/chess")] {
        assert_eq!(server.send(method, path, &[], "").status, 405);
    }
}

#[test]
fn on_loopback_it_answers_only_to_this_machine_s_names() {
    let server = Server::start();
    let status = |host| server.send("GET", "/chess", &[("host", host)], "").status;
    assert_eq!(["localhost:8064", "[::1]:8064", "posname.localhost"].map(status), [200; 3]);
    assert_eq!(["example.test", "localhost.example.test"].map(status), [403; 2]);
}

#[test]
fn the_size_of_a_request_and_of_its_answer_are_bounded() {
    let server = Server::start();
    server.paste(&"x".repeat(512 << 10)).assert_says(413, "512 KiB");
    server.get(&format!("/{}", "x".repeat(33 << 10))).assert_says(414, "32 KiB");

    let shuffle = |plies: usize| "Nf3 Nf6 Ng1 Ng8 ".repeat(plies / 4);
    server.paste(&shuffle(4000)).assert_says(414, "8 KiB");
    let page = server.get(server.paste(&shuffle(2000)).redirect().1);
    assert!(page.status == 200 && page.body.len() < 3 << 20, "{}", page.body.len());
}

#[test]
fn only_a_named_site_may_read_the_json() {
    let allowed = |server: &Server, path, origin| {
        let reply = server.send("GET", path, &[("origin", origin)], "");
        reply.header("access-control-allow-origin") == origin
    };
    let (named, other) = ("https://club.test", "https://other.test");
    assert!(!allowed(&Server::start(), "/chess?as=json", named));

    let server = Server::start_in(Folder::with(&[]), &["--allow-origin", "https://Club.test/"]);
    for path in ["/chess?as=json", "/chess/e4?as=json", "/chess/99?as=json"] {
        assert_eq!(
            [named, other, "null"].map(|it| allowed(&server, path, it)),
            [true, false, false]
        );
    }
    assert!(!allowed(&server, "/chess", named));
    assert_eq!(server.folder.run(&["serve", "--allow-origin", "*"]).status, 2);
}
