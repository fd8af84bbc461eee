"""What a person does with a page."""

from urllib.parse import quote

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


class Site:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url
        self.width = self.height = None

    def resized(self, width, height):
        self.width, self.height = width, height
        if self.driver.name == "firefox":
            self.driver.set_window_size(width, height + 100)
        else:
            screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        return self

    def open(self, path):
        self.driver.get(self.url + path)

    def open_text(self, text):
        """As `paste`, without the typing."""
        self.open(f"/?q={quote(text)}")

    @property
    def path(self):
        return self.driver.current_url.removeprefix(self.url)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.one(selector).text

    def texts(self, selector):
        return [element.text for element in self.all(selector)]

    def wait(self, condition):
        # A browser may fail to answer while one page gives way to the next.
        wait = WebDriverWait(self.driver, 60, 0.05, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: condition())

    def follow(self, element):
        """Click an element, or the first with a selector, and wait for the next page."""
        page = self.one("main")
        (self.one(element) if isinstance(element, str) else element).click()
        is_loaded = "return document.readyState == 'complete'"
        self.wait(lambda: self.one("main") != page and self.driver.execute_script(is_loaded))

    def click(self, text):
        self.follow(self.driver.find_element(By.LINK_TEXT, text))

    def submit(self, form, text):
        box = self.one(f"{form} :is(textarea, input)")
        box.clear()
        box.send_keys(text)
        self.follow(f"{form} button")

    def paste(self, text):
        self.submit("header", text)

    def box(self, selector):
        """Where an element is on the screen."""
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return self.driver.execute_script(script, self.one(selector))

    def shows(self, selector):
        box = self.box(selector)
        return box["top"] >= -1 and box["bottom"] <= self.height
