"""A server with a catalogue of its own, and headless browsers that use it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from driving import Site
from selenium import webdriver

SAMPLES = Path(__file__).parent / "samples"
SCREENS = {"desktop": (1100, 800), "phone": (390, 720)}


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="use Firefox instead of Chromium")
    parser.addoption("--screenshots", metavar="FOLDER", help="save each page that axe checks")


def pytest_collection_modifyitems(config, items):
    """Firefox's driver can neither shrink to a phone nor choose dark colours."""
    if config.getoption("--firefox"):
        items[:] = [
            item
            for item in items
            if "phone" not in item.name and not item.get_closest_marker("chromium")
        ]


@pytest.fixture(scope="session")
def command(tmp_path_factory):
    catalog = tmp_path_factory.mktemp("catalog") / "catalog.sqlite"
    command = [os.environ["POSNAME_PROGRAM"], "--catalog", str(catalog), "--user", "joe"]
    for arguments in [
        ["import", SAMPLES / "club.pgn", "--group", "Club 5/4"],
        ["import", SAMPLES / "problem.sgf", "--group", "Problems"],
        ["import", SAMPLES / "book.sgf", "--group", "Book"],
        [
            "import",
            '[White "Müller"] [Black "Łukasz"] [Annotator "Alpha"] 1. a3 *',
            "--group",
            "Cup",
        ],
        ["import", '[White "Delta"] [Black "Beta"] 1. e4 e5 2. Bc4 Nf6 0-1', "--group", "Cup"],
        ["mark", "1. d4"],
        ["mark", "Cup/2"],
    ]:
        subprocess.run([*command, "catalog", *arguments], check=True)
    return command


def serve(command):
    arguments = [*command, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip().removesuffix("/")
        server.terminate()


@pytest.fixture(scope="session")
def url(command):
    yield from serve(command)


@pytest.fixture(scope="session")
def empty_url(command, tmp_path_factory):
    """Another server, which has an empty catalogue."""
    yield from serve([command[0], "--catalog", str(tmp_path_factory.mktemp("empty") / "none")])


# Given its driver's path, Selenium downloads nothing.
def chromium(*, javascript):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [
        "headless",
        "disable-gpu",
        "disable-dev-shm-usage",
        "disable-background-networking",
        "disable-component-update",
        "no-proxy-server",
        "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "accept-lang=en",
    ]:
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium has none for root.
    if not javascript:
        blocked = {"profile.managed_default_content_settings.javascript": 2}
        options.add_experimental_option("prefs", blocked)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox(*, javascript):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("javascript.enabled", javascript)
    # Firefox then looks up no host, so it can reach only our server, by its number.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def browse(request, url, *, javascript):
    start = firefox if request.config.getoption("--firefox") else chromium
    with start(javascript=javascript) as driver:
        yield Site(driver, url)


@pytest.fixture(scope="session")
def plain_browser(request, url):
    yield from browse(request, url, javascript=False)


@pytest.fixture(scope="session")
def scripted_browser(request, url):
    yield from browse(request, url, javascript=True)


@pytest.fixture(params=SCREENS)
def site(request, plain_browser):
    """The site with JavaScript off, on each screen."""
    return plain_browser.resized(*SCREENS[request.param])


@pytest.fixture(params=SCREENS)
def scripted_site(request, scripted_browser):
    """The site with JavaScript on, on each screen."""
    return scripted_browser.resized(*SCREENS[request.param])


@pytest.fixture(scope="session")
def sample():
    return lambda name: (SAMPLES / name).read_text(encoding="utf-8")
