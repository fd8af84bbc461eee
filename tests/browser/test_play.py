"""Stepping through games, problems and burrs."""

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5"
CURRENT = "#played [aria-current]"


def test_the_ninth_move_keeps_the_later_ones(site):
    site.open("/")
    site.paste(GAME)
    site.follow(site.all("#played a")[8])
    assert (site.text(CURRENT), len(site.all("#played a"))) == ("O-O", 12)
    for button, move in [("#next", "Be7"), ("#previous", "O-O"), ("#last", "b5")]:
        site.follow(button)
        assert site.text(CURRENT) == move
        assert site.shows("#board")
    site.follow("#first")
    assert (site.text("#now h2"), site.all(CURRENT)) == ("White to move", [])


def test_legal_moves_lead_on_from_a_fen(site):
    site.open_text("6k1/5ppp/8/8/8/8/8/R3K3 b Q - 0 1")
    assert len(site.all("svg g")) == 6
    site.follow(site.all("#moves a")[1])
    site.follow("#moves a")
    assert site.path == "/chess/6k6ppp40R3K3D-b/1/0"
    assert site.text("#now h2") == "Black is checkmated after 2. Ra8#"


def test_a_position_lists_its_games_and_next_moves(site):
    site.open("/chess/8/13")
    assert site.texts("#continuations td") == ["Nf3", "2", "1", "1", "0", "Bc4", "2", "0", "0", "2"]
    assert site.texts("#games a")[:3] == ["Alpha – Beta", "Gamma – Alpha", "Beta – Gamma"]
    site.click("Beta – Gamma")
    assert (site.text(CURRENT), site.texts("#played a")[2]) == ("e5", "Bc4")


def test_an_annotated_game_has_its_variations_and_comments(site, sample):
    site.open_text(sample("club.pgn"))
    assert site.text("h1") == "3 pasted items"
    site.click("Alpha – Beta")
    site.click("e5")
    assert site.texts("#choices a") == ["2. Nf3", "2. f4"]
    site.click("2. f4")
    assert site.texts(".remark") == ["Bolder is 2. f4", "A gambit."]
    assert site.text("#played .depth-1").startswith("Bolder is 2.f4 A gambit.")
    site.follow("#last")
    assert site.text("#now h2") == "Black to move after 3. Nf3 ⩲"
    assert "%cal" not in site.text("#played")
    arrows = "#board path[transform*=rotate]"
    assert site.all(arrows) == []
    site.click("Back to the main line")
    assert (site.text("#now h2"), len(site.all(arrows))) == ("Black to move after 2. Nf3", 1)


def test_the_fen_is_of_the_board_that_is_shown(site):
    site.open_text(GAME)
    site.follow(site.all("#played a")[1])
    assert site.text("#fen") == "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    assert "FEN at the end" in site.texts("#spellings dt")
    assert "The small number stands for the move" in site.text("#panel")


def test_a_go_game_has_its_sides_and_its_list_follows_the_board(scripted_site):
    site = scripted_site
    rest = "".join(
        f";B[{c}{r}];W[{c}{chr(ord(r) + 1)}]" for r in "dgjmp" for c in "defghijklmnopqr"
    )
    site.open_text(f"(;PB[Alpha]BR[2d]PW[Beta]WR[1k]KM[6.5];B[ba];W[aa];B[ab];W[sa]{rest})")
    assert site.texts("#sides p") == [
        "Black: Alpha (2d), 1 capture",
        "White: Beta (1k), 0 captures",
        "Komi 6.5",
    ]

    def list_shows_the_move():
        move, moves = site.box(CURRENT), site.box("#played")
        return moves["top"] <= move["top"] and move["bottom"] <= moves["bottom"]

    assert list_shows_the_move()
    site.follow("#first")
    site.follow("#next")
    assert list_shows_the_move()
    assert site.text("#sides p") == "Black: Alpha (2d), 0 captures"


def test_a_go_game_has_its_variations_and_comments(site, sample):
    site.open_text(sample("game.sgf"))
    assert (site.text("h1"), site.text("#now h2")) == ("Alpha – Beta", "Move 4: W C3")
    site.follow("#first")
    site.follow("#next")
    assert site.text(".remark") == "The centre."
    site.click("2. W G3")
    assert site.text(".remark") == "Also possible."
    assert len(site.all("svg circle[r='13.2']")) == 2


def test_a_go_problem_is_tried_and_then_shown(site, sample):
    def play(point):
        site.follow(f"svg a[aria-label={point}] rect")
        return site.text("#now h2")

    site.open("/Problems/1")
    imported = site.text("#now")
    site.open_text(sample("problem.sgf"))
    assert site.text("#now") == imported
    assert imported.startswith("White to play\nMake two eyes.")
    assert {"T", "1", "a"} <= set(site.texts("svg text"))

    assert play("T2") == "T2 is not in the solution."
    assert (play("R1"), site.texts(".remark")[-1]) == ("R1 is wrong.", "One eye.")
    site.click("Try again")
    assert (play("S1"), site.text(".remark")) == ("S1 is right.", "The reply is B S2.")
    assert play("R2") == "R2 is right. Solved."

    site.click("Show the solution")
    assert sorted(site.texts("svg g text")) == ["1", "2", "3"]
    assert site.texts("#played b") == ["wrong", "right"]


@pytest.mark.parametrize("source", ["imported", "pasted"])
def test_a_book_is_solved_in_turn_and_left_by_one_press_of_back(scripted_site, sample, source):
    site = scripted_site
    site.open("/Book") if source == "imported" else site.open_text(sample("book.sgf"))
    book = site.path
    site.follow("#names a")
    site.follow("svg a[aria-label=R1] rect")
    assert site.texts(".remark") == ["Wrong. Too small.", "The reply is B S2.", "One eye."]
    for step in ["#back", "svg a[aria-label=S1] rect", "svg a[aria-label=R2] rect", "#solution"]:
        site.follow(step)
    site.driver.back()
    site.wait(lambda: site.path == book and site.all("#count, ul#names"))

    site.follow("#names a")
    for link, task in [
        ("Next", "Black kills."),
        ("Next", "Black lives."),
        ("Previous", "Black kills."),
    ]:
        site.click(link)
        assert site.text(".remark") == task
    site.follow("#book")
    assert site.path == book


def test_a_double_click_plays_one_move(scripted_site):
    site = scripted_site
    site.open("/chess")
    move = site.all("#moves a")[8]
    site.driver.execute_script("arguments[0].scrollIntoView({block: 'end'})", move)
    ActionChains(site.driver).double_click(move).perform()
    site.wait(lambda: site.path == "/chess/8")
    site.follow("#flip")
    assert site.path == "/chess/8?view=black"


def test_six_piece_numbers_say_how_to_put_the_burr_together(site):
    site.open("/")
    site.paste("256 551 928 960 992 992")
    assert (site.text("h1"), site.text("#now h2")) == ("L5 Notchable", "Putting it together")
    assert site.texts("#board svg text").count("as it goes in") == 6
    steps = site.texts("#steps a")
    assert [step.split(". ")[0] for step in steps] == [str(n + 1) for n in range(len(steps))]
    assert len(site.all("#gallery svg")) == 1 + len(steps)
    site.follow("#next")
    words = steps[0].split(": ")[1]
    assert words.startswith("slide piece")
    assert site.text("#step") == f"Step 1 of {len(steps)}: {words}"
    assert site.shows("#picture")
    assert site.shows("#step")
    site.click("Take it apart")
    assert site.texts("#steps a")[-1].endswith(words.split()[-1])
    site.follow("#solutions a")
    assert (site.text("h1"), site.text("#now h2")) == ("L5 Notchable", "Putting it together")


def test_keys_and_taps_step_with_no_reload_and_no_jump(scripted_site):
    site = scripted_site
    site.open_text(GAME)
    site.driver.execute_script("window.stayed = true; scrollTo(0, 120)")
    site.one("body").send_keys(Keys.ARROW_LEFT * 3)
    site.wait(lambda: site.text(CURRENT) == "O-O")
    site.follow("#previous")
    assert site.path.endswith("?at=8")
    assert site.driver.execute_script("return [window.stayed, scrollY]") == [True, 120]
