"""The web game with no network, on a home screen, and across a rebuild of the site."""

import io
import shutil
import zipfile

from player import ENDGAME, after
from playwright.sync_api import expect

from cellsolitaire import Game, Words

FREECELL = Game.new("freecell", 1)
# Importing searcher.js under a new address gives it no workers, so it starts one.
BUILDS_IN_USE = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { Searcher } = await import(new URL(`searcher.js?${Math.random()}`, main));
  const text = await fetch(new URL("marker.txt", main));
  return [
    document.documentElement.dataset.build,
    window.build,
    await text.text(),
    await new Searcher().ask("build"),
  ];
}"""
# The state in which the next service worker's installation ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


def marked(files, name):
    """A build whose page, scripts, data and Python each tell its name."""
    source, out = io.BytesIO(files["python.zip"]), io.BytesIO()
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(out, "w") as new:
        for entry in old.infolist():
            is_marked = entry.filename == "searches.py"
            mark = f"def build(): return {name!r}" if is_marked else ""
            new.writestr(entry, old.read(entry) + mark.encode())
    page = files["index.html"].replace(b"<html", f'<html data-build="{name}"'.encode())
    return files | {
        "index.html": page,
        "main.js": f"window.build = {name!r};".encode() + files["main.js"],
        "marker.txt": name.encode(),
        "python.zip": out.getvalue(),
    }


def builds_in_use(player):
    return set(player.page.evaluate(BUILDS_IN_USE))


def install(player, game=None):
    player.visit(game)
    expect(player.page.locator("#offline")).to_have_text("Offline play is ready.")
    player.page.wait_for_function("navigator.serviceWorker.controller")


def cut_off(player, host):
    """Take the host off the network, and empty the browser's ordinary cache."""
    host.is_down = True
    browser = player.page.context.new_cdp_session(player.page)
    browser.send("Network.clearBrowserCache")


def wait_for_caches(player, count):
    for _ in range(300):
        if len(player.page.evaluate("caches.keys()")) == count:
            break
        player.page.wait_for_timeout(100)
    assert len(player.page.evaluate("caches.keys()")) == count


def test_after_one_visit_everything_works_with_no_network(guest, host, game_files):
    host.publish(game_files)
    install(guest, FREECELL)
    guest.drag("6S", "a")
    cut_off(guest, host)
    guest.page.goto(f"{guest.site}index.html?from=home")
    guest.wait().sees(after(FREECELL, "1a"))
    guest.take_up(ENDGAME)
    guest.click("Hint")
    expect(guest.page.locator(".hinted").first).to_be_visible()
    for language in reversed(Words.languages()):
        guest.speak(language)
    expect(guest.page.locator("#offline")).to_have_text("Offline play is ready.")
    guest.choose_puzzle(3)
    licences = guest.page.goto(f"{guest.site}licences.txt").text()
    assert "Mozilla Public License Version 2.0" in licences


def test_the_browser_finds_it_fit_for_a_home_screen(
    browser, host, game_files, tmp_path_factory, chromium
):
    site = host.publish(game_files)
    # A private window, which the other tests use, may not install anything.
    with browser.browser_type.launch_persistent_context(
        tmp_path_factory.mktemp("profile"), executable_path=chromium
    ) as context:
        page = context.new_page()
        page.goto(site)
        tools = context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == site
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_an_open_page_keeps_its_build_and_the_next_gets_the_new_one(
    guest, host, game_files
):
    host.publish(marked(game_files, "old"))
    install(guest, FREECELL)
    guest.drag("6S", "a")
    shutil.rmtree(host.root / "cards")
    host.publish(marked(game_files, "new"))
    host.requests.clear()
    assert guest.page.evaluate(UPDATE) == "activated"
    assert not [path for path in host.requests if "pyodide" in path]
    cut_off(guest, host)
    assert builds_in_use(guest) == {"old"}
    guest.reload().sees(after(FREECELL, "1a"))
    assert builds_in_use(guest) == {"new"}
    wait_for_caches(guest, 1)


def test_a_visit_shows_a_rebuild_at_once_despite_the_http_cache(
    guest, host, game_files
):
    host.publish(marked(game_files, "old"))
    install(guest, FREECELL)
    guest.page.goto("about:blank")
    host.publish(marked(game_files, "new"))
    assert builds_in_use(guest.visit(FREECELL)) == {"new"}


def test_a_stale_page_with_no_service_worker_gets_its_own_build(
    guest, host, game_files
):
    guest.page.add_init_script("delete Navigator.prototype.serviceWorker")
    host.publish(marked(game_files, "old"))
    guest.visit(FREECELL).page.goto("about:blank")
    host.publish(marked(game_files, "new"))
    assert builds_in_use(guest.visit(FREECELL)) == {"old"}
    assert builds_in_use(guest.reload()) == {"new"}
    expect(guest.page.locator("#offline")).to_contain_text("Offline play is not ready")


def test_a_half_uploaded_build_does_not_replace_the_cached_one(guest, host, game_files):
    host.publish(marked(game_files, "old"))
    install(guest, FREECELL)
    shutil.rmtree(host.root / "cards")
    host.publish(marked(game_files, "new"))
    [archive] = host.root.glob("cards/game-*/python.zip")
    archive.write_bytes(archive.read_bytes()[:1000])
    assert guest.page.evaluate(UPDATE) == "redundant"
    assert builds_in_use(guest.reload()) == {"old"}
    shutil.rmtree(archive.parent)  # Now the host has only the new page.
    assert builds_in_use(guest.reload()) == {"old"}
    cut_off(guest, host)
    assert builds_in_use(guest.reload()) == {"old"}


def test_two_sites_on_one_host_keep_their_own_copies(guest, host, game_files):
    sites = {name: host.publish(marked(game_files, name), name) for name in "ab"}
    for site in sites.values():
        guest.site = site
        install(guest, FREECELL)
    cut_off(guest, host)
    guest.site = sites["a"]
    assert builds_in_use(guest.visit(FREECELL)) == {"a"}
    wait_for_caches(guest, 2)
