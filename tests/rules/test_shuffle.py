from collections import Counter

import pytest

from fifteentwo import shuffled
from fifteentwo.rules.cards import DECK
from fifteentwo.rules.shuffle import cut_for_deal


def test_the_documented_vector():
    assert " ".join(shuffled("0" * 64, 0)[:13]) == "7S KS 8C 6D AC QC JH 5S TD 7H 9S 9H 8H"


def test_every_card_is_as_likely_in_every_place():
    decks = 2600
    seen = Counter(placed for deal in range(decks) for placed in enumerate(shuffled("bias", deal)))
    expected = decks / 52
    chi_squared = sum((seen[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK)
    # For fair shuffles the mean is 52 × 51 = 2,652 and the standard deviation about 74.
    assert abs(chi_squared - 2652) < 3 * 74


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_lowest_cut_deals_and_those_who_tie_for_it_cut_again(players):
    cuts = [cut_for_deal(str(seed), players) for seed in range(200)]
    for cut in cuts:
        cutters = list(range(players))
        for cards in cut.rounds:
            assert [seat for seat, card in enumerate(cards) if card] == cutters
            lowest = min(cards[seat].rank for seat in cutters)
            cutters = [seat for seat in cutters if cards[seat].rank == lowest]
        assert cutters == [cut.dealer]
    assert any(len(cut.rounds) > 1 for cut in cuts)
    assert {cut.dealer for cut in cuts} == set(range(players))
