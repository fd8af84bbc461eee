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
    if page not in ["home", "group", "error"]:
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
        titles, tops, bottoms = (sorted(re.findall(rf"{it} ?(\d+)", text)) for it in "PTB")
        assert titles == tops == bottoms
        found += titles
    assert sorted(map(int, found)) == list(range(100))
