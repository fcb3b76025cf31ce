import json

import numpy as np

from fifteentwo.engine.five_card.tables import Tables, shipped
from fifteentwo.training.five_card.steps import Plan, train


def test_a_small_run_gives_sound_tables(tmp_path):
    train(Plan(deals=20_000, rounds=(12,), target=8), shipped().scoring, tmp_path)
    solution = json.loads((tmp_path / "manifest.json").read_text())["solution"]
    assert 0 < solution["exploitability"] < 0.02
    assert 0.3 < solution["dealer_nets"] < 1.5

    tables, five, king = Tables.load(tmp_path), 4, 12
    assert tables.habits.throws[0, five, five] < 0.1 < tables.habits.throws[1, five, five]
    assert tables.policy.reply[king, five, 1, 7] > 200, "of 252: it takes the fifteen"
    assert tables.policy.last[king, king, five, king, 0] == 0, "that would pass 31"
    assert tables.wins[1, 8] > 0.9 > 0.3 > tables.wins[8, 1]
    assert np.allclose(tables.habits.shows.sum(axis=2), 1)
