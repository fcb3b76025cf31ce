"""A person who plays through the API."""

import json
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier, Thread

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 20  # seconds; only a failing test waits this long
_NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the default one takes 20 ms to load certificates


def browser(url, **options):
    """A client that keeps cookies."""
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=_NO_TLS, **options)


def eventually(check, patience=PATIENCE):
    """Polls until `check()` is true, and returns what it gave."""
    give_up = time.monotonic() + patience
    while not (outcome := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return outcome


def at_once(*actions):
    """Their results, in order."""
    line = Barrier(len(actions))

    def run(action):
        line.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))


def refusal(response):
    return response.status_code, response.json()["error"]


def first_legal(turn):
    """With muggins it claims and calls 4, whatever the cards."""
    if "most" in turn:
        return {"turn": turn["id"], "points": 4}
    return {"turn": turn["id"], "cards": turn["legal"][: turn["take"]]}


class Player:
    def __init__(self, url, name=None, session=None):
        self.url = url
        self.http = browser(url)
        session = session or self.call("POST", "/api/players", name=name)
        self.id, self.token = session["id"], session["token"]
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def call(self, method, path, **body):
        """The answer to a request that must succeed."""
        response = self.http.request(method, path, json=body or None)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def post(self, table, action, **body):
        """The response, whatever it is."""
        return self.http.post(f"/api/tables/{table}/{action}", json=body or None)

    def do(self, table, action, **body):
        return self.call("POST", f"/api/tables/{table}/{action}", **body)

    def home(self):
        return self.call("GET", "/api/home")

    def create(self, *seats, **options):
        return self.call("POST", "/api/tables", seats=seats, **options)["id"]

    def view(self, table):
        return self.call("GET", f"/api/tables/{table}")

    def turn(self, table):
        """Waits for it."""
        return eventually(lambda: self.view(table)["turn"])

    def move(self, table, cards=None):
        """Takes the next turn, with these cards or the first legal ones."""
        move = first_legal(self.turn(table))
        return self.do(table, "moves", **(move if cards is None else {**move, "cards": cards.split()}))

    def review(self, game):
        """Waits until it is done, or has failed."""
        give_up = time.monotonic() + 6 * PATIENCE  # the first compiles a kernel
        while (answer := self.call("GET", f"/api/games/{game}/review"))["status"] in ("queued", "running"):
            assert time.monotonic() < give_up, "it never happened"
            time.sleep(0.1)
        return answer

    def connect(self, table, after=0):
        return open_socket(self.url, table, after, {"Authorization": f"Bearer {self.token}"})

    @contextmanager
    def listen(self, table, after=0, *, heartbeat=None):
        with self.connect(table, after) as socket:
            yield Listener(socket, heartbeat)

    def events(self, table, after=0):
        with self.connect(table, after) as socket:
            return json.loads(socket.recv(PATIENCE))["events"]


class Listener:
    """Gathers a socket's frames in the background, and sends a heartbeat after so many quiet seconds."""

    def __init__(self, socket, heartbeat):
        self.socket = socket
        self.frames = []
        self.closed = None
        Thread(target=self._gather, args=[heartbeat], daemon=True).start()
        eventually(lambda: self.frames or self.closed)

    @property
    def view(self):
        return self.frames[-1]["view"]

    @property
    def events(self):
        return [event for frame in list(self.frames) for event in frame["events"]]

    def event(self, kind):
        """Waits for the first of this kind."""
        return eventually(lambda: next((event for event in self.events if event["kind"] == kind), None))

    def _gather(self, heartbeat):
        try:
            while True:
                try:
                    self.frames.append(json.loads(self.socket.recv(heartbeat)))
                except TimeoutError:
                    self.socket.send("ping")
        except ConnectionClosed as closing:
            self.closed = (closing.rcvd.code, closing.rcvd.reason) if closing.rcvd else (1006, "")


def open_socket(url, table, after=0, headers=None):
    address = f"{url.replace('http', 'ws', 1)}/api/tables/{table}/live?after={after}"
    return connect(address, additional_headers=headers, proxy=None, max_size=None)


def play_on(table, *players, until=lambda view: view["status"] != "playing"):
    """Everyone plays their first legal cards until a view satisfies `until`, which is returned."""
    give_up = time.monotonic() + 3 * PATIENCE
    while time.monotonic() < give_up:
        for player in players:
            view = player.view(table)
            while view["turn"] and not until(view):
                view = player.do(table, "moves", **first_legal(view["turn"]))
            if until(view):
                return view
    raise AssertionError("the table is stuck")


def between_games(view):
    return view["turn"] is not None and view["turn"]["kind"] == "ready"
