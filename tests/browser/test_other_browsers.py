"""Firefox and WebKit. Every other browser test is in Chromium."""

from tests.support.players import eventually

LOST = "The connection is lost"

# The device is taken for one on which Python will not run today, so a game stays on the server.
NO_PYTHON = """(so) => {
  const day = new Date().toLocaleDateString('sv');
  localStorage['fifteentwo / will-not-run'] = JSON.stringify(so ? {day} : {});
}"""


def test_a_whole_solo_game_outlasts_a_lost_server_moves_to_the_device_and_then_opens_offline(server, drive):
    me = drive(server.url)
    me.driver.run(NO_PYTHON, True)
    me.play()
    me.play_until("play")
    hand = me.hand
    me.tap("Menu")  # which comes with the rest of the table
    me.tap("Close")

    server.stop()
    me.sees(LOST)
    me.take("play")
    server.start()
    eventually(lambda: not me.shows(LOST) and len(me.hand) == len(hand) - 1, 60)

    me.driver.run(NO_PYTHON, False)
    eventually(lambda: not server.sql("SELECT 1 FROM seats WHERE unfinished"), 90)
    steps = set()
    me.play_until("end", lambda step: (steps.add(step), me.fits()))
    scores = eventually(lambda: server.sql("SELECT score FROM results WHERE on_device ORDER BY seat"))
    assert (me.scores, max(me.scores)) == ([score for (score,) in scores], 121)
    assert steps == {"discard", "cut", "play", "show", "end"}

    me.driver.goto(server.url)
    me.sees("Ready to play offline")
    server.stop()
    me.reload()
    me.sees("Ready to play offline")
