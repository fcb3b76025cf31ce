"""The runtime in Chromium against its budgets: sizes, start, memory, and speed beside the native speed.

python -m benchmarks.device.budgets [GAMES]
"""

import json
import os
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.device import timed
from benchmarks.device.opening import opening
from tests.device.probe import Host, Probe, build
from tests.support.chromium import QUIET, chromium


def sizes(folder):
    manifest = json.loads((folder / "runtime/packs.json").read_text())
    found = {
        pack: sum(piece["bytes"] for part in parts for piece in part)
        for pack, parts in manifest["packs"].items()
    }
    found["core"] += sum((folder / f"{script}.gz").stat().st_size for script in manifest["scripts"].values())
    budgets = {"core": " (budget: 7, with the first screen)", "all": " (budget: 16, with the client)"}
    for pack, size in {**found, "all": sum(found.values())}.items():
        print(f"{pack:>9}: {size / 1e6:5.2f} MB{budgets.get(pack, '')}")


def page_processes():
    return [
        each for each in psutil.Process().children(recursive=True) if "--type=renderer" in str(each.cmdline())
    ]


def memory(launch, url):
    """The whole cost is what the page's process grows by: it includes the compiled code and the files."""

    def resident():
        return sum(page.memory_full_info().uss for page in page_processes())

    with launch() as browser:
        probe = Probe(browser.new_page(), url)
        before = resident()
        probe.start(timed).ask(timed.game_and_review, [2, "memory"])
        heap, grown = probe.call("heapBytes") / 1e6, (resident() - before) / 1e6
    print(f"After a heads-up game and its review: a heap of {heap:.0f} MB (budget: 200)")
    print(f"The page's process has then grown by {grown:.0f} MB")


def speed(launch, url, games):
    """Each game is played natively and then in the browser, after one to warm both up."""
    print("players   move: native  browser  times (2.5)   review: native  browser  times (3)")
    with launch() as browser:
        probe = Probe(browser.new_page(), url).start(timed)
        for players in (2, 3, 4):
            requests = [[players, f"speed-{game}"] for game in range(games + 1)]
            rows = [
                json.loads(timed.game_and_review(json.dumps(each))) + probe.ask(timed.game_and_review, each)
                for each in requests
            ]
            move, review, its_move, its_review = map(fmean, zip(*rows[1:], strict=True))
            print(
                f"{players:>7} {move * 1e3:11.1f} ms {its_move * 1e3:5.1f} ms {its_move / move:6.1f}"
                f"{review:21.2f} s {its_review:6.2f} s {its_review / review:6.1f}"
            )


def main(games=4):
    program = chromium()
    if program is None:
        sys.exit("Chromium is not on the PATH: install it, or name it in CHROMIUM.")
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, profile = Path(scratch) / "site", Path(scratch) / "profile"
        build(site)
        sizes(site)

        def launch():
            return playwright.chromium.launch_persistent_context(profile, executable_path=program, args=QUIET)

        opening(launch, Path(scratch) / "www")
        with Host(site) as host:
            with launch() as browser:
                Probe(browser.new_page(), host.url).page.evaluate("packs.download()")
            memory(launch, host.url)
            speed(launch, host.url, games)
    print(f"The load average was {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
