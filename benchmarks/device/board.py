"""How soon the study board answers on the device, at full speed and with the CPU slowed four times.

python -m benchmarks.device.board [DEALS]

The deals run from a game's first to its last, and every other one is for game points. Each gives two
rankings, the pone's discard and lead, which are the longest. The baseline makes them outside a browser.

Chromium's own throttling leaves workers alone, and Python runs in one. So the page's whole process is stopped
for three quarters of every 8 ms instead. One loop is timed in a worker both ways, to show what that did.
"""

import os
import sys
from collections import defaultdict
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread
from time import perf_counter, sleep

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.device.budgets import page_processes
from fifteentwo import Rules, shuffled
from fifteentwo.rules.cards import by_rank
from fifteentwo.study.ranking import ranking
from tests.browser.person import PHONE
from tests.support.chromium import QUIET, chromium
from tests.support.static_host import StaticHost

GAMES = {"two": Rules(), "three": Rules(3), "four": Rules(4), "five-card": Rules(variant="five-card")}
TARGET = 300  # ms
SLICE = 0.002  # seconds for which a slowed page runs

LOOP = """() => new Promise((done) => {
  const source = `const began = performance.now(); let sum = 0;
    for (let step = 0; step < 1e8; step++) sum = (sum * 31 + step) | 0;
    postMessage([performance.now() - began, sum]);`;
  new Worker(URL.createObjectURL(new Blob([source]))).onmessage = ({data}) => done(data[0]);
})"""

# Gives the ms from a card's suit to the ranking of the discard, the same for the lead, and from a tap that is
# made as the first is being sharpened to its card. A link opens the board, so that Python keeps running.
DEAL = """async ({table, hand, thrown, starter}) => {
  const until = (found) => new Promise(function look(done) {
    found() ? done() : requestAnimationFrame(() => look(done));
  });
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const press = (key) => dispatchEvent(new KeyboardEvent('keydown', {key}));
  const holds = (text) => location.href.includes(text);
  async function timed(act, shown) {
    const began = performance.now();
    act();
    await until(shown);
    return performance.now() - began;
  }
  async function enter(card) {
    press(card[0]);
    await wait(250);
    return timed(() => press(card[1]), () => holds(card) && document.querySelector('section tbody'));
  }
  const board = `/study/board?${table}&hands=${hand.slice(0, -1).join('')}`;
  for (const [path, page] of [['/study/cribs', '.cribs'], [board, '.entry']]) {
    const link = Object.assign(document.createElement('a'), {href: `#${path}`});
    document.querySelector('main').appendChild(link).click();
    await until(() => document.querySelector(page));
  }
  const discard = await enter(hand.at(-1));
  await wait(380);  // the page sharpens after 350
  const tap = await timed(() => [...thrown[0]].forEach(press), () => holds('thrown='));
  [...thrown.slice(1).join('')].forEach(press);
  await until(() => holds(`thrown=${thrown.join('')}`));
  return [discard, await enter(starter), tap];
}"""


@contextmanager
def slowed():
    over, pages = Event(), page_processes()

    def stutter():
        while not over.is_set():
            for act, share in (psutil.Process.suspend, 3), (psutil.Process.resume, 1):
                for page in pages:
                    act(page)
                sleep(share * SLICE)

    thread = Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def deal(rules, number, deals):
    deck, luck = shuffled("board", number), Random(number)
    hand, hole = deck[: rules.dealt], (rules.target - 4) * number // max(deals - 1, 1)
    scores = "-".join(str(max(hole - luck.randrange(6), 0)) for _ in range(rules.sides))
    game = f"players={rules.players}&variant={rules.variant}&stakes={('win', 'game-points')[number % 2]}"
    return {
        "table": f"{game}&dealer={rules.players - 1}&scores={scores}",
        "hand": hand,
        "thrown": by_rank(hand[: rules.discards]),
        "starter": next(card for card in deck[rules.dealt :] if card[0] != "J"),
    }


def natively(table, hand, thrown, starter):
    dealt = f"{table}&hands={''.join(hand)}"
    for at in dealt, f"{dealt}&thrown={''.join(thrown)}&starter={starter}":
        began = perf_counter()
        ranking(at, quick=True)[1]()
        yield 1000 * (perf_counter() - began)


def summary(times):
    luck = Random(0)
    low, *_, high = quantiles([median(luck.choices(times, k=len(times))) for _ in range(1000)], n=40)
    return f"{median(times):4.0f} ({low:3.0f} to {high:3.0f}) {max(times):5.0f}"


def measure(page, deals):
    """The ms of rankings by game and pace, and of taps and the loop by pace."""
    rankings, taps, loops = defaultdict(list), defaultdict(list), defaultdict(list)
    for name, rules in GAMES.items():
        cases = [deal(rules, number, deals) for number in range(deals)]
        for case in cases[-2:]:  # loads the engine, and this game's tables for both stakes
            page.evaluate(DEAL, case)
            list(natively(**case))
        rankings[name, "native"] = [ms for case in cases for ms in natively(**case)]
        for pace, paced in ("full", nullcontext), ("slow", slowed):
            with paced():
                loops[pace].append(page.evaluate(LOOP))
                for case in cases:
                    *ranked, tap = page.evaluate(DEAL, case)
                    rankings[name, pace] += ranked
                    taps[pace].append(tap)
    return rankings, taps, loops


def main(deals=6):
    program = chromium()
    if program is None:
        sys.exit("Chromium is not on the PATH: install it, or name it in CHROMIUM.")
    with (
        TemporaryDirectory() as scratch,
        closing(StaticHost(Path(scratch) / "www")) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        page = browser.new_page(viewport=PHONE, bypass_csp=True)
        page.goto(host.url)
        page.get_by_text("Ready to play offline").wait_for(timeout=120_000)
        rankings, taps, loops = measure(page, deals)

    print(f"The first ranking in ms: median (95% interval), the most, and how many were within {TARGET}")
    for pace in "native", "full", "slow":
        rows = {name: rankings[name, pace] for name in GAMES}
        for name, times in (rows | {"all": [ms for each in rows.values() for ms in each]}).items():
            print(f"{pace:7}{name:10}{summary(times)}  {sum(ms <= TARGET for ms in times)} of {len(times)}")
    for pace, times in taps.items():
        print(f"{pace:7}{'a tap':10}{summary(times)}  while sharpening")
    print(f"The loop was slowed {median(loops['slow']) / median(loops['full']):.1f} times.")
    print(f"The load average was {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
