import pytest
from playwright.sync_api import expect

from tests.browser.person import on_both_screens

LESSONS = ["How to play", "Scoring", "Glossary", "Questions", "Strategy"]


@on_both_screens
def test_it_fits_and_says_how_to_play_on_a_phone(server, visit, viewport):
    me = visit(server.url, viewport=viewport)
    expect(me.page.get_by_text("computer must stay on").filter(visible=True)).to_contain_text("QR code")
    me.fits()
    me.is_accessible()


def test_at_most_150_kb_come_before_the_first_card_and_all_from_this_server(server, visit):
    me = visit(server.url)
    me.play()
    me.next_step()
    fetched = me.page.evaluate(
        "performance.getEntries().filter(each => 'transferSize' in each).map(e => e.toJSON())"
    )
    assert all(each["name"].startswith(server.url) for each in fetched)
    assert 50_000 < sum(each["transferSize"] for each in fetched) <= 150_000


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_learning_pages_open_in_the_middle_of_a_game(server, visit, scheme):
    me = visit(server.url, color_scheme=scheme)
    me.play()
    me.next_step()
    hand = me.hand
    me.tap("Menu")
    me.tap("How to play")
    for lesson in LESSONS:
        me.page.get_by_role("dialog").get_by_role("navigation").get_by_text(lesson).click()
        expect(me.page.get_by_role("article").locator("svg[role=img]").first).to_be_attached()
        me.is_accessible()
    me.page.keyboard.press("Escape")
    assert (me.next_step(), me.hand) == ("discard", hand)
