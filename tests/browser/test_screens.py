"""Every screen and sheet, on a phone with a notch and large text."""

import pytest

from tests.browser import (
    screens,
    screens_board,
    screens_clubs,
    screens_course,
    screens_online,
    screens_phones,
    screens_practice,
    screens_progress,
    screens_puzzles,
    screens_reference,
    screens_sheets,
    screens_sofa,
    screens_talk,
)
from tests.browser.person import SPOILT

UPRIGHT = {"width": 390, "height": 844}, {"top": 47, "bottom": 34, "left": 0, "right": 0}
ON_ITS_SIDE = {"width": 844, "height": 390}, {"top": 0, "bottom": 21, "left": 47, "right": 47}
WALKS = [
    screens.first_screen,
    screens_course.learn,
    screens_course.lessons,
    screens_puzzles.puzzles,
    screens_board.board,
    screens.solo_table,
    screens.study,
    screens_practice.practice,
    screens_reference.reference_tables,
    screens_online.with_friends,
    screens_clubs.club_night,
    screens_clubs.paper_night,
    screens_sheets.past_night,
    screens_phones.letting_phones_join,
]
# Each is taken by a newcomer.
TOURS = [WALKS, [screens_progress.progress], [screens_talk.opponents, screens_sofa.on_this_device]]


def on_a_phone(me, insets, text):
    devtools = me.context.new_cdp_session(me.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})


@pytest.mark.usefixtures("engine")
@pytest.mark.parametrize(
    ("viewport", "insets", "text"), [(*UPRIGHT, 200), (*ON_ITS_SIDE, 150)], ids=["upright", "on its side"]
)
def test_no_text_is_cut_off_or_under_the_notch_and_back_closes_every_sheet(
    server, visit, viewport, insets, text
):
    faults = set()
    for walks in TOURS:
        me = visit("about:blank", viewport=viewport)
        on_a_phone(me, insets, text)
        for walk in walks:
            faults |= {
                (name, fault) for name in walk(server, me) for fault in me.page.evaluate(SPOILT, insets)
            }
    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in sorted(faults))
