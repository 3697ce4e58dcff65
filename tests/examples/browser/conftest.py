"""The built site on loopback, and a real browser to play it in."""

import os
import shutil

import pytest
from builder.runtime import pyodide_files, with_bytecode
from host import Host
from player import PHONE, Player
from playwright.sync_api import expect, sync_playwright
from web import build

PATIENCE_MS = 90_000  # Python starts slowly on a busy machine.
USUAL = {
    "viewport": {"width": 1100, "height": 760},
    "reduced_motion": "reduce",
    # A service worker would hide requests from the tests that intercept them.
    "service_workers": "block",
}


@pytest.fixture(scope="session")
def pyodide():
    return pyodide_files()


@pytest.fixture(scope="session")
def game_files(pyodide):
    return with_bytecode(build.game_files(), pyodide)


@pytest.fixture(scope="session")
def site(tmp_path_factory, pyodide, game_files):
    """The address of the site, for the tests that do not change it."""
    with Host(tmp_path_factory.mktemp("host"), pyodide) as host:
        yield host.publish(game_files)


@pytest.fixture
def host(tmp_path, pyodide):
    """An empty host, for one test alone."""
    with Host(tmp_path, pyodide) as host:
        yield host


@pytest.fixture
def guest(browser, host):
    """A player at `host`, whose browser allows service workers."""
    for visitor in visitors(browser, host.address):
        player = visitor(service_workers="allow")
        player.site = f"{host.address}cards/"
        yield player


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not path:
        pytest.fail("put chromium on PATH, or name a browser's program in CHROMIUM")
    return path


@pytest.fixture(scope="session")
def browser(chromium):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


def visitors(browser, site):
    """Makes players. None may meet an error, or ask anything of another host."""
    contexts, faults = [], []

    def visitor(**options):
        context = browser.new_context(**USUAL | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", lambda r: r.url.startswith(site) or faults.append(r.url))
        contexts.append(context)
        player = Player(context.new_page(), site)
        player.faults = faults  # A test that expects an error takes it from here.
        return player

    yield visitor
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visitor(browser, site):
    """Makes a player who has never been here."""
    yield from visitors(browser, site)


@pytest.fixture(scope="module")
def regular(browser, site):
    for visitor in visitors(browser, site):
        yield visitor(has_touch=True).visit()


@pytest.fixture
def phone(player):
    """The same player, at a phone's size."""
    player.resize(*PHONE)
    return player


@pytest.fixture
def player(regular):
    """A player whose page is already loaded, since loading takes seconds."""
    yield regular
    regular.page.keyboard.press("Escape")
    regular.page.set_viewport_size({"width": 1100, "height": 760})
    regular.page.emulate_media(reduced_motion="reduce")
