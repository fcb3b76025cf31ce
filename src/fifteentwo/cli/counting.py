"""`score` and `peg`."""

import json
from typing import Annotated

import typer

from fifteentwo.formats.counts import Count, count_hand, count_play
from fifteentwo.rules.cards import count_of
from fifteentwo.rules.speech import call_out

app = typer.Typer()

TypedCards = Annotated[
    list[str] | None,
    typer.Argument(metavar="CARDS...", help="Like 5H 10d J♠, or ranks alone.", show_default=False),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def score(
    cards: TypedCards = None,
    crib: Annotated[bool, typer.Option("--crib", help="Count it as a crib.")] = False,
    as_json: AsJson = False,
) -> None:
    """Count four cards and a starter, which comes last."""
    count = count_hand(" ".join(cards or []), crib=crib)
    *hand, starter = count.typed.cards
    faces = count.typed.faces
    _print(count, f"{'Crib' if crib else 'Hand'} {faces(hand)}, starter {faces([starter])}", as_json)


@app.command()
def peg(cards: TypedCards = None, as_json: AsJson = False) -> None:
    """Score the last of the cards laid since the count restarted."""
    count = count_play(" ".join(cards or []))
    pile = count.typed.cards
    _print(count, f"{count.typed.faces(pile)}, count {count_of(pile)}", as_json)


def _print(count: Count, heading: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps(count.as_json()))
        return
    print(heading)
    for call in call_out(count.lines):
        print(f"  {count.typed.faces(call.cards):<20} {call.points:>2}  {call.words}")
    print(f"Total {count.total}", *count.notes, sep="\n")
