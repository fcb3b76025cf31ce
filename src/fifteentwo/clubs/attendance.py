"""Which members are at a night: ticked by the organiser, or joined from their own phones."""

from dataclasses import replace
from typing import Any

from fifteentwo.clubs import entrants, members
from fifteentwo.clubs.club import Club
from fifteentwo.clubs.night import Entrant, Night
from fifteentwo.table.errors import BadValueError, ForbiddenError, NotNowError
from fifteentwo.text import _


def tick(club: Club, night: Night, member: int, partner: int | None = None) -> Club:
    """They have come, in doubles with a partner. Whoever has no phone yet can join by their name."""
    entrants.check_open(night)
    coming = (member,) if partner is None else (member, partner)
    if len({*coming}) != (2 if night.terms.doubles else 1) or member == partner:
        raise BadValueError(_("In doubles each pair is two members, and otherwise everyone plays alone."))
    people = [club.member(each) for each in coming]
    places = {club.place_of(night, each) for each in coming}
    if places != {None}:
        place = max(each for each in places if each is not None)
        if len(places) > 1:
            raise NotNowError("paired", _("{pair} are a pair already.", pair=night.called(place)))
        return club.with_night(entrants.amend(night, place, left=False))
    phones = [each.player if night.number_of(each.player) is None else None for each in people]
    entrant = Entrant(
        members.PAIR.join(each.name or "" for each in people),
        phones[0],
        unclaimed=phones == [None],
        members=coming,
        partner=None if partner is None else phones[1],
    )
    return club.with_night(entrants.add(night, entrant))


def untick(club: Club, night: Night, member: int) -> Club:
    place = club.place_of(night, member)
    return club if place is None else club.with_night(entrants.withdraw(night, place))


def add(club: Club, night: Night, name: str, ticked: bool = False) -> Club:
    """By name: a member, or a newcomer, who becomes one. Unless `ticked`, they have no phone tonight."""
    entrants.check_open(night)
    if night.terms.online and not ticked:
        raise NotNowError("online-night", _("At an online night each player joins by the link."))
    if night.terms.doubles:
        raise BadValueError(_("In doubles each pair is two members, and otherwise everyone plays alone."))
    club, member = _enrolled(club, name := entrants.clean_name(name))
    if club.place_of(night, member) is not None:
        raise entrants.name_taken(name)
    if ticked:
        return tick(club, night, member)
    return club.with_night(entrants.add(night, Entrant(club.roster[member], members=(member,))))


def join(club: Club, night: Night, player: str, name: str, newcomer: bool = False) -> Club:
    """As the member of that name, or else as the one whose phone it is, unless they say that they are new."""
    entrants.check_open(night)
    if night.terms.doubles:
        return _join_pair(club, night, player, name)
    if (place := entrants.open_place(night, name)) is not None:
        for member in night.entrants[place].members:
            club = _linked(club, club.who(member), player, allowed=True)
        return club.with_night(entrants.take_place(night, place, player))
    if (had := night.number_of(player)) is not None:
        return club.with_night(entrants.take_place(night, had, player))
    named = club.named(name := entrants.clean_name(name))
    known = club.member_of(player) if named is None and not newcomer else named
    _check_let_in(club, known, player)
    club, member = _enrolled(club, name if known is None else club.members[known].name or name)
    if club.place_of(night, member) is not None:
        raise entrants.place_taken(club.roster[member])
    entrant = Entrant(name if named is None else club.roster[member], player, members=(member,))
    if entrant.name in night.names:
        raise entrants.place_taken(name)
    return _linked(club, member, player).with_night(entrants.add(night, entrant))


def amend(club: Club, night: Night, number: int, **changes: Any) -> Club:
    """Another member's name gives the place to that member. Any other new name is the member's own."""
    was, night = night.entrant(number), entrants.amend(night, number, **changes)
    entrant = night.entrants[number]
    if entrant.name and entrant.name != was.name and len(entrant.members) == 1:
        own, other = club.who(entrant.members[0]), club.named(entrant.name)
        if other is None or other == own:
            club = members.renamed(club, own, entrant.name)
        elif club.place_of(night, other) is not None:
            raise entrants.name_taken(entrant.name)
        else:
            night = night.with_entrant(number, replace(entrant, members=(other,)))
            club = _linked(club, other, entrant.player, allowed=True) if entrant.player else club
    return club.with_night(night)


def _join_pair(club: Club, night: Night, player: str, name: str) -> Club:
    if (had := night.number_of(player)) is not None:
        return club.with_night(entrants.amend(night, had, left=False))
    member = club.named(entrants.clean_name(name))
    place = None if member is None else club.place_of(night, member)
    if member is None or place is None or not night.entrants[place].name:
        raise NotNowError(
            "no-pair", _("The organiser makes the pairs. Join once you are in one, by the same name.")
        )
    pair = night.entrants[place]
    first = club.who(pair.members[0]) == member
    if (pair.player if first else pair.partner) and not pair.unclaimed:
        raise entrants.place_taken(name)
    joined = replace(pair, player=player) if first else replace(pair, partner=player)
    club = _linked(club, member, player, allowed=pair.unclaimed)
    return club.with_night(night.with_entrant(place, replace(joined, left=False, unclaimed=False)))


def _enrolled(club: Club, name: str) -> tuple[Club, int]:
    known = club.named(name)
    if known in club.roster:
        return club, known
    club = members.enrolled(club, [name])
    return club, len(club.members) - 1 if known is None else known


def _check_let_in(club: Club, member: int | None, player: str) -> None:
    theirs = member in club.roster and club.members[member].player in (None, player)
    if club.members_only and not theirs and player not in club.organisers:
        raise ForbiddenError(
            "members-only",
            _("This night is for members. If you or this phone are new, ask the organiser to let you in."),
        )


def _linked(club: Club, member: int, player: str, *, allowed: bool = False) -> Club:
    """A phone moves between members only if the organiser has allowed it, and a deputy's never does."""
    had, now = club.member_of(player), club.members[member]
    moves = had is not None or now.player is not None
    if (moves and not allowed) or now.deputy or (had is not None and club.members[had].deputy):
        return club
    return (club if had is None else club.with_member(had, player=None)).with_member(member, player=player)
