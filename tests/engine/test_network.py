import numba
import numpy as np
import pytest

from fifteentwo.engine import plays, seating
from fifteentwo.engine.kernels import network
from fifteentwo.engine.kernels.network import BLOCK, MOODS, ONE, POINT, WIDTH, appeal
from fifteentwo.rules.variant import Rules
from tests.bots.positions import playing, positions


@numba.njit
def facts_of(position, hand, rank, points, shown):
    return network.facts_of(position, hand, rank, points, shown)


def reading(view):
    return plays._Reading(view, view.turn.legal, seating.NUMBER[view.starter])


def judged_cards(players):
    """The weights and the facts, for each card that the network may be asked about."""
    for game, seat in positions(players, 300, start=(100,) * Rules(players).sides):
        view = game.view(seat)
        if view.turn.kind == "play" and len(view.hand) > 1:
            found = reading(view)
            for rank in found.ranks:
                yield found.model.policy.weights, facts_of(found.position, found.hand, rank, 2, found.count)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_fact_stays_in_its_own_block_of_rows(players):
    assert len({tuple(np.ravel(facts) // BLOCK) for _, facts in judged_cards(players)}) == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_network_finds_in_16_bits_what_it_would_in_floats(players):
    for weights, facts in judged_cards(players):
        rows = weights.reshape(-1, WIDTH)[np.ravel(facts)] / ONE
        exact = rows[:-MOODS].sum(axis=0).clip(0) @ rows[-MOODS:].sum(axis=0) / POINT
        assert appeal(weights, facts) == pytest.approx(exact, abs=0.05)


def chance_of_being_casual(view, seat):
    beliefs, place = reading(view).beliefs, seating.place(view, seat)
    return beliefs.weight[place] @ beliefs.casual[place]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_opponent_who_leads_a_king_seems_more_casual_than_one_who_leads_a_three(players):
    king, three = (playing("2H 6C 8D 9S", [(0, lead)], players, seat=1) for lead in ("KD", "3D"))
    assert chance_of_being_casual(king, 0) > 1 / 3 > 0.2 > chance_of_being_casual(three, 0)


def test_a_partner_is_never_taken_to_be_casual():
    view = playing("2H 6C 8D 9S", [(0, "KD"), (1, "QD")], 4, seat=2)
    assert chance_of_being_casual(view, 0) == 0 < chance_of_being_casual(view, 1)
