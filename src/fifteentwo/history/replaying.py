"""Playing a stored record out again. It was checked before it was stored, so no reader of files is needed."""

import json

from fifteentwo.formats.records import Replay
from fifteentwo.rules.deal import stacked
from fifteentwo.rules.events import Event
from fifteentwo.rules.game import Game, Step
from fifteentwo.rules.stakes import WIN
from fifteentwo.rules.variant import Rules


def replay_stored(record: str) -> Replay:
    written = json.loads(record)
    rules, deals = Rules.from_dict(written["rules"]), written["deals"]
    game = Game(rules, deals[0]["dealer"] if deals else 0, written.get("start", ()))
    events: list[Event] = []

    def after(step: Step) -> Game:
        events.extend(step.events)
        return step.game

    for deal in deals:
        then = [card for card in (deal.get("crib_card"), deal["starter"]) if card]
        game = after(game.deal(stacked(rules, deal["dealer"], deal["hands"], then)))
        for seat, cards in enumerate(deal["discards"]):
            if cards:
                game = after(game.move(seat, cards))
        if deal["starter"]:
            game = after(game.move(game.to_move[0]))
        for card in deal["plays"]:
            game = after(game.move(game.to_move[0], [card]))
        for claimed, called in deal.get("claims", ()):
            game = after(game.move(game.to_move[0], claimed))
            if game.phase == "muggins" and called is not None:
                game = after(game.move(game.to_move[0], called))
    return Replay(
        game, tuple(events), tuple(written["names"]), written.get("seed"), stakes=written.get("stakes", WIN)
    )
