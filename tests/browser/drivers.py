"""Firefox and WebKit as Debian packages them, which Playwright cannot drive.

Both take WebDriver's commands: Firefox over its own Marionette socket, and WebKit over HTTP.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress

import httpx

from tests.support.players import eventually

PATIENCE = 120


class Driver:
    """A browser with a new profile in `folder`. It can `goto`, `reload`, go `back`, `run` and `click`."""

    programs = packages = None

    @classmethod
    def why_missing(cls):
        if not all(map(shutil.which, cls.programs)):
            return f"{cls.__name__} is not installed: `apt install {cls.packages}`"
        return None

    def __init__(self, folder):
        self._process = None
        try:
            self._start(folder)
        except BaseException:
            self.close()
            raise

    def _launch(self, folder, *command, **environment):
        homes = ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        with (folder / "browser.log").open("w") as log:
            self._process = subprocess.Popen(
                command,
                env=os.environ | dict.fromkeys(homes, str(folder)) | environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def goto(self, url):
        self._send("Navigate", url=url)

    def reload(self):
        """WebDriver's own is a hard reload in Firefox, which goes past a service worker."""
        url = self.run("() => location.href")
        self.goto("about:blank")
        self.goto(url)

    def back(self):
        self._send("Back")

    def run(self, function, *arguments):
        """What a JavaScript function returns in the page, awaited if it is a promise."""
        return self._send("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}, "actions": steps}
        self._send("PerformActions", actions=[mouse])

    def close(self):
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGTERM)
            self._process.wait()


class Firefox(Driver):
    programs, packages = ["firefox-esr"], "firefox-esr"
    _connection = None

    def _start(self, folder):
        preferences = {
            "marionette.port": 0,
            "remote.prefs.recommended": True,
            "network.dns.disabled": True,  # so it reaches only addresses that a test gives it
            "ui.prefersReducedMotion": 1,
        }
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in preferences.items())
        (folder / "user.js").write_text("\n".join(lines))
        self._launch(folder, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder)
        said = folder / "MarionetteActivePort"
        port = eventually(lambda: said.exists() and said.read_text().strip(), PATIENCE)
        with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as connection:
            self._connection = connection.makefile("rwb")
        self._receive()  # its greeting
        self._send("NewSession")
        self._send("SetWindowRect", width=500, height=800)

    def _send(self, command, **parameters):
        if command == "ExecuteScript":
            parameters["sandbox"] = None  # the page's own globals
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._connection.write(b"%d:%s" % (len(message), message))
        self._connection.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result and result.get("value")

    def _receive(self):
        length = b""
        while (digit := self._connection.read(1)) != b":":
            assert digit, "Firefox has gone"
            length += digit
        return json.loads(self._connection.read(int(length)))

    def close(self):
        if self._connection:
            self._connection.close()
        super().close()


class WebKit(Driver):
    """Its window is at least 447 pixels wide, and it cannot take a screenshot."""

    programs, packages = ["WebKitWebDriver", "xvfb-run", "xauth"], "webkit2gtk-driver xvfb xauth"
    _http = None

    def _start(self, folder):
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self._launch(
            folder,
            *("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"),
            WEBKIT_DISABLE_COMPOSITING_MODE="1",  # with no graphics card it only costs time
        )
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)
        eventually(self._listens, PATIENCE)
        self._session = "/session/" + self._post("/session", capabilities={})["sessionId"]
        self._send("SetWindowRect", width=500, height=800)

    def _listens(self):
        with suppress(httpx.ConnectError):
            return self._http.get("/status")

    def _send(self, command, **parameters):
        route = {
            "Back": "back",
            "ExecuteScript": "execute/sync",
            "Navigate": "url",
            "PerformActions": "actions",
            "SetWindowRect": "window/rect",
        }[command]
        return self._post(f"{self._session}/{route}", **parameters)

    def _post(self, path, **body):
        answer = self._http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def close(self):
        if self._http:
            self._http.close()
        super().close()
