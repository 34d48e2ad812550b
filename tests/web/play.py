"""Plays a game's page in Chromium. Run as: play.py PAGE SCENARIO

The page is of tests/data/stories/key-and-door.meikyu.
"""
import base64
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

MOVE, TEXT, WON = "1", "2", "5"
KEYS = {"^": ("ArrowUp", Keys.UP), "v": ("ArrowDown", Keys.DOWN), "<": ("ArrowLeft", Keys.LEFT),
        ">": ("ArrowRight", Keys.RIGHT), "!": ("Enter", Keys.ENTER)}
TO_THE_KEY = "!>^^<^^"
TO_THE_END = "vv<^^>^^!!^"


class Page:
    def __init__(self, path, phone=False, storage=True):
        options = webdriver.ChromeOptions()
        # Chromium's sandbox cannot start as root.
        for argument in "--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1100,900":
            options.add_argument(argument)
        if phone:
            options.add_experimental_option(
                "mobileEmulation", {"deviceMetrics": {"width": 390, "height": 760, "pixelRatio": 2, "touch": True}})
        if not storage:
            options.add_experimental_option("prefs", {"profile.default_content_setting_values.cookies": 2})
        self.phone = phone
        self.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.browser.set_network_conditions(offline=True, latency=0, throughput=0)
        self.browser.get(Path(path).resolve().as_uri())

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def settle(self):
        WebDriverWait(self.browser, 30, 0.02).until(lambda _: self.find("body").get_attribute("aria-busy") == "false")

    def play(self, moves):
        for move in moves:
            self.settle()
            name, key = KEYS[move]
            if self.phone:
                self.find(f'[data-key="{name}"]').click()
            else:
                self.find("body").send_keys(key)
        self.settle()

    def mode(self):
        return self.find("body").get_attribute("data-mode")

    def message(self):
        return self.find('[role="log"] > :last-child').get_attribute("textContent")

    def win(self, moves):
        self.play(moves)
        assert (self.mode(), self.message()) == (WON, "YOU FOUND THE CROWN."), (self.mode(), self.message())


def keys(page):
    page.win(TO_THE_KEY + TO_THE_END)
    assert page.browser.title == Path("title.txt").read_text(), page.browser.title
    tape = page.browser.execute_async_script("""
        const reader = Object.assign(new FileReader(), {onload: () => arguments[0](reader.result)});
        fetch(document.getElementById("tape").href).then((r) => r.blob()).then((b) => reader.readAsDataURL(b));""")
    assert base64.b64decode(tape.split(",")[1]) == Path("game.cmt").read_bytes()


def touch(page):
    page.win(TO_THE_KEY + TO_THE_END)
    assert page.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def reload(page):
    page.play(TO_THE_KEY)
    page.browser.refresh()
    page.settle()
    assert (page.mode(), page.message()) == (MOVE, "YOU GET: KEY"), page.message()
    page.win(TO_THE_END)
    page.find("#restart").click()
    page.browser.switch_to.alert.accept()
    WebDriverWait(page.browser, 30).until(
        lambda browser: browser.execute_script("return document.body.dataset.mode") == TEXT)


def blocked(page):
    page.win(TO_THE_KEY + TO_THE_END)
    assert not page.find(".saves").is_displayed()


if __name__ == "__main__":
    scenario = {each.__name__: each for each in (keys, touch, reload, blocked)}[sys.argv[2]]
    opened = Page(sys.argv[1], phone=scenario is touch, storage=scenario is not blocked)
    try:
        scenario(opened)
        errors = [entry for entry in opened.browser.get_log("browser") if entry["level"] == "SEVERE"]
        assert not errors, errors
    finally:
        opened.browser.quit()
