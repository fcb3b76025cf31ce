"""The taps and the waiting in two-player games at the normal and the quick pace, in Chromium.

python -m benchmarks.pace [GAMES]

The player makes the greedy discard and lays the first card that fits, against the club level, and lets each
count be called. An action is a discard, a cut, a card or going on; a discard takes three taps. All time
in which the page asks for nothing is waiting.
"""

import sys
from collections import Counter
from contextlib import closing
from itertools import combinations
from statistics import fmean, stdev
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.server import rig
from fifteentwo import count_hand
from tests.browser.person import Person
from tests.support.chromium import QUIET, chromium
from tests.support.servers import Server

REACTION_MS = 350  # a tap that came sooner after a count would be taken for a slip, and be made again


def play(browser, server, *, quick):
    me = Person(browser, settings={"pace": 1, "quick": quick})
    me.page.goto(server.url)
    me.play()
    steps, waited = Counter(), 0
    while True:
        began = perf_counter()
        step = me.next_step()
        waited += perf_counter() - began
        if step == "end":
            me.context.close()
            return steps.total(), steps.total() + 2 * steps["discard"], waited, steps["discard"]
        steps[step] += 1
        me.page.wait_for_timeout(REACTION_MS)
        if step == "discard":
            codes = [
                card.split()[0].replace("10", "T")[0].upper() + card.split()[-1][0].upper()
                for card in me.hand
            ]
            thrown = max(
                combinations(codes, 2), key=lambda pair: count_hand(" ".join({*codes} - {*pair})).total
            )
            me.discard(*(me.hand[codes.index(code)] for code in thrown))
        else:
            me.take(step)


def main(games=5):
    print("pace     actions        taps   waiting, s    deals   (means, with their standard errors)")
    with (
        sync_playwright() as playwright,
        rig.new_database(postgres=False) as (db, _),
        closing(Server(db)) as server,
    ):
        browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
        for name in ("normal", "quick"):
            rows = [play(browser, server, quick=name == "quick") for _ in range(games)]
            figures = (
                f"{fmean(each):6.1f} ±{stdev(each) / games**0.5:4.1f}" for each in zip(*rows, strict=True)
            )
            print(f"{name:6}", *figures)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
