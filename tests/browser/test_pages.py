"""The box, names, groups and errors."""

import subprocess

import pytest
from selenium.webdriver.common.keys import Keys


def test_javascript_is_really_off(plain_browser):
    driver = plain_browser.driver
    driver.get("data:text/html,<title>off</title><script>document.title='on'</script>")
    assert driver.title == "off"


def test_a_group_and_its_games_have_their_players(site):
    site.open("/")
    assert site.texts("h2")[:2] == ["Your groups", "Your marks"]
    site.click("Club 5/4")
    assert site.text("#names small") == "Club 5/4 · 2020.03.01 · 1-0 · Club 5/4/1"
    site.submit("main", "gamma")
    assert site.texts("#names a") == ["Gamma – Alpha", "Beta – Gamma"]
    site.click("Beta – Gamma")
    assert site.text("h1") == "Beta – Gamma"
    assert site.driver.title == "Beta – Gamma · Club 5/4 · 2020.03.03 · 0-1 · posname"
    assert '[White "Beta"]' in site.text("#spellings")
    assert "2. Bc4 Nf6 0-1" in site.text("#spellings")


def test_a_name_heads_its_page_in_its_own_language(site):
    site.open("/")
    site.paste("die immergrüne partie")
    assert site.text("h1[lang=de]") == "Die Immergrüne Partie"
    site.click("The Evergreen")
    assert site.text("h1") == "The Evergreen"
    site.open("/Die Immergrune Party")
    site.click("Die Immergrüne Partie")
    assert site.text("h1") == "Die Immergrüne Partie"


def test_a_bad_move_is_marked_and_stays_in_the_box(site):
    text = "1. d4 d5 2. Nf3 Nf6\n3. e3 e6 4. Nd2"
    site.open("/")
    site.paste(text)
    assert "move 4 is ambiguous: it could be Nbd2 or Nfd2" in site.text("#error")
    assert site.text("#error mark") == "Nd2"
    assert site.one("textarea").get_property("value") == text


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("muller lukasz", ["Müller – Łukasz"]),
        ("alpha", ["Alpha – Beta", "Gamma – Alpha"]),
        ("Evergreen", ["The Evergreen"]),
    ],
)
def test_enter_in_the_box_finds_players_and_names(scripted_site, words, found):
    site = scripted_site
    site.open("/")
    site.one("textarea").send_keys(words, Keys.ENTER)
    site.wait(lambda: site.text("h1") == "Search")
    assert site.texts("#names a") == found


def test_marks_and_pasted_items_say_what_they_are(site):
    site.open("/joe")
    assert site.texts("#names small")[:2] == ["1. d4", "Delta – Beta · 0-1"]
    site.click("joe/2")
    assert site.text("h1") == "Delta – Beta"
    site.open_text('1. e4 c5 *\n\n[White "Alpha"] 1. d4 *')
    assert site.texts("#names li") == ["Item 1\n1. e4 c5", "Alpha – ?\nItem 2"]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("1. e4 e5 (1... c5 2. Nf3 Nf3 3. d4) 2. Nf3 Nc6 3. Bb5 a6 *", "Nf3", "move 2: Nf3"),
        ("rnbqkbnr/ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "ppppppp", "rank 7"),
        ("rnbqkbnr/pppxpppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "pppxpppp", "'x'"),
    ],
    ids=["variation", "short-rank", "letter"],
)
def test_a_slip_is_marked_and_the_box_shows_the_whole_text(site, text, place, words):
    site.open("/")
    site.paste(text)
    assert site.text(".notice mark") == place
    assert words in site.text(".notice")
    box = site.one("textarea")
    assert box.get_property("value") == text
    assert box.get_property("scrollHeight") <= box.get_property("clientHeight")


def test_a_paste_with_a_warning_ends_at_a_link_that_the_box_takes(site):
    site.open("/")
    site.paste("4k3/8/8/8/8/8/8/R3K3 w KQ - 5 40")
    link, notices = site.driver.current_url, site.texts(".notice")
    assert site.path.startswith("/chess/4k51R3K3D/_1.")
    assert len(notices) == 2
    site.open("/")
    site.paste(link)
    assert (site.driver.current_url, site.texts(".notice")) == (link, notices)


def assert_no_markup_got_in(site):
    assert site.all("script:not([src='/_steps.js']), img, [data-x], [autofocus]") == []
    assert site.driver.title.endswith(" · posname")


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("""Joe's "best" &amp; " autofocus data-x="#?""", "chess/2"),
        ("</textarea></title><img src=x data-x>", "chess/3"),
    ],
)
def test_a_name_stays_text_everywhere(scripted_browser, command, name, game):
    site = scripted_browser.resized(1100, 800)
    for arguments in [
        ["alias", name, game],
        ["import", game, "--group", f"{name} cup"],
        ["nick", f"{name} too", game],
    ]:
        subprocess.run([*command, "catalog", *arguments], check=True)

    for link in [name, f"{name} cup", f"joe/{name} too"]:
        site.open("/")
        assert_no_markup_got_in(site)
        site.click(link)
        assert_no_markup_got_in(site)
    assert (site.path, site.text("h1")) == (f"/{game}", name)
    assert site.texts("#names a") == [name, f"joe/{name} too", f"{name} cup/1"]

    mistyped = name.replace("/", "%2F") + "x"
    site.open_text(mistyped)
    assert site.one("textarea").get_property("value") == mistyped
    assert name in site.texts("#suggestions a")
    assert_no_markup_got_in(site)


MARKUP = "</title></pre><img src=x data-x>"
MARKED_UP = [
    f'[White "{MARKUP}"] [Event "{MARKUP}"] [FEN "7k/8/8/8/8/8/8/R3K3 w - -"] '
    f"{{{MARKUP}}} 1. Ra2 {{{MARKUP}}} *",
    f"(;GN[{MARKUP}]AB[cc]AW[dd]LB[cd:<img]C[{MARKUP}];B[dc]C[{MARKUP}])",
]


@pytest.mark.parametrize("text", MARKED_UP, ids=["pgn", "sgf"])
def test_tags_and_comments_stay_text_on_pages_and_sheets(scripted_browser, command, tmp_path, text):
    site = scripted_browser.resized(1100, 800)
    subprocess.run([*command, "catalog", "import", text, "--group", "Markup"], check=True)
    site.open_text(text)
    item = site.path
    site.open_text(f"{text}\n\n{text}")
    for path in [item, f"{item}?solution=shown", site.path, "/Markup", "/?find=data-x"]:
        site.open(path)
        assert MARKUP in site.text("main")
        assert_no_markup_got_in(site)

    sheet = tmp_path / "sheet.html"
    show = [*command, "show", text, "--as", "sheet", "--title", MARKUP]
    sheet.write_bytes(subprocess.check_output(show))
    site.driver.get(sheet.as_uri())
    assert site.text("main").count(MARKUP) == 5
    assert site.all("img, [data-x]") == []
