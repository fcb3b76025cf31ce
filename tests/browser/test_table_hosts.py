"""What every `TableHost` promises, asked of the server and of the device alike."""

from contextlib import closing

import pytest

from tests.device.probe import build
from tests.support.servers import Server

ASK = """([method, given]) => host[method](...given).then(
  (ok) => ({ ok }),
  ({ status, code, message }) => ({ refused: { status, code, message } }),
)"""

FOLLOW = """(view) => {
  const heard = { events: [], view: null, troubles: [] };
  const note = (what) => () => heard.troubles.push(what);
  heard.stop = host.follow(view, {
    frame: (events, view) => Object.assign(heard, { view, events: [...heard.events, ...events] }),
    lost: note('lost'), refused: note('refused'), rewritten: note('rewritten'),
  });
  if (heard.view) heard.troubles.push('told before `follow` returned');
  return heard;
}"""


class Follower:
    def __init__(self, host, view):
        self.host, self.id, self.heard = host, view["id"], host.page.evaluate_handle(FOLLOW, view)

    def __getitem__(self, field):
        return self.heard.evaluate("(heard, field) => heard[field]", field)

    def until(self, holds, value=None):
        """The view, once that holds of it."""
        script = f"([{{ view }}, value]) => view && ({holds}) && view"
        return self.host.page.wait_for_function(script, arg=[self.heard, value], polling=10).json_value()

    def at_rest(self, since=-1):
        return self.until("view.seq > value && (view.ending || view.waiting_for.join() === '0')", since)

    def move(self):
        view = self.at_rest()
        self.host.ask("move", self.id, first_legal(view))
        return self.at_rest(view["seq"])

    def play_until(self, holds):
        view = self.at_rest()
        while not holds(view):
            view = self.move()
        return view


class Host:
    def __init__(self, page):
        self.page, self.followers = page, []

    def ask(self, method, *given):
        answer = self.page.evaluate(ASK, [method, given])
        assert "refused" not in answer
        return answer.get("ok")

    def refusal(self, method, *given):
        refused = self.page.evaluate(ASK, [method, given])["refused"]
        assert refused["message"].endswith(".")
        return refused["status"], refused["code"]

    def follow(self, view):
        self.followers.append(Follower(self, view))
        return self.followers[-1]

    def table(self, players=2, level="club", **options):
        return self.follow(
            self.ask("create", {"seats": ["me", *[f"bot:{level}"] * (players - 1)], **options})
        )


def first_legal(view):
    turn = view["turn"]
    return {"turn": turn["id"], "cards": turn["legal"][: turn["take"]]}


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosts")
    build(folder / "client", "probe:hosts")
    with (
        closing(Server(str(folder / "club.db"), client=folder / "client", rate_limit=False)) as server,
        closing(browser.new_context()) as context,
    ):
        page = context.new_page()
        page.goto(server.url)
        yield page


@pytest.fixture(params=["server", "device"])
def host(request, page, engine):
    page.evaluate("(name) => { self.host = hosts[name] }", request.param)
    host = Host(page)
    yield host
    for follower in host.followers:
        follower.heard.evaluate("(heard) => heard.stop()")
        assert follower["troubles"] == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_follower_hears_each_event_once_and_a_later_one_hears_the_same(host, players):
    table = host.table(players, target=61)
    view = table.play_until(lambda view: view["ending"])
    assert (view["status"], max(view["scores"]), len(view["games"])) == ("finished", 61, 1)
    assert [event["seq"] for event in table["events"]] == [*range(view["game_after"] + 1, view["seq"] + 1)]

    later = host.follow(host.ask("get", table.id))
    assert later.at_rest() == view
    assert later["events"] == table["events"]


def test_only_the_players_own_cards_are_told(host):
    table = host.table(dealer=1)
    view = table.at_rest()
    told = str([view, table["events"], host.ask("unfinished")["tables"][0]])
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    assert {card for card in deck if f"'{card}'" in told} == set(view["hand"])
    assert "'seed':" not in told


def test_a_move_is_made_once_and_a_wrong_one_not_at_all(host):
    table = host.table()
    before = table.at_rest()
    move = first_legal(before)
    assert host.refusal("move", table.id, {**move, "cards": move["cards"][:1]})[0] == 422
    assert host.ask("get", table.id) == before

    after = table.move()
    assert host.ask("move", table.id, move) == after
    assert host.refusal("move", table.id, {**move, "cards": before["hand"][-2:]}) == (409, "stale-turn")
    assert host.ask("get", table.id) == after


def test_the_coach_advises_and_judges(host):
    table = host.table(level="expert")
    view = table.at_rest()
    options = host.ask("hint", table.id)["options"]
    assert set(options[0]["cards"]) < set(view["hand"])
    host.ask("move", table.id, {"turn": view["turn"]["id"], "cards": options[0]["cards"]})
    assert host.ask("verdict", table.id)["costly"] is False
    table.at_rest(view["seq"] + 1)
    assert [event["kind"] for event in table["events"]].count("hinted") == 1


def test_a_series_goes_on_to_its_next_game(host):
    table = host.table(series="unlimited", scores=[120, 120])
    between = table.play_until(lambda view: view["games"])
    assert (between["turn"]["kind"], sum(between["wins"])) == ("ready", 1)
    view = table.move()
    assert view["game_number"] == 1
    later = host.follow(view)
    later.at_rest()
    assert later["events"] == [event for event in table["events"] if event["seq"] > view["game_after"]]


def test_a_table_is_listed_until_it_is_left_and_has_one_rematch(host):
    def listed():
        return [table["id"] for table in host.ask("unfinished")["tables"]]

    table = host.table()
    assert listed()[0] == table.id
    assert host.refusal("rematch", table.id)[0] == 409
    for _ in range(2):
        host.ask("leave", table.id)
    assert table.until("view.ending")["status"] == "abandoned"
    assert table.id not in listed()

    rematch = host.ask("rematch", table.id)
    assert host.ask("rematch", table.id)["id"] == rematch["id"] == listed()[0]
    assert host.follow(rematch).at_rest()["turn"]["kind"] == "discard"


def test_one_who_has_stopped_following_hears_no_more(host):
    gone = host.table()
    view = gone.at_rest()
    gone.heard.evaluate("(heard) => heard.stop()")
    host.follow(view).move()
    assert gone["view"] == view


def test_what_cannot_be_is_refused(host):
    assert host.refusal("get", "a" * 24) == (404, "no-table")
    assert host.refusal("create", {"seats": ["me", "bot:club"], "scores": [121, 0]})[0] == 422
    assert host.refusal("create", {"seats": ["me", "bot:wizard"]})[0] == 422
