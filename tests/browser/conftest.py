"""A server with a catalogue of its own, and headless Chromium with JavaScript on and off."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support import expected_conditions
from selenium.webdriver.support.wait import WebDriverWait


class Site:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def open(self, path):
        self.driver.get(self.url + path)

    @property
    def path(self):
        return self.driver.current_url.removeprefix(self.url)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def follow(self, element):
        """Click, and wait for the next page."""
        page = self.one("html")
        element.click()
        wait = WebDriverWait(self.driver, 60, poll_frequency=0.05)
        wait.until(lambda _: self.one("html") != page)
        wait.until(expected_conditions.presence_of_element_located((By.TAG_NAME, "h1")))

    def click(self, text):
        self.follow(self.driver.find_element(By.LINK_TEXT, text))

    def paste(self, text):
        box = self.one("textarea")
        box.clear()
        box.send_keys(text)
        self.follow(self.one("button"))


@pytest.fixture(scope="session")
def command(tmp_path_factory):
    catalog = tmp_path_factory.mktemp("catalog") / "catalog.sqlite"
    return [os.environ["POSNAME_PROGRAM"], "--catalog", str(catalog)]


@pytest.fixture(scope="session")
def url(command):
    serve = [*command, "serve", "--port", "0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip().removesuffix("/")
        server.terminate()


def browse(url, *, javascript):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [
        "headless",
        "no-sandbox",  # Chromium has none for root, as in a container.
        "disable-dev-shm-usage",
        "disable-background-networking",
        "no-proxy-server",
        "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "accept-lang=de-AT",
        "window-size=1100,900",
    ]:
        options.add_argument(f"--{flag}")
    if not javascript:
        blocked = {"profile.managed_default_content_settings.javascript": 2}
        options.add_experimental_option("prefs", blocked)
    # Given the driver's path, Selenium downloads nothing.
    service = webdriver.ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(options, service) as driver:
        yield Site(driver, url)


@pytest.fixture(scope="session")
def site(url):
    yield from browse(url, javascript=False)


@pytest.fixture(scope="session")
def scripted_site(url):
    yield from browse(url, javascript=True)
