"""The built site on loopback, and a real browser to play it in."""

import os
import shutil
import threading

import pytest
from builder.hosting import server
from player import Player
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
def site(tmp_path_factory):
    """The site's address, below the root as on a shared host."""
    root = tmp_path_factory.mktemp("host")
    build.build(root / "cards")
    with server(root, 0) as host:
        threading.Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}/cards/"
        host.shutdown()


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not path:
        pytest.fail("put chromium on PATH, or name a browser's program in CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


def visitors(browser, site):
    """Makes players. None may meet an error, or ask anything of another host."""
    contexts, faults = [], []

    def visitor(**options):
        context = browser.new_context(**USUAL | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("request", lambda r: r.url.startswith(site) or faults.append(r.url))
        contexts.append(context)
        return Player(context.new_page(), site)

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
def player(regular):
    """A player whose page is already loaded, since loading takes seconds."""
    yield regular
    regular.page.keyboard.press("Escape")
    regular.page.set_viewport_size({"width": 1100, "height": 760})
    regular.page.emulate_media(reduced_motion="reduce")
