from fifteentwo.api import views
from tests.support.players import play_on


def test_a_kept_view_is_always_the_one_that_would_be_made_afresh(server):
    table, ann, ben = server.table(target=61, series="best-of-3")

    def checked(view):
        kept = [player.view(table) for player in (ann, ben)]
        views._latest.clear()
        assert [player.view(table) for player in (ann, ben)] == kept
        return view["game_number"] == 1

    assert play_on(table, ann, ben, until=checked)["games"]
