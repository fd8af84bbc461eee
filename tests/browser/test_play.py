"""Stepping through games, problems and burrs."""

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
    assert site.texts("#continuations td") == ["Nf3", "2", "1", "1", "0", "Bc4", "1", "0", "0", "1"]
    assert site.texts("#games a") == ["Alpha – Beta", "Gamma – Alpha", "Beta – Gamma"]
    site.click("Beta – Gamma")
    assert (site.text(CURRENT), site.texts("#played a")[2]) == ("e5", "Bc4")


def test_an_annotated_game_has_its_variations_and_comments(site, sample):
    site.open_text(sample("club.pgn"))
    assert site.text("h1") == "3 pasted items"
    site.click("Alpha – Beta")
    site.click("e5")
    assert site.texts("#choices a") == ["2. Nf3", "2. f4"]
    site.click("2. f4")
    assert site.text("#comment") == "A gambit."
    site.follow("#last")
    assert site.text("#now h2") == "Black to move after 3. Nf3"
    assert "%cal" not in site.text("#played")


def test_a_go_game_has_its_variations_and_comments(site, sample):
    site.open_text(sample("game.sgf"))
    assert (site.text("h1"), site.text("#now h2")) == ("Alpha – Beta", "Move 4: W C3")
    site.follow("#first")
    site.follow("#next")
    assert site.text("#comment") == "The centre."
    site.click("2. W G3")
    assert site.text("#comment") == "Also possible."
    assert len(site.all("svg circle[r='13.2']")) == 2


def test_a_go_problem_is_tried_and_then_shown(site, sample):
    def play(point):
        site.follow(f"svg a[aria-label={point}] rect")
        return site.text("#told")

    site.open("/Problems/1")
    imported = site.text("#now")
    site.open_text(sample("problem.sgf"))
    assert site.text("#now") == imported
    assert imported.startswith("White to play\nMake two eyes.")
    assert {"T", "1", "a"} <= set(site.texts("svg text"))

    assert play("T2") == "T2 is not in the solution."
    assert (play("R1"), site.text("#comment")) == ("R1 is wrong.", "One eye.")
    site.click("Try again")
    assert (play("S1"), site.text("#reply")) == ("S1 is right.", "The reply is B S2.")
    assert play("R2") == "R2 is right. Solved."

    site.click("Show the solution")
    assert sorted(site.texts("svg g text")) == ["1", "2", "3"]
    assert site.texts("#played b") == ["wrong", "right"]


def test_a_burr_s_solution_has_a_picture_for_each_step(site):
    site.open("/burr/256-551-928-960-992-992")
    assert site.text("#solutions a").startswith("See the steps, at level 5")
    site.follow("#solutions a")
    assert "2 × 2 × 6 units" in site.text("#legend")
    steps = site.texts("#steps a")
    assert len(site.all("#gallery svg")) == len(steps)
    site.follow("#next")
    assert steps[0] in site.texts("#board svg text")
    assert site.text("#step") == f"Step 1 of {len(steps)}: {steps[0]}"
    assert site.shows("#board")
    assert site.shows("#step")


def test_keys_and_taps_step_with_no_reload_and_no_jump(scripted_site):
    site = scripted_site
    site.open_text(GAME)
    site.driver.execute_script("window.stayed = true; scrollTo(0, 120)")
    site.one("body").send_keys(Keys.ARROW_LEFT * 3)
    site.wait(lambda: site.text(CURRENT) == "O-O")
    site.follow("#previous")
    assert site.path.endswith("?at=8")
    site.driver.back()
    site.wait(lambda: site.text(CURRENT) == "O-O")
    assert site.driver.execute_script("return [window.stayed, scrollY]") == [True, 120]
