"""How pages look on each screen, light and dark, and how a sheet prints."""

import base64
import io
import os
import re
import subprocess
from pathlib import Path

import pypdf
import pytest

pytestmark = pytest.mark.chromium

BURR = "/burr/55551133140220226630440060666606"
PAGES = {
    "home": "/",
    "group": "/Club 5%2F4",
    "opening": "/chess/8/13",
    "game": "/Club 5%2F4/1?at=3",
    "problem": "/Problems/1",
    "solution": "/Problems/1?solution=shown",
    "go-game": "/?q=(;SZ[19]PB[Alpha]PW[Beta];B[pd];W[dp]C[Corners first.];B[pp])",
    "pieces": "/burr/256-551-928-960-992-992",
    "burr": BURR,
    "step": f"{BURR}?at=5",
    "error": "/?q=1. e4 e5 2. Ke3 Nf6",
}

SMALL_TARGETS = """
    const targets = [...document.querySelectorAll('a[href], button, summary, input, textarea')];
    return targets.filter((it) => {
        const {width, height} = it.getBoundingClientRect();
        // The points of a Go board can be no larger than its grid.
        return Math.min(width, height) < (it.closest('svg') ? 32 : 43.5);
    }).map((it) => it.outerHTML);
"""
SERIOUS_FAULTS = """
    const done = arguments[0];
    axe.run({resultTypes: ['violations'], preload: false}).then(({violations}) => done(violations
        .filter((it) => ['serious', 'critical'].includes(it.impact))
        .map((it) => [it.id, it.nodes[0].html, it.nodes[0].failureSummary])));
"""


@pytest.fixture(scope="session")
def axe():
    return Path(os.environ["POSNAME_AXE"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_a_page_fits_its_screen_and_axe_finds_nothing_serious(scripted_site, request, axe, page):
    site, driver = scripted_site, scripted_site.driver
    site.open(PAGES[page])
    assert bool(site.all("#error")) == (page == "error")
    assert driver.execute_script("return document.documentElement.scrollWidth") <= site.width
    loaded = driver.execute_script("return performance.getEntriesByType('resource')")
    assert {it["name"].removeprefix(site.url) for it in loaded} == {"/_style.css", "/_steps.js"}
    if page not in ["home", "group", "error", "pieces"]:
        assert all(site.shows(part) for part in ["#board svg", ".controls", "#now h2"])
    is_phone = site.width < 700
    if is_phone:
        assert driver.execute_script(SMALL_TARGETS) == []

    driver.execute_script(axe)
    folder = request.config.getoption("--screenshots")
    # Colours do not depend on the screen, so axe sees one scheme on each.
    schemes = ["light", "dark"] if folder else ["dark" if is_phone else "light"]
    for scheme in schemes:
        media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
        if folder:
            driver.save_screenshot(f"{folder}/{page}-{site.width}-{scheme}.png")
        assert driver.execute_async_script(SERIOUS_FAULTS) == []


@pytest.mark.parametrize("path", ["/L5 Notchable", "/L46AA Notchable", BURR, f"{BURR}?at=5"])
def test_a_burr_can_be_cut_from_its_plans_in_the_dark(scripted_site, path):
    site, driver = scripted_site, scripted_site.driver
    dark = {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
    driver.execute_cdp_cmd("Emulation.setEmulatedMedia", dark)
    site.open(path)
    sizes = """return [...document.querySelectorAll(':is(#board, #plans) svg text')]
        .map((it) => it.getAttribute('font-size') * it.getScreenCTM().a)"""
    assert min(driver.execute_script(sizes)) >= 9
    papers = site.all("#plans svg > rect:first-of-type")
    assert [paper.value_of_css_property("fill") for paper in papers] == ["rgb(255, 255, 255)"] * 6
    assert "“top” is the upper layer" in site.text("#cutting")


@pytest.mark.parametrize(("path", "down"), [("/Club 5%2F4/1?at=3", 500), ("/Book/1?try=S1", 400)])
def test_the_fixed_board_hides_neither_the_status_nor_the_comment(scripted_site, path, down):
    site = scripted_site
    site.open(path)
    if site.width < 700:
        site.driver.execute_script(f"scrollTo(0, {down})")
    on_top = """const {x, y, height} = arguments[0].getBoundingClientRect();
        return document.elementFromPoint(x + 5, y + height / 2) === arguments[0]"""
    assert all(site.driver.execute_script(on_top, site.one(it)) for it in ["#now h2", ".remark"])


def test_a_sheet_has_titles_coordinates_and_one_size_of_stone(site, command, tmp_path):
    wide = "(;AB[cc][kc]AW[dd][qd];B[cd])"
    played_under = "(;AB[ba][ca]AW[aa][bb][cb][da];B[ab];W[ac];B[aa];W[ab])"
    (tmp_path / "week.sgf").write_text("(;AB[bb]AW[cc];B[cb])" + wide + played_under)
    sheet = tmp_path / "sheet.html"
    show = [*command, "show", tmp_path / "week.sgf", "--as", "sheet"]
    sheet.write_bytes(subprocess.check_output(show))
    site.resized(800, 800).driver.get(sheet.as_uri())
    assert site.texts("figcaption") == ["1. week 1", "2. week 2", "3. week 3"] * 2
    assert {"3 at A19, 4 at 1", "A", "19"} <= set(site.all("figure")[-1].text.splitlines())
    widths = [stone.rect["width"] for stone in site.all("circle[r='13.2']")]
    assert max(widths) - min(widths) < 0.5


def test_a_printed_sheet_cuts_no_diagram_in_two(plain_browser, command, tmp_path):
    # Each diagram has its own height, and a label at its top and at its bottom.
    book = "".join(
        f"(;GN[P{n}]AB[bb]AW[c{row}]LB[aa:T{n}][a{row}:B{n}];B[cb])"
        for n, row in zip(range(100), "cdefghijklmnopq" * 7, strict=False)
    )
    (tmp_path / "book.sgf").write_text(book)
    sheet = tmp_path / "sheet.html"
    show = [*command, "show", tmp_path / "book.sgf", "--as", "sheet", "--monochrome"]
    sheet.write_bytes(subprocess.check_output(show))
    plain_browser.driver.get(sheet.as_uri())
    pdf = base64.b64decode(plain_browser.driver.print_page())

    found = []
    for page in pypdf.PdfReader(io.BytesIO(pdf)).pages:
        text = page.extract_text()
        if text.startswith("Answers"):
            break
        titles, tops, bottoms = (sorted(re.findall(rf"{it} ?(\d+)", text)) for it in "PTB")
        assert titles == tops == bottoms
        found += titles
    assert sorted(map(int, found)) == list(range(100))
