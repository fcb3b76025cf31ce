"""Someone at a browser, who knows only what the page shows."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.players import eventually

PHONE = {"width": 390, "height": 664}
ON_ITS_SIDE = {"width": 664, "height": 340}
DESKTOP = {"width": 1366, "height": 768}
on_both_screens = pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PATIENCE = 60  # seconds

# The page knows a double tap by the times of its clicks, so the tests supply those. However busy the machine,
# each is a second after the last, or a tenth if it is sent as the second of a pair.
CLICK_CLOCK = """(pairs) => {
  if (Object.hasOwn(MouseEvent.prototype, 'timeStamp')) return;
  const times = new WeakMap();
  let now = 0;
  function get() {
    if (!times.has(this)) times.set(this, (now += pairs && this.detail > 1 ? 100 : 1000));
    return times.get(this);
  }
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {get});
}"""

# Takes every animation that has an end to it, and then any that this sets off.
COME_TO_REST = """async () => {
  const ends = (each) => each.playState === 'running' && each.effect.getComputedTiming().endTime < Infinity;
  for (let moving; (moving = document.getAnimations().filter(ends)).length; ) {
    moving.forEach((each) => each.finish());
    await new Promise(requestAnimationFrame);
  }
}"""

NEXT_STEP = """() => {
  const prompt = document.querySelector('.prompt')?.textContent ?? '';
  if (document.querySelector('[aria-label="The result"]')) return 'end';
  if (document.querySelector('[aria-label="The show"] form')) return 'count';
  if (document.querySelector('[aria-label="The show"] .primary')) return 'show';
  const keypad = document.querySelector('[aria-label="Keypad"] .primary')?.textContent;
  if (keypad) return /Claim/.test(keypad) ? 'claim' : 'muggins';
  if (document.querySelector('[aria-label="Cut the deck"]')) return 'cut';
  if (/tap a card/.test(prompt)) return 'play';
  return /Tap .* for .* crib/.test(prompt) && 'discard';
}"""

# Whatever scrolls, any card, button or text that is cut off, and whatever a note covers of the board, the
# cards on the table and the things to be tapped. The log and open sheets may scroll.
OVERFLOW = """async () => {
  await document.fonts.ready;
  await (COME_TO_REST)();
  const name = (each) => `${each.tagName}.${each.getAttribute('class')} ${each.textContent.slice(0, 30)}`;
  const spills = (it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflowY) && !each.closest('aside');
  const outside = (each) => {
    const box = each.getBoundingClientRect(), cloth = each.closest('.cloth').getBoundingClientRect();
    const within = (from, to) => box[from] >= cloth[from] && box[to] <= cloth[to];
    return box.width > 0 && !(within('left', 'right') && within('top', 'bottom'));
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const needed = `.board > svg, .stock figure:first-child, .pile li, .pile .count b, .spread:enabled,
    .felt [aria-disabled=false]`;
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const covered = (each) =>
    all('.cloth > * .paper').some((note) => meet(note.getBoundingClientRect(), each.getBoundingClientRect()));
  return [
    ...all(needed).filter(covered),
    ...[document.documentElement, ...all('main *').filter(scrolls)].filter(spills),
    ...all('.cloth :is(button, p, li, .seat):not(dialog *)').filter(outside),
  ].map(name);
}""".replace("COME_TO_REST", COME_TO_REST)

# Text on the topmost layer that is cut off, is broken within a word, lies on other text, or cannot be
# scrolled clear of the insets. A gold button, an answer or the bar may stay put over what scrolls.
SPOILT = """async (insets) => {
  await document.fonts.ready;
  const layer = [...document.querySelectorAll('dialog[open], :popover-open')].at(-1) ?? document.body;
  const [walker, faults, lines] = [document.createTreeWalker(layer, NodeFilter.SHOW_TEXT), [], []];
  const page = document.documentElement;
  const [above, height] = layer === document.body ? [scrollY, page.scrollHeight] : [0, innerHeight];
  const safe = {
    left: insets.left, right: innerWidth - insets.right,
    top: insets.top - above, bottom: height - above - insets.bottom,
  };
  const across = (line, box) => line.left < box.left - 1 || line.right > box.right + 1;
  const down = (line, box) => line.top < box.top - 1 || line.bottom > box.bottom + 1;
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const [text, holder] = [node.data.trim(), node.parentElement];
    if (!text || holder.closest('svg, .unseen')) continue;
    if (!holder.checkVisibility({visibilityProperty: true})) continue;
    for (const {0: word, index} of holder.closest('code') ? [] : node.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects(); // a letter from another font has a box of its own
      if (rest.some(({top}) => top > first.top + first.height / 2)) faults.push(`broken: ${word}`);
    }
    range.selectNode(node);
    for (const {left, right, top, bottom, height} of range.getClientRects()) {
      const line = {left, right, top: top + height / 4, bottom: bottom - height / 4, text};
      let [sideways, scroller] = [false, null];
      for (let box = holder; box !== layer.parentElement; box = box.parentElement) {
        const [{overflowX, overflowY, contain}, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        const clips = overflowX !== 'visible' || contain === 'strict' || box.matches('.button');
        sideways ||= overflowX === 'auto' && box.matches('[tabindex]:has(> table)');
        if (clips && !sideways && across(line, edges)) faults.push(`cut off: ${text}`);
        if (overflowY === 'auto') scroller ??= box;
        if (clips && !scroller && down(line, edges)) faults.push(`cut off: ${text}`);
      }
      const shown = scroller?.getBoundingClientRect() ?? line;
      if (across(shown, safe) || down(shown, safe)) faults.push(`outside the safe area: ${text}`);
      scroller ??= holder.closest('.bar nav') ?? (scrollY ? holder.closest('.bar') : null);
      if (!down(line, shown) && !holder.closest('.primary, .below')) lines.push({...line, scroller});
    }
  }
  const meet = (a, b) => a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom && b.top < a.bottom;
  lines.forEach((a, place) => {
    const under = lines.slice(0, place).filter((b) => a.scroller === b.scroller && meet(a, b));
    faults.push(...under.map((b) => `${a.text} lies on ${b.text}`));
  });
  return [...new Set(faults)];
}"""


class Person:
    next_step_script = NEXT_STEP

    def __init__(
        self, browser, viewport=PHONE, settings=None, choices=None, save_data=True, on_device=False, **options
    ):
        """The pace is far beyond the fastest that the settings offer, unless `settings` gives one.

        With `save_data` the connection asks to save data, so a server's page downloads no runtime.
        With `on_device` it does, and `play` starts the game on the device, as on a static site.
        """
        self.on_device = on_device
        if on_device:
            save_data = False
        self.context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce", **options})
        self.context.set_default_timeout(45_000)
        stored = {"settings": {"pace": 0.01, "sound": False, **(settings or {})}, "choices": choices or {}}
        for key, value in stored.items():
            store = f"localStorage['fifteentwo.{key}'] ??= {json.dumps(json.dumps(value))}"
            self.context.add_init_script(f"if (location.host) {store}")
        self.context.add_init_script(
            f"Object.defineProperty(navigator.connection, 'saveData', {{value: {json.dumps(save_data)}}})"
        )
        self.context.add_init_script(f"({CLICK_CLOCK})(true)")
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.page = self.context.new_page()

    def words(self, english):
        """What to look for on the page, for this text or pattern."""
        return english

    def button(self, name):
        return self.page.get_by_role("button", name=self.words(name)).last

    def link(self, name):
        return self.page.get_by_role("link", name=self.words(name)).first

    def labelled(self, label):
        return self.page.get_by_label(self.words(label))

    def text(self, text):
        shown = self.page.locator(":not(.unseen, .unseen *)")
        return self.page.get_by_text(self.words(text)).and_(shown).first

    def becomes(self, server, player):
        """One of the server's API players. The last is forgotten, or the next page would start twice."""
        if self.page.url.startswith(server.url):
            self.page.evaluate("localStorage.removeItem('fifteentwo / player')")
        self.context.add_cookies(
            [{"name": f"fifteentwo-{server.parts.id}", "value": player.token, "url": server.url}]
        )

    def tap(self, target):
        """On a locator, or on the button with this name."""
        self._located(target).click(position={"x": 10, "y": 10})

    def double_tap(self, target, between=lambda: None):
        """Two taps on one spot, whatever has come to lie there. To the page, `between` takes no time."""
        self._located(target).click()
        between()
        self.page.mouse.down(click_count=2)
        self.page.mouse.up(click_count=2)

    def _located(self, target):
        return self.button(target) if isinstance(target, str | re.Pattern) else target

    @property
    def places(self):
        return self.page.get_by_role("navigation", name=self.words("Places"))

    def go_to(self, place):
        """Play, Learn, Study, Clubs or Progress."""
        self.tap(self.places.get_by_role("link", name=self.words(place)))

    def play(self):
        """The first screen's one obvious button."""
        if self.on_device:
            self.sees("Ready to play offline")
        self.tap(re.compile(r"^Play (.*, )?(against|with)"))

    def choose(self, label):
        self.labelled(label).check()

    def type(self, label, text):
        self.labelled(label).fill(text)

    def sees(self, text):
        expect(self.text(text)).to_be_visible()

    @property
    def cards(self):
        return self.page.get_by_role("list", name=self.words("Your hand")).get_by_role("button")

    @property
    def hand(self):
        return self.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    @property
    def scores(self):
        plaques = "all => all.map(each => [+each.dataset.side, +each.querySelector('.score').textContent])"
        return [score for _, score in sorted(self.page.locator("[data-side]").evaluate_all(plaques))]

    def next_step(self, wait=True):
        """What the page asks for: discard, cut, play, claim, muggins, count, show or end."""
        if wait:
            return self.page.wait_for_function(self.next_step_script, polling=25).json_value()
        return self.page.evaluate(self.next_step_script)

    def catch_up(self):
        """After moves made for this seat elsewhere: lets those turns go by, and gives show or end."""
        caught_up = f"() => ['show', 'end'].find((step) => step === ({self.next_step_script})())"
        return self.page.wait_for_function(caught_up, polling=25).json_value()

    def discard(self, *names):
        take = 1 + self.page.locator(".prompt", has_text=self.words("two cards")).count()
        for name in names or self.hand[:take]:
            self.button(name).click()
        self.tap("Put ")

    def say(self, points):
        """Claims or calls this number on the keypad. A call of 0 is a pass."""
        keypad = self.page.get_by_role("group", name=self.words("Keypad"))
        for digit in str(points):
            keypad.get_by_role("button", name=digit, exact=True).click()
        self.tap(keypad.locator(".primary"))

    def take(self, step):
        match step:
            case "discard":
                self.discard()
            case "cut":
                self.tap("Cut the deck")
            case "play":
                self.tap(self.cards.and_(self.page.locator("[aria-disabled=false]")).first)
            case "claim":
                self.say(2)
            case "muggins":
                self.tap("Pass")
            case "show":
                self.tap("Continue")

    def play_until(self, goal="end", each=lambda step: None):
        while True:
            each(step := self.next_step())
            if step == goal:
                return
            assert step != "end", f"the game ended before any {goal}"
            self.take(step)

    def shares(self, button):
        """Taps a button that copies, and gives what it copied."""
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.tap(button)
        self.sees("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def hold_answer(self, address):
        """The next such request arrives at once. Its answer comes when `deliver` is called."""
        held = []
        self.page.route(address, lambda route: held.append((route, route.fetch())), times=1)

        def deliver():
            [(route, answer)] = eventually(lambda: self.page.evaluate("true") and held)
            with self.page.expect_event("requestfinished", lambda request: request == route.request):
                route.fulfill(response=answer)
            self.page.evaluate("new Promise(requestAnimationFrame)")

        return deliver

    def turn_phone(self):
        """Onto its side, and waits for the table to follow."""
        self.page.set_viewport_size(ON_ITS_SIDE)
        self.page.locator("main.landscape.low").wait_for()

    def overflow(self):
        return self.page.evaluate(OVERFLOW)

    def fits(self):
        assert self.overflow() == []

    def is_accessible(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        faults = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
        serious = [fault for fault in faults if fault["impact"] in ("serious", "critical")]
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []


def play_together(people, goal="end"):
    """Each does what their page asks until every page has reached the goal."""
    playing = list(people)
    while playing:
        asked = eventually(
            lambda: {each: step for each in playing if (step := each.next_step(wait=False))}, PATIENCE
        )
        for person, step in asked.items():
            if step == goal:
                playing.remove(person)
            else:
                assert step != "end", f"the game ended before any {goal}"
                person.take(step)
