"""Games and positions to put to the coach."""

from random import Random

from fifteentwo.bots.levels import make_bot
from fifteentwo.bots.playing import play_game
from fifteentwo.formats.records import replay_record, write_record


def replay_of(levels, seed, game=None):
    bots = [make_bot(level, Random(f"{seat}-{seed}")) for seat, level in enumerate(levels)]
    return replay_record(write_record(play_game(bots, str(seed), game)))
