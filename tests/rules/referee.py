"""A second count of a whole record, by brute force. It shares no code with the product."""

from itertools import combinations

RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0]) + 1


def pips(cards):
    return sum(min(rank(card), 10) for card in cards)


def is_run(cards):
    ranks = sorted(map(rank, cards))
    return len(ranks) > 2 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def hand_points(held, starter, *, crib):
    cards = [*held, starter]
    groups = [set(group) for size in range(2, len(cards) + 1) for group in combinations(cards, size)]
    runs = [group for group in groups if is_run(group)]
    points = sum(len(run) for run in runs if not any(run < longer for longer in runs))
    points += 2 * sum(pips(group) == 15 for group in groups)
    points += 2 * sum(a[0] == b[0] for a, b in combinations(cards, 2))
    if len({card[1] for card in cards}) == 1:
        points += len(cards)
    elif len({card[1] for card in held}) == 1 and not crib:
        points += len(held)
    return points + (f"J{starter[1]}" in held)


def play_points(pile):
    tails = [pile[-size:] for size in range(1, len(pile) + 1)]
    alike = max(len(tail) for tail in tails if len({card[0] for card in tail}) == 1)
    run = max((len(tail) for tail in tails if is_run(tail)), default=0)
    return 2 * (pips(pile) in (15, 31)) + alike * (alike - 1) + run


def awards(rules, deal):
    """Each seat and its points, in order, as far as the record goes."""
    players, dealer, starter = rules["players"], deal["dealer"], deal["starter"]
    kept = [set(hand) - set(thrown) for hand, thrown in zip(deal["hands"], deal["discards"], strict=True)]
    yield dealer, 2 * (starter[0] == "J")
    left, pile = set().union(*kept), []
    for card in deal["plays"]:
        seat = next(seat for seat in range(players) if card in kept[seat])
        left, pile = left - {card}, [*pile, card]
        yield seat, play_points(pile)
        if all(pips([*pile, other]) > 31 for other in left):
            yield seat, int(pips(pile) < 31)
            pile = []
            if rules.get("variant") == "five-card":
                left = set()
    assert not left
    assert not pile
    crib = [card for thrown in deal["discards"] for card in thrown] + [deal.get("crib_card")]
    order = [(dealer + step) % players for step in range(1, players + 1)]
    worths = [hand_points(kept[seat], starter, crib=False) for seat in order]
    worths.append(hand_points([card for card in crib if card], starter, crib=True))
    for number, (seat, worth) in enumerate(zip([*order, dealer], worths, strict=True)):
        claimed, called = deal["claims"][number] if rules.get("muggins") else (worth, 0)
        yield seat, min(claimed, worth)
        if claimed == worth:
            yield seat, called
        else:
            yield seat + 1, claimed - worth if claimed > worth else min(called, worth - claimed)


def scores_after_each_deal(record):
    rules, deals = record["rules"], record["deals"]
    scores = [0] * (3 if rules["players"] == 3 else 2)
    if rules.get("variant") == "five-card":
        scores[1 - deals[0]["dealer"]] = 3
    for deal in deals:
        for seat, points in awards(rules, deal):
            side = seat % len(scores)
            scores[side] = min(scores[side] + points, rules["target"])
            if rules["target"] in scores:
                break
        yield list(scores)
