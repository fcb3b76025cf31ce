"""Discards for what may be the last deal, when it is no longer the mean that counts."""

from collections.abc import Sequence

from fifteentwo.coach.words.keeps import Cuts
from fifteentwo.coach.words.phrases import Voice, sentences
from fifteentwo.coach.words.race import Needs
from fifteentwo.engine.discards import DiscardValue

_A_FAIR_CHANCE = 4  # starters


def ending(voice: Voice, best: DiscardValue, rivals: Sequence[DiscardValue]) -> str | None:
    """The reason, if it is the ending that sets the best apart from these rivals."""
    needs = Needs.of(voice.view)
    if needs.rival_first and needs.theirs <= needs.scale.good_hand:
        reason = _counting_second(voice, needs, best, rivals)
        if reason or needs.theirs <= needs.scale.poor_hand:
            return reason
    cuts = Cuts(voice, best.keep)
    if needs.own >= max(cuts.counts) + needs.scale.peggable:
        return None
    you_need = f"you need {needs.own} to go out" + " and count first" * needs.first
    others = [Cuts(voice, rival.keep) for rival in rivals]
    if cuts.sure >= needs.own:
        if any(other.sure < needs.own for other in others):
            return sentences(f"{you_need}: keep the sure {cuts.sure}")
        return sentences(
            f"{you_need}, so a bigger hand is no help", "keep the cards that serve best in the play"
        )
    if needs.own <= needs.scale.peggable // 2:
        return sentences(f"you need only {needs.own}, so keep the cards most likely to peg out")
    if voice.view.owns_crib or voice.view.rules.players == 4:  # a crib or a partner's hand would add to it
        return None
    return _hoping_for_a_cut(you_need, needs, cuts, others)


def _counting_second(
    voice: Voice, needs: Needs, best: DiscardValue, rivals: Sequence[DiscardValue]
) -> str | None:
    near = needs.theirs <= needs.scale.poor_hand
    they = f"{voice.side(needs.rival)} needs {'only ' * near}{needs.theirs} and counts before you"
    if near and needs.own <= needs.scale.poor_hand:
        return sentences(
            f"{they}, so your hand may never be counted",
            f"keep the cards most likely to peg the {needs.own} you need",
        )
    if voice.view.owns_crib and needs.own <= min(best.hand, needs.scale.poor_hand + 2):
        plenty = f"your hand and the crib should easily make the {needs.own} you need"
        return sentences(f"{plenty}, but {they}", "keep the cards that serve best in the play")
    if near and any(rival.points > best.points + 0.5 for rival in rivals):
        return sentences(they, "keep cards that give little away in the play, and hope that hand falls short")
    return None


def _hoping_for_a_cut(you_need: str, needs: Needs, cuts: Cuts, others: Sequence[Cuts]) -> str | None:
    for pegged in range(needs.scale.peggable):
        wanted = needs.own - pegged
        reach, reaches = cuts.reaching(wanted), [other.reaching(wanted) for other in others]
        if reach < max(*reaches, _A_FAIR_CHANCE) or reach == min(reaches):
            continue
        if cuts.sure >= wanted:
            return sentences(f"{you_need}: keep the sure {cuts.sure}, and try to peg the rest")
        gets = f"gets {f'within {pegged} of it' if pegged else 'there'} with {cuts.starters(wanted)}"
        if others[1:]:
            return sentences(you_need, f"this hand {gets}, and no other has more")
        return sentences(you_need, f"that hand {gets}, and yours with {reaches[0] or 'none'}")
    return None
