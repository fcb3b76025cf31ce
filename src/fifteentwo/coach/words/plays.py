"""Why one card is better to lay than another."""

from collections.abc import Sequence

from fifteentwo.coach.words.pegging import Merit, danger, merits
from fifteentwo.coach.words.phrases import Voice, sentences
from fifteentwo.coach.words.race import POSITIONS, Needs
from fifteentwo.coach.words.replies import Outlook
from fifteentwo.coach.words.skunks import does_better
from fifteentwo.engine.goes import cards_left
from fifteentwo.engine.plays import PlayValue
from fifteentwo.rules.scoring import score_cards, score_play, total
from fifteentwo.rules.stakes import plain_win

_WORTH_SAYING = 0.1  # points
_A_SHADE = 0.005  # of the chance to win


def play_reason(voice: Voice, best: PlayValue, worse: Sequence[PlayValue], level: Sequence[PlayValue]) -> str:
    """The case for a card, against those that lose something and those that are as good."""
    pegs = {value.card: total(score_play([*voice.view.pile, value.card])) for value in (best, *level)}
    rivals = [value for value in level if value.card.rank != best.card.rank]
    if worse:  # of the cards that are as good, only those that peg more still call for a word
        rivals = [*worse, *(value for value in rivals if pegs[value.card] > pegs[best.card])]
    case = _Case(voice, best, rivals, introduced=False)
    if not rivals:
        forced = "suits do not matter in the play" if level else f"{case.name} is the only card you can lay"
        return sentences(*case.told(case.scoring()) or [forced])
    score = case.ending() or case.position(len(worse))
    if words := case.words():
        return sentences(score, *words)
    if worse or best.points - rivals[0].points >= _WORTH_SAYING:
        return sentences(score, case.by_numbers())
    return sentences(f"there is little to choose here: {case.name} is as good as any")


def play_word(voice: Voice, best: PlayValue, played: PlayValue) -> str:
    case = _Case(voice, best, [played], introduced=True)
    better = f"{voice.cards(best.card)} {does_better(voice, best, played)}"
    ending = case.ending()
    score = f"remember, {ending}" if ending else case.position(1)
    return sentences(better, *case.words() or [case.by_numbers()], score)


class _Case:
    def __init__(self, voice: Voice, best: PlayValue, rivals: Sequence[PlayValue], introduced: bool) -> None:
        self.voice, self.view, self.needs = voice, voice.view, Needs.of(voice.view)
        self.introduced, self.name = introduced, "it" if introduced else voice.cards(best.card)
        self.values = [best, *rivals]
        self.best, *self.rivals = (Outlook.of(self.view, value.card) for value in self.values)
        self.goes_out = self.best.sure_points >= self.needs.own

    def words(self) -> list[str | None]:
        """The two strongest things that set the card apart."""
        if self.goes_out:
            return [f"{self.name} {self.scoring()[0].words}, which wins the game"]
        flaw = self._flaw()
        good = [*self.scoring(), *self._merits()][: 1 if flaw or self.ending() else 2]
        if flaw and good and good[0].key == "hard to pair":  # slight beside a flaw, and often the same thing
            good = []
        if good or (flaw and self.introduced):
            return [*self.told(good), flaw]
        if flaw and any(rival.points > self.best.points for rival in self.rivals):
            return [self._plainly(), flaw]
        return [f"{self.name} is safer: {flaw}"] if flaw else []

    def scoring(self) -> list[Merit]:
        best = self.best
        go = "the go" if sum(cards_left(self.view)) > 1 else "last card"
        if best.points:
            return [Merit("", f"makes {best.scored}" + f", and takes 1 for {go}" * best.takes_go)]
        return [Merit("", f"is sure of 1 for {go}")] if best.takes_go else []

    def told(self, good: Sequence[Merit]) -> list[str]:
        """The card comes first, named once."""
        own = [merit.words for merit in good if merit.of_the_card]
        words = [f"{'it' if place else self.name} {each}" for place, each in enumerate(own)]
        if good and not own and not self.introduced:
            words = [self._plainly()]
        return words + [merit.words for merit in good if not merit.of_the_card]

    def by_numbers(self) -> str:
        best, rival = self.values[:2]
        other, lead = self.voice.cards(rival.card), best.points - rival.points
        if lead >= _WORTH_SAYING:
            ahead = f"{self.name} does {lead:.1f} points better than {other} on average"
            return f"over the rest of the play, {ahead}"
        if best.worth - rival.worth < _A_SHADE * plain_win(self.view.stakes, self.view.rules.sides):
            return f"{self.name} is only a shade better than {other}"
        does = "about as well as" if lead > -_WORTH_SAYING else f"{-lead:.1f} points worse than"
        return f"on average {self.name} pegs {does} {other}, but it suits this score better"

    def position(self, worse: int) -> str | None:
        """If one of the first so many rivals pegs better, and loses by being too bold or too timid."""
        standing, best = self.needs.standing, self.values[0]
        for rival, value in zip(self.rivals[:worse], self.values[1:], strict=False):
            bolder = rival.risk() - self.best.risk()
            if value.points > best.points and standing * bolder > 0 and not self.goes_out:
                return POSITIONS[standing]
        return None

    def ending(self) -> str | None:
        """What the score calls for, when the game may end in this deal."""
        needs, view, peggable = self.needs, self.view, self.needs.scale.peggable
        if self.goes_out:
            return None
        they = self.voice.side(needs.rival)
        kept = [*view.hand, *(play.card for play in view.plays if play.seat == view.seat)]
        hand = total(score_cards(kept, view.starter)) if view.starter else 0
        if needs.first and hand >= needs.own and needs.theirs <= 2 * peggable:
            return f"your hand will take you out, as long as {they} does not peg {needs.theirs} first"
        if needs.first and 0 < needs.own - hand <= peggable and view.rules.players < 4:
            return f"you need {needs.own} and your hand counts {hand}, so pegging {needs.own - hand} will do"
        if needs.rival_first and max(needs.own, needs.theirs) <= peggable + 2:
            return f"{they} needs only {needs.theirs} and counts before you, so try to peg your {needs.own}"
        if needs.theirs <= peggable:
            return f"{they} needs only {needs.theirs}"
        return f"you need only {needs.own}" if needs.own <= peggable else None

    def _plainly(self) -> str:
        if not self.view.pile:
            return f"lead {self.name}"
        if self.best.opposed and self.best.count in (5, 21):
            return f"{self.name} is worth the risk of leaving the count on {self.best.count}"
        return f"{self.name} takes the count to {self.best.count}"

    def _merits(self) -> list[Merit]:
        """Those that some rival lacks. The slight ones count only if the closest rival lacks them."""
        theirs = [{merit.key for merit in merits(self.voice, rival)} for rival in self.rivals]
        shared = set.intersection(*theirs) | (theirs[0] & {"saves", "hard to pair"})
        return [merit for merit in merits(self.voice, self.best) if merit.key not in shared]

    def _flaw(self) -> str | None:
        """What is wrong with the most tempting of the other cards, or else with the most dangerous."""
        best = self.best
        rivals = sorted(
            zip(self.rivals, self.values[1:], strict=True),
            key=lambda both: (-both[0].points, -both[0].risk()),
        )
        for rival, value in rivals:
            name, risk = self.voice.cards(rival.card), danger(self.voice, rival, best)
            if rival.points > best.points:
                later = (
                    "does less for you after that"
                    if value.points < self.values[0].points
                    else "does not suit this score"
                )
                return f"{name} would peg {rival.points}, but it {risk or later}"
            if risk and rival.points == best.points:
                return f"{name} {f'would peg {rival.points} too, but it ' * bool(rival.points)}{risk}"
        return None
