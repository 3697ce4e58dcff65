"""Firefox and WebKit, driven through WebDriver, and someone who plays in them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import playing
import pytest
from player import PHONE, PILES
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 120  # Seconds. Python starts slowly on a busy machine.


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"put {names[0]} on PATH")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        # Firefox's window cannot be as narrow as a phone, but its page can.
        size = dict(zip(("width", "height"), PHONE, strict=True))
        window = driver.current_window_handle
        driver.browsing_context.set_viewport(context=window, viewport=size)
        yield Visitor(driver, finger="touch")


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, and its driver has no touch screen."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(
                program("WebKitWebDriver"), env=os.environ | display
            )
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                driver.set_window_size(*PHONE)
                yield Visitor(driver, finger="mouse")
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, driver, finger):
        self.driver, self.finger = driver, finger

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException])
        return wait.until(lambda _: condition())

    def ask(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def text(self, selector):
        return self.find(selector).get_property("textContent")

    def reads(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def visit(self, address):
        self.driver.get(address)
        self.wait()

    def reload(self):
        self.driver.refresh()
        self.wait()

    def wait(self):
        self.until(lambda: self.ask("document.body.dataset.loading") == "done")

    def spot(self, selector):
        """A point near the top, where even a covered card is in view."""
        self.until(lambda: self.find(selector).is_displayed())
        self.ask("arguments[0].scrollIntoView({block: 'nearest'})", self.find(selector))
        self.until(lambda: not self.ask(IS_MOVING))
        box = self.ask("arguments[0].getBoundingClientRect()", self.find(selector))
        return round(box["x"] + box["width"] / 2), round(box["y"] + 8)

    def touch(self, *selectors):
        """Press on the first, and let go on the last. It is never a double tap."""
        first, *others = map(self.spot, selectors)
        actions = ActionBuilder(self.driver, PointerInput(self.finger, "finger"))
        finger = actions.pointer_action
        finger.pause(0.5).move_to_location(*first).pointer_down()
        for point in others:
            finger.move_to_location(*point)
        finger.pointer_up()
        actions.perform()

    def drag(self, position, move):
        card, pile = position.cards_for(move)[0], playing.landing(position, move)
        self.touch(f'[data-card="{card}"]', f'[data-pile="{pile}"]')

    def sees(self, position):
        piles = playing.piles(position).items()
        wanted = {str(pile): list(map(str, cards)) for pile, cards in piles}
        self.until(lambda: self.ask(f"({PILES})()") == wanted)


IS_MOVING = """document.getAnimations().some(
  (each) => each.playState == "running" && each.effect.getTiming().iterations == 1
)"""
