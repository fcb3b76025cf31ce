"""Where Chromium is, and how the tests start it."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A name for loopback that a browser does not trust, as it does not trust a home network.
PLAIN_HTTP = ["--host-resolver-rules=MAP cribbage.test 127.0.0.1", "--no-proxy-server"]
# Python's pages close before it would pay to optimise any but the hottest WebAssembly.
SHORT_LIVED = ["--js-flags=--wasm-tiering-budget=2000000000"]


def chromium():
    names = (
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)
