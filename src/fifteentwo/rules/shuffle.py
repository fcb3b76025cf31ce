"""Decks from a game's seed. The seed is the only input, so no score or player can sway a deal."""

from hashlib import sha256

from fifteentwo.rules.cards import DECK, Card, Cards
from fifteentwo.rules.events import CutForDeal


def shuffled(seed: str, deal: int | str) -> Cards:
    """The deck, top first: the cards in order of the SHA-256 of `SEED:DEAL:CARD`. Deals count from 0."""
    return tuple(sorted(DECK, key=lambda card: sha256(f"{seed}:{deal}:{card}".encode()).digest()))


def seal(seed: str) -> str:
    """What players are given before the game. It binds the seed and tells nothing of it."""
    return sha256(seed.encode()).hexdigest()


def cut_for_deal(seed: str, players: int) -> CutForDeal:
    """The lowest rank deals. Those who tie for it cut again, from the decks `cut0`, `cut1` and so on."""
    rounds: list[tuple[Card | None, ...]] = []
    cutters = list(range(players))
    while len(cutters) > 1:
        cuts = dict(zip(cutters, shuffled(seed, f"cut{len(rounds)}"), strict=False))
        rounds.append(tuple(map(cuts.get, range(players))))
        lowest = min(card.rank for card in cuts.values())
        cutters = [seat for seat, card in cuts.items() if card.rank == lowest]
    return CutForDeal(tuple(rounds), cutters[0])
