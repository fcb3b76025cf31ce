"""The downloader and the loader together, in Chromium. Their finer points are tested by Vitest."""

from contextlib import ExitStack

import pytest

from fifteentwo.client import POLICY
from tests.device import work
from tests.device.probe import Host, Probe

HEADS_UP = {"levels": ["expert", "club"], "seed": "packs"}


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def open_probe(browser, host):
    with ExitStack() as stack:
        context = stack.enter_context(browser.new_context())
        yield lambda: Probe(context.new_page(), f"{host.url}/cribbage/")


def parts_asked_of(host):
    return {path.split("/")[-1].rpartition("-")[0] for path in host.asked if path.endswith(".bin")}


def ask(probe, function, request):
    return probe.attempt(f"runtime.call((api) => api.ask('\"{request}\"', 'work.{function}'))")


def test_a_pack_comes_only_when_it_is_needed_and_a_cut_download_goes_on(host, open_probe):
    probe = open_probe().start(work)
    probe.ask(work.record, HEADS_UP | {"levels": ["beginner", "club"]})
    assert (probe.ask(work.loaded), parts_asked_of(host)) == (["core"], {"pyodide", "library", "fifteentwo"})

    host.cut = "tables-2"
    assert probe.attempt("runtime.call((api) => api.ask('2', 'work.coaching'))") == "cut-short"
    assert probe.attempt("packs.download(['engine'])") == "cut-short"
    host.cut = None
    assert probe.ask(work.record, HEADS_UP)["result"]
    assert probe.ask(work.loaded) == ["core", "engine"]
    numpy = [path for path in host.asked if "numpy" in path]
    assert len(numpy) == len(set(numpy)) > 0
    assert not parts_asked_of(host) & {"tables-3", "tables-4", "records"}


def test_held_packs_start_another_page_and_damaged_ones_are_replaced(host, open_probe):
    first = open_probe()
    assert first.page.evaluate("packs.download(['core']).then(() => packs.holds(['core']))")
    first.page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put(packs.manifest.packs.core[0][1].file, new Response('spoiled'));
    }""")
    host.asked.clear()
    second = open_probe()
    assert second.attempt("start()") == "no-start"
    assert second.start(work).ask(work.loaded) == ["core"]
    assert len([path for path in host.asked if path.endswith(".bin")]) == 1


def test_a_later_start_resumes_a_snapshot_with_fresh_luck_and_a_spoiled_one_is_passed_over(open_probe):
    first = open_probe().start(work)
    game = first.ask(work.record, HEADS_UP)
    assert not first.call("resumed")
    snapshots = "caches.open('fifteentwo-snapshot /cribbage/')"
    while not first.page.evaluate(f"{snapshots}.then(async (cache) => (await cache.keys()).length)"):
        first.page.wait_for_timeout(100)

    second, third = open_probe().start(work), open_probe().start(work)
    assert second.call("resumed")
    assert second.ask(work.loaded) == ["core"]
    assert not {*second.ask(work.luck)} & {*third.ask(work.luck)}
    assert second.ask(work.record, HEADS_UP) == game

    first.page.evaluate(
        f"{snapshots}.then(async (it) => it.put((await it.keys())[0], new Response('spoiled')))"
    )
    assert not open_probe().start(work).call("resumed")


def test_with_storage_full_the_game_still_starts(host, open_probe):
    probe = open_probe()
    tools = probe.page.context.new_cdp_session(probe.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": 2_000_000})
    assert probe.attempt("packs.download()") == "storage-full"
    assert probe.start(work).ask(work.loaded) == ["core"]
    assert not probe.page.evaluate("packs.holds(['core'])")


def test_a_browser_that_refuses_webassembly_says_so(host, open_probe):
    host.policy = POLICY.replace(" 'wasm-unsafe-eval'", "")
    cause = open_probe().page.evaluate("start().catch((error) => `${error.kind}: ${error.cause}`)")
    assert cause.startswith("no-start: CompileError")


def test_an_exception_leaves_the_worker_running_and_a_fatal_error_does_not(open_probe):
    probe = open_probe().start(work)
    assert "ValueError" in ask(probe, "fail", "mildly")
    assert "needs what it has" in ask(probe, "fail", "greedily")
    assert ask(probe, "loaded", "") is None
    assert ask(probe, "fail", "fatally") == "stopped"
    assert probe.page.evaluate("runtime.stopped.then((failure) => failure.kind)") == "stopped"


def test_a_killed_worker_is_noticed(open_probe):
    probe = open_probe().start(work)
    probe.attempt("runtime.call((api) => api.die())")
    assert ask(probe, "loaded", "") == "stopped"
