"""The pages of `posname serve`, used as a person uses them."""

import subprocess

import pytest

BURR = "/burr/55551133140220226630440060666606"


def test_javascript_is_really_off(site):
    site.driver.get("data:text/html,<title>off</title><script>document.title='on'</script>")
    assert site.driver.title == "off"


def test_paste_a_fen_and_click_through_moves(site):
    site.open("/")
    site.paste("6k1/5ppp/8/8/8/8/8/R3K3 b Q - 0 1")
    position = "/chess/6k6ppp40R3K3D-b"
    assert site.path == position
    assert len(site.all("svg g")) == 6

    site.click("1 Kh8")
    site.click("0 Ra8#")
    assert site.path == f"{position}/1/0"
    assert "Black is checkmated" in site.texts("h2")
    assert site.texts("#moves a") == []

    site.click("Kh8")
    assert site.path == f"{position}/1"


def test_open_a_german_name(site):
    site.open("/")
    site.paste("die immergrüne partie")
    by_box = site.path
    assert by_box.startswith("/chess/8/13/")
    assert site.one("h1").text == "Die Immergrüne Partie"
    assert "The Evergreen" in site.texts("#names a")
    assert site.texts("#played a")[-1] == "Bxe7#"

    site.open("/Die Immergrüne Partie")
    assert site.path == by_box

    site.open("/Die Immergrune Party")
    site.click("Die Immergrüne Partie")
    assert site.path == by_box


def test_paste_a_go_diagram(site):
    site.open("/")
    site.paste("$$ +------\n$$ | O X O")
    assert site.path == "/go/131W"
    assert len(site.all("svg circle")) == 3


def test_go_from_a_burr_to_its_address_its_pieces_and_a_solution(site):
    site.open(BURR)
    assert site.texts("#steps li")[0] == "move pieces 4 and 6 one unit in direction 3"
    site.follow(site.one("#address a"))
    assert site.path == "/burr/50501135442002201133442622226060"
    site.follow(site.one("#pieces a"))
    site.follow(site.one("#solutions a"))
    assert "Comes apart, at level 5" in site.texts("h2")


@pytest.mark.parametrize("path", ["/", "/go/461GA-YZMMI", "/The Immortal", BURR, "/chess/99"])
def test_a_page_fits_a_phone_and_loads_only_its_style_sheet(scripted_site, path):
    driver = scripted_site.driver
    phone = {"width": 360, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    scripted_site.open(path)
    assert driver.execute_script("return document.documentElement.scrollWidth") <= 360
    loaded = driver.execute_script("return performance.getEntriesByType('resource')")
    assert [entry["name"] for entry in loaded] == [scripted_site.url + "/_style.css"]
    driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("<script>document.title='ran'</script>", "chess/1"),
        ("""Joe's "best" &amp; " autofocus data-x="#?""", "chess/2"),
        ("</textarea></title><img src=x data-x>", "chess/3"),
    ],
)
def test_a_name_stays_text_everywhere(scripted_site, command, name, game):
    site = scripted_site
    in_address = name.replace("/", "%2F")
    group, player = f"{in_address} cup", f"{in_address} fan"
    for arguments in [
        ["catalog", "alias", name, game],
        ["catalog", "import", game, "--group", f"{name} cup"],
        ["--user", f"{name} fan", "catalog", "nick", name, game],
    ]:
        subprocess.run([*command, *arguments], check=True)

    def assert_no_markup_got_in():
        assert site.all("script, img, [data-x], [autofocus]") == []
        assert site.driver.title.endswith(" · posname")

    site.open("/")
    assert_no_markup_got_in()
    site.click(in_address)
    assert site.path == f"/{game}"
    assert (site.one("h1").text, site.driver.title) == (name, f"{name} · posname")
    assert site.texts("#names a") == [
        in_address,
        f"{player}/{in_address}",
        f"{group}/1",
    ]
    assert_no_markup_got_in()

    for owner in [group, player]:
        site.paste(owner)
        assert site.one("h1").text == owner.replace("%2F", "/")
        assert_no_markup_got_in()
        site.follow(site.one("#names a"))
        assert site.path == f"/{game}"

    site.paste(f"{name}x")
    assert site.one("h1").text == "Not Found"
    assert site.one("textarea").get_property("value") == f"{name}x"
    assert in_address in site.texts("#suggestions a")
    assert_no_markup_got_in()
