"""Links that are copied, and opened elsewhere."""

import pytest

pytestmark = pytest.mark.chromium


@pytest.mark.parametrize(
    ("start", "steps"),
    [
        ("/Club 5%2F4/1", ["#previous", "#flip"]),
        ("/Club 5%2F4/1?at=2", ["#choices a:nth-child(2)", "#next"]),
        ("/Book/1", ["svg a[aria-label=S1] rect"]),
    ],
    ids=["mid-game", "variation", "mid-problem"],
)
def test_a_copied_link_opens_the_same_with_no_catalogue(scripted_site, empty_url, start, steps):
    site, driver = scripted_site, scripted_site.driver

    def shown():
        shapes = site.all("#board svg :is(circle, g)")
        return site.text("#now"), [shape.get_attribute("outerHTML") for shape in shapes]

    site.open(start)
    for step in steps:
        site.follow(step)
    before = shown()
    permissions = ["clipboardReadWrite", "clipboardSanitizedWrite"]
    driver.execute_cdp_cmd("Browser.grantPermissions", {"permissions": permissions})
    site.one("#copy").click()
    site.wait(lambda: site.text("#copy") == "Copied")
    link = driver.execute_async_script("navigator.clipboard.readText().then(arguments[0])")
    driver.get(empty_url + link.removeprefix(site.url))
    assert shown() == before
    assert site.text("#download").startswith("Download")
