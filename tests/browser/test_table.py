"""What the table shows and does, on chosen cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import PERFECT, holding_29, seated


@pytest.mark.parametrize("size", [(390, 664), (375, 553), (664, 340), (844, 390), (1366, 768)], ids=str)
def test_a_29_hand_fits_with_the_cards_behind_every_line(server, visit, size):
    me = holding_29(server, visit, viewport={"width": size[0], "height": size[1]})
    me.play_until("show", lambda _: me.fits())
    lines = me.page.get_by_role("region", name="The show").get_by_role("listitem")
    assert [line.get_by_role("img").count() for line in lines.all()] == [2] * 4 + [3] * 4 + [2] * 6 + [1]
    expect(lines.last).to_contain_text("29")
    expect(lines.last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "cards", ["TH QH 5H JS 2C 3C / JH", "QH KH AH 4S 2C 3C / 5H", "4H 5H 6H JS 2C 3C / TH"]
)
def test_a_count_with_near_misses_fits(server, visit, cards):
    me = seated(server, visit, cards.replace("/", "/ 7C 7D 8C 8D 9C 9D /"))
    me.discard("2 of clubs", "3 of clubs")
    me.play_until("show")
    me.sees("are no flush")
    me.fits()
    me.turn_phone()
    me.fits()


@pytest.mark.parametrize("cards", ["4H 5H 6H 5S 2C 3C / TH", "4H 4S 5H 5S 2C 3C / 6H"])
def test_a_count_fits_with_its_double_run_named(server, visit, cards):
    me = seated(server, visit, cards.replace("/", "/ 7C 7D 8C 8D 9C 9D /"))
    me.discard("2 of clubs", "3 of clubs")
    me.play_until("show")
    me.sees("double run")
    me.fits()
    me.turn_phone()
    me.fits()


def test_a_tap_raises_a_card_and_another_lowers_it(server, visit):
    me = seated(server, visit, PERFECT)
    for name in ("5 of clubs", "9 of clubs", "5 of clubs"):
        me.button(name).click()
    me.sees("Tap one more for Toivo’s crib")
    me.button("9 of diamonds").click()
    me.tap("Put them in Toivo’s crib")
    expect(me.cards).to_have_count(4)
    assert me.hand == ["5 of clubs", "5 of diamonds", "5 of hearts", "jack of spades"]


def test_a_card_past_31_is_dimmed_and_says_why(server, visit):
    me = seated(server, visit, "KC QC AC 9C 2H 3H / TD TH TS JD JH JC / 7S", dealer=0)
    me.discard("2 of hearts", "3 of hearts")
    me.next_step()
    me.tap("king of clubs")
    expect(me.cards).to_have_count(3)
    me.next_step()
    expect(me.button("queen of clubs")).to_be_disabled()
    me.button("queen of clubs").click(force=True)
    me.sees("The queen of clubs would take the count past 31")
    me.tap("ace of clubs")
    expect(me.cards).to_have_count(2)


def test_a_double_tap_lays_one_card(server, visit):
    me = seated(server, visit, "AC AD 2C 2D 9H 9S / TD TH TS JD JH JC / 7S")
    me.discard("9 of hearts", "9 of spades")
    me.play_until("play")
    moves = []
    me.page.on("request", lambda request: request.url.endswith("/moves") and moves.append(request))
    # The second tap comes when the next card has slid under the finger and it is our turn again.
    playable = me.cards.and_(me.page.locator("[aria-disabled=false]"))
    me.double_tap(me.cards.nth(1), between=lambda: expect(playable).to_have_count(3))
    me.tap("2 of diamonds")
    me.next_step()
    assert (me.hand, len(moves)) == (["ace of clubs", "2 of clubs"], 2)


def test_the_settings_cut_for_me_and_ask_before_laying(server, visit):
    me = seated(server, visit, PERFECT)
    me.tap("Menu")
    me.tap("Settings")
    me.is_accessible()
    for setting in ("Normal", "Brisk", "Ask before laying a card", "Four-colour deck"):
        me.choose(setting)
    me.tap("Close")
    me.discard("9 of clubs", "9 of diamonds")
    me.sees("tap a card to lead it")
    me.tap("5 of hearts")
    assert len(me.hand) == 4
    me.tap("Lay the 5 of hearts")
    expect(me.cards).to_have_count(3)
    assert (
        len(set(me.cards.locator("svg > g").evaluate_all("all => all.map(g => getComputedStyle(g).color)")))
        == 3
    )


def test_his_heels_is_named_and_can_win_with_a_double_skunk(server, visit):
    me = seated(server, visit, "5C 5D 5H JS 9C 9D / KC KD KH QS 2C 3D / JD", dealer=0, scores=(119, 60))
    me.play_until("end")
    me.sees("Double skunk!")
    me.sees("Toivo did not reach 61")
    me.fits()
    me.is_accessible()
    me.tap("Menu")
    me.tap("The game so far")
    me.sees("You peg 2 for his heels")


def test_a_near_miss_is_explained_and_an_earlier_count_can_be_reopened(server, visit):
    me = seated(server, visit, "2H 4H 6H 8S 9C 9D / KC KD KH QS 2C 3D / QH")
    me.discard("9 of clubs", "9 of diamonds")
    me.play_until("show")
    me.sees("Four hearts are no flush here")
    me.play_until("discard")
    me.tap("Menu")
    me.tap("The game so far")
    me.is_accessible()
    me.tap("Your hand scores 0")
    me.sees("Four hearts are no flush here")


def test_the_first_screen_leads_back_to_a_win_not_yet_seen(server, visit):
    me = holding_29(server, visit, scores=(100, 100))
    me.play_until("show")
    me.page.goto(server.url)
    expect(me.button("Continue your game")).not_to_contain_text("121")
    me.tap("Continue your game")
    me.sees("Your hand")
    me.play_until("end")
    me.sees("You win!")
    me.page.reload()
    assert me.next_step() == "end"
    me.sees("Your hand won it, with a count of 29")


def test_after_kill_9_the_page_says_so_and_the_game_goes_on(run_server, database_path, visit):
    server = run_server("serve", "--port", 0, "--db", database_path)
    me = visit(server.url)
    me.play()
    me.play_until("play")
    hand = me.hand
    me.tap("Menu")  # which comes with the rest of the table
    me.tap("Close")
    server.stop()
    me.sees("The connection is lost")
    me.take("play")
    server.start()
    expect(me.page.get_by_text("The connection is lost")).to_be_hidden()
    expect(me.cards).to_have_count(len(hand) - 1)
    me.play_until("show")


def test_sharing_a_result_copies_it_where_there_is_no_share_sheet_or_clipboard(server, visit):
    me = seated(server, visit, "5C 5D 5H JS 9C 9D / KC KD KH QS 2C 3D / JD", dealer=0, scores=(119, 80))
    me.play_until("end")
    me.page.evaluate("""() => {
        delete Navigator.prototype.share;
        delete Navigator.prototype.clipboard;
        document.oncopy = (event) => (window.copied = event.target.value);
    }""")
    me.tap("Share")
    me.sees("Copied")
    assert me.page.evaluate("window.copied") == "I skunked Toivo at cribbage, 121 to 80, on Fifteen Two!"


def test_a_score_of_three_figures_leaves_a_short_name_on_one_line(server, visit):
    me = seated(server, visit, scores=(100, 100))
    mine, his = (name.bounding_box()["height"] for name in me.page.locator("[data-side] .name").all())
    assert mine == his
