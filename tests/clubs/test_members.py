"""A club's roster, who of it is at a night, and seasons that go by member."""

from dataclasses import replace
from functools import partial

import pytest

from fifteentwo.clubs import attendance, members, rounds
from fifteentwo.clubs.club import Club, Member, summary
from fifteentwo.clubs.club_views import club_view
from fifteentwo.clubs.night import Night, Terms
from fifteentwo.clubs.seasons import SeasonRule
from tests.clubs.evenings import refused, settled


def club_of(*names, **settings):
    return members.add(Club("club", "Peggers", "olive", season_rule=SeasonRule(mark=0), **settings), names)


def opened(club, **terms):
    night = Night(
        f"night {len(club.nights)}", club.id, Terms("2026-02-14", "2026", 1, rotation=True, **terms)
    )
    return members.with_night(club, night, [])


def at(club, change, *args, **kwargs):
    return change(club, club.nights[-1], *args, **kwargs)


def finished(club):
    return club.with_night(rounds.change_terms(settled(rounds.start(club.nights[-1], 1)), finished=True))


def night_with(club, *coming):
    club = opened(club)
    for member in coming:
        club = at(club, attendance.tick, member)
    return finished(club)


def summaries(club):
    return [*map(summary, reversed(club.nights))]


def nights_played(club):
    return {line.name: line.nights for line in club_view(club, summaries(club), None, None).standings}


def test_a_name_joins_as_its_member_however_it_is_typed_and_so_does_a_known_phone():
    club = opened(club_of("Pat O'Brien", "Ben"))
    club = at(at(club, attendance.join, "pat's", "pat o’brien"), attendance.join, "cy's", "Cy")
    club = opened(finished(club))
    club = at(at(club, attendance.join, "pat's", "Paddy"), attendance.join, "cy's", "Dee", newcomer=True)
    assert nights_played(finished(club)) == {"Pat O'Brien": 2, "Cy": 1, "Dee": 1}
    assert [each.player for each in club.members] == ["pat's", None, "cy's", None]


def test_ticking_brings_a_members_phone_or_waits_for_it_and_can_be_taken_back():
    club = opened(club_of("Ann", "Ben", "Cy").with_member(0, player="ann's"))
    for member in (2, 0, 1, 1):
        club = at(club, attendance.tick, member)
    club = at(at(club, attendance.untick, 2), attendance.join, "ben's", "ben")
    assert [(each.name, each.player) for each in club.nights[0].entrants] == [
        ("Ann", "ann's"),
        ("Ben", "ben's"),
    ]
    assert club.members[1].player == "ben's"
    assert refused(at, club, attendance.join, "another", "Ann").code == "name-taken"


def test_a_place_is_taken_over_only_with_the_organisers_leave():
    club = at(opened(club_of()), attendance.add, "Ann Lee")
    assert refused(at, club, attendance.join, "phone", " ann  LEE").code == "name-taken"
    assert refused(at, club, attendance.add, "ANN LEE").code == "name-taken"
    club = at(at(club, attendance.amend, 0, unclaimed=True), attendance.join, "phone", "ann lee")
    assert [(each.name, each.player) for each in club.nights[0].entrants] == [("Ann Lee", "phone")]
    assert refused(at, club, attendance.join, "another", "Ann Lee").code == "name-taken"


def test_a_night_can_be_kept_to_members():
    club = club_of("Ann", "Ben", "Gone", members_only=True).with_member(0, player="ann's")
    club = opened(members.remove(club, "olive", 2))
    for name in ("Stranger", "Ann", "Gone"):
        assert refused(at, club, attendance.join, "phone", name).code == "members-only"
    club = at(at(club, attendance.join, "phone", "Ben"), attendance.add, "Guest")
    assert [*club.roster.values()] == ["Ann", "Ben", "Guest"]


@pytest.mark.parametrize("online", [False, True])
def test_a_stranger_whom_the_organiser_lets_in_can_then_join_a_night_for_members(online):
    club = opened(club_of(members_only=True), online=online)
    assert refused(at, club, attendance.join, "zed", "Zed").code == "members-only"
    club = at(at(club, partial(attendance.add, ticked=True), "Zed"), attendance.join, "zed", "zed")
    assert (club.nights[0].names, club.nights[0].number_of("zed"), club.member_of("zed")) == (["Zed"], 0, 0)


def test_a_deputys_name_or_place_gives_nobody_their_powers():
    club = members.amend(club_of("Dee", "Ben").with_member(0, player="dee's"), "olive", 0, deputy=True)
    club = at(opened(club), attendance.join, "phone", "Dee")
    club = at(at(club, attendance.amend, 0, unclaimed=True), attendance.join, "other", "Dee")
    assert club.organisers == ["olive", "dee's"]
    assert refused(members.amend, club, "dee's", 1, deputy=True).code == "not-organiser"
    assert members.remove(club, "olive", 0).organisers == ["olive"]


def test_two_members_merge_into_one_season_unless_they_have_met_at_a_night():
    club = night_with(night_with(club_of("Bob", "Robert", "Cy"), 0, 2), 1, 2)
    assert refused(members.merge, club, summaries(club), "olive", 0, 2).code == "both-played"
    club = members.merge(club, summaries(club), "olive", 0, 1)
    assert (nights_played(club), club.named("bob"), [*club.roster]) == ({"Robert": 2, "Cy": 2}, 1, [1, 2])
    assert refused(members.amend, club, "olive", 2, name="Bob").code == "name-taken"


def test_a_rename_shows_in_seasons_and_open_nights_and_a_removed_member_keeps_their_cards():
    club = at(opened(night_with(club_of("Ann", "Ben"), 0, 1)), attendance.tick, 0)
    club = members.remove(members.amend(club, "olive", 0, name="Anne"), "olive", 1)
    assert (nights_played(club), club.nights[1].names, club.roster) == (
        {"Anne": 1, "Ben": 1},
        ["Anne"],
        {0: "Anne"},
    )
    assert members.add(club, ["ben", "Anne"]).roster == {0: "Anne", 1: "Ben"}


def test_a_place_that_is_given_another_members_name_counts_for_them():
    club = at(opened(club_of("Margaret", "Ben")), attendance.join, "phone", "Peggy")
    club = finished(at(at(club, attendance.tick, 1), attendance.amend, 0, name="Margaret"))
    assert (nights_played(club), club.member_of("phone")) == ({"Margaret": 1, "Ben": 1}, 0)


def test_spellings_that_a_club_kept_apart_can_each_be_found():
    club = replace(club_of(), members=(Member("O'Brien"), Member("O’Brien")))
    assert [club.named(name) for name in ("O'Brien", "O’Brien")] == [0, 1]
    assert nights_played(night_with(night_with(members.add(club, ["Cy"]), 0, 2), 1, 2))["O'Brien"] == 1


def test_in_doubles_both_of_a_pair_have_its_card_and_its_place():
    club = opened(club_of("Ann", "Ben", "Cy", "Dee"), doubles=True)
    club = at(at(club, attendance.tick, 0, 1), attendance.tick, 3, 2)
    for pair, code in (((0,), "bad-value"), ((0, 0), "bad-value"), ((0, 2), "paired")):
        assert refused(at, club, attendance.tick, *pair).code == code
    club = at(at(club, attendance.join, "cy's", "cy"), attendance.join, "dee's", "Dee")
    assert refused(at, club, attendance.join, "phone", "Cy").code == "name-taken"
    assert refused(at, club, attendance.join, "phone", "Eve").code == "no-pair"
    night = members.amend(club, "olive", 2, name="Cyril").nights[0]
    assert (night.names, night.number_of("cy's"), night.number_of("dee's")) == (
        ["Ann & Ben", "Dee & Cyril"],
        1,
        1,
    )
    lines = club_view(club := finished(club), summaries(club), None, None).standings
    assert summaries(club)[0].players == 4
    spreads = {line.name: line.spread for line in lines}
    assert spreads["Ann"] == spreads["Ben"] == -spreads["Cy"] == -spreads["Dee"] != 0
