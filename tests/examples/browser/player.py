"""Someone at the web game, who knows it only by what the page shows."""

import itertools
import time
from contextlib import contextmanager

import playing
from playwright.sync_api import expect

from cellsolitaire import Deal, Game, Position, formats, solver, variants

# One stroke from a win.
ENDGAME = Game(
    Deal.from_position(
        Position.from_piles(variants.FREECELL, ["QS KS", "KH", *[""] * 6])
    )
)
PHONE = (390, 750)
# Proving it lost takes over 300,000 positions.
STUBBORN = Game.new("streets-and-alleys", 68)
# Each card, under the nearest pile above it, and after those that it covers.
PILES = """() => {
  const box = (element) => element.getBoundingClientRect();
  const slots = [...document.querySelectorAll("[data-pile]")];
  const piles = Object.fromEntries(slots.map((slot) => [slot.dataset.pile, []]));
  slots.sort((a, b) => box(a).y - box(b).y);
  const cards = [...document.querySelectorAll("[data-card]")];
  for (const card of cards.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
    const { x, y } = box(card);
    const slot = slots.findLast((s) => Math.abs(box(s).x - x) < 1 && box(s).y < y + 1);
    piles[slot?.dataset.pile]?.push(card.dataset.card);
  }
  return piles;
}"""


def after(game, line):
    for move in line.split():
        game = game.play(move)
    return game


def won(game):
    """The game, played on to a win."""
    for move in solver.solve(game).moves:
        game = game.play(move)
    return game


class Player:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.message = page.locator("#message")
        self.question = page.get_by_role("alertdialog")
        self.win = page.get_by_role("dialog", name="You won!")
        self.elsewhere = page.get_by_role("dialog", name="open in another tab")

    def store(self, entries):
        """Write to the site's storage, from a page that is not the game."""
        self.page.goto(f"{self.site}icon.svg")
        self.page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)
        return self

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def visit(self, game=None):
        """Open the site, or a link to a game with that game's autoplay setting."""
        self.page.goto(self.site + (f"#{formats.write_code(game)}" if game else ""))
        self.wait()
        if game and not game.autoplay and not self.question.is_visible():
            self.set_autoplay(False)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        """Wait until Python has started, and the game can be played."""
        expect(self.page.locator("body")).to_have_attribute("data-loading", "done")
        return self

    def another_tab(self):
        return Player(self.page.context.new_page(), self.site)

    def follow(self, code):
        """Follow a link, even to the address that the page has already."""
        go = "(code) => { history.replaceState(null, '', '#'); location.hash = code }"
        self.page.evaluate(go, code)

    def look_at(self, game):
        self.follow(formats.write_code(game))
        self.sees(game)

    def take_up(self, game):
        """Follow a link to a game, with its autoplay, giving up any other first."""
        self.set_autoplay(game.autoplay)
        self.look_at(game)
        self.page.locator("#new").click()
        self.page.locator("#restart").click()
        if self.question.is_visible():
            self.page.locator("#question-yes").click()
        self.sees(game.restart())
        if game.is_started:
            self.look_at(game)

    def set_autoplay(self, on):
        self.page.locator("#menu").click()
        self.page.locator("#autoplay").set_checked(on)
        self.press("Escape")

    def speak(self, language):
        self.page.locator("#menu").click()
        self.page.locator("#language").select_option(language)
        expect(self.page.locator("html")).to_have_attribute("lang", language)
        self.press("Escape")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.next_frame()

    def next_frame(self):
        """Wait until the page has taken its input, and been laid out and drawn."""
        for _ in range(2):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    @contextmanager
    def searches_held(self):
        """Keep each search from starting, so that a test can act while it is on."""
        self.page.evaluate("""() => {
          const post = Worker.prototype.postMessage;
          const held = [];
          Worker.prototype.postMessage = function (data) { held.push([this, data]) };
          window.releaseSearches = () => {
            Worker.prototype.postMessage = post;
            for (const [worker, data] of held) worker.postMessage(data);
          };
        }""")
        try:
            yield
        finally:
            self.page.evaluate("releaseSearches()")

    def come_back(self, on_python_request):
        """Load the game again, and hand its request for python.zip to a function."""
        address = self.page.url.removesuffix("icon.svg")
        self.store({})  # Leave first: the old page's worker may yet ask for that file.
        self.page.route("**/python.zip", on_python_request, times=1)
        self.page.goto(address)

    @contextmanager
    def python_held(self):
        """Load the game again, and keep Python from starting meanwhile."""
        held = []
        with self.page.expect_request("**/python.zip"):
            self.come_back(lambda route: held.append(route))
            yield
        self.next_frame()
        [route] = held
        route.continue_()

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).last.click()

    def deal(self, number):
        self.page.locator("#new").click()
        self.page.locator("#deal-number").fill(str(number))
        self.press("Enter")

    def choose_puzzle(self, strokes):
        """Go from a game to a puzzle of that length, and give its game."""
        self.page.locator("#new").click()
        self.page.locator("#new-dialog .to-puzzles").click()
        self.click(str(strokes))
        return self.puzzle(strokes)

    def puzzle(self, strokes):
        """The puzzle in the address, once it can be played."""
        expect(self.page.locator("#puzzle-strokes")).to_have_text(f"0 / {strokes}")
        expect(self.page.locator("#puzzle-strokes")).to_be_visible()
        return formats.read_code(self.page.url.partition("#puzzle-")[2])

    def switch_to(self, title):
        self.page.locator("#games").click()
        self.page.locator("#games-dialog").get_by_text(title, exact=True).click()

    def seconds(self):
        minutes, seconds = self.page.locator("#time").inner_text().split(":")
        return 60 * int(minutes) + int(seconds)

    def spot(self, selector):
        """A point on the strip of a card or pile that is always in view."""
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 6

    def tap(self, card):
        self.page.touchscreen.tap(*self.spot(f'[data-card="{card}"]'))

    def drag(self, card, pile):
        self.page.mouse.move(*self.spot(f'[data-card="{card}"]'))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(f'[data-pile="{pile}"]'), steps=2)
        self.page.mouse.up()

    def make(self, position, move):
        self.drag(position.cards_for(move)[0], playing.landing(position, move))

    def replay(self, turns):
        for turn in turns:
            self.make(turn.before, turn.move)

    def swipe(self, card, pile):
        self.slide(
            self.spot(f'[data-card="{card}"]'), self.spot(f'[data-pile="{pile}"]')
        )

    def slide(self, *ends):
        screen = self.page.context.new_cdp_session(self.page)
        start, end = ([{"x": x, "y": y}] for x, y in ends)
        for kind, points in ("Start", start), ("Move", end), ("End", []):
            touch = {"type": f"touch{kind}", "touchPoints": points}
            screen.send("Input.dispatchTouchEvent", touch)

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def taps(self, point, gap):
        """A function that taps a point, each time `gap` seconds after the last.

        The touches carry their own times, so a test can wait for the page in between,
        and a busy machine cannot stretch the gap.
        """
        screen = self.page.context.new_cdp_session(self.page)
        times = itertools.count(time.time(), gap)

        def tap(at=point):
            now, finger = next(times), {"x": at[0], "y": at[1]}
            for kind, points, late in ("Start", [finger], 0), ("End", [], 0.04):
                touch = {"type": f"touch{kind}", "touchPoints": points}
                screen.send(
                    "Input.dispatchTouchEvent", touch | {"timestamp": now + late}
                )
            self.next_frame()

        return tap

    def is_under(self, point, selector):
        find = "([x, y, it]) => document.elementFromPoint(x, y).closest(it) !== null"
        return self.page.evaluate(find, [*point, selector])

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def sees(self, game):
        self.sees_cards(game.position)
        expect(self.page.locator("#moves")).to_have_text(str(game.move_count))

    def sees_cards(self, position):
        piles = playing.piles(position).items()
        wanted = {str(pile): list(map(str, cards)) for pile, cards in piles}
        for _ in range(200):
            if self.page.evaluate(PILES) == wanted:
                break
            self.page.wait_for_timeout(100)
        assert self.page.evaluate(PILES) == wanted

    def win_the_endgame(self):
        self.drag("KS", "3")
        self.click("Finish")
        expect(self.win).to_be_visible()

    def figures(self, name):
        """The figures in a list, by their names."""
        names = self.page.locator(f"#{name} dt").all_inner_texts()
        values = self.page.locator(f"#{name} dd").all_inner_texts()
        return dict(zip(names, values, strict=True))

    def record(self):
        """How many games were played and won."""
        self.click("Menu")
        figures = self.figures("figures")
        self.press("Escape")
        return int(figures["Played"]), int(figures["Won"])

    def game(self):
        """The game that the menu's link holds."""
        self.click("Menu")
        link = self.page.locator("#link").input_value()
        self.press("Escape")
        return formats.read_code(link.removeprefix(f"{self.site}#"))
