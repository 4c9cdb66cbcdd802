"""Playing a game in the studio."""

import html
from urllib.parse import parse_qsl, urlsplit

import pytest

from hostsim.files.board import SHIPPED, load_board
from hostsim.referee import in_words, take_throws
from tests.support.studio import RACE, Tags

QUIZ = (
    RACE
    + """
[[squares]]
at = 2
draw = "quiz"

[[cards]]
deck = "quiz"
text = "Is <b> a tag?"
answers = [{ text = "Yes", right = true, forward = 5 }, { text = "No" }]

[[cards]]
deck = "quiz"
text = "Do geese swim?"
answers = [{ text = "Never" }, { text = "Often", right = true, forward = 8 }]
"""
)


def squares(page):
    return [int(each["data-square"]) for each in Tags(page).all if "data-square" in each]


def after(tab, address, action, **sent):
    return tab.do(action, **dict(parse_qsl(urlsplit(address).query)), **sent)["go"]


def test_turns_are_told_as_the_referee_tells_them(open_studio):
    page = html.unescape(open_studio("boards/goose.toml").page("/try?moves=1-5.4-2.6-3"))
    file = load_board("goose")
    turns = take_throws(board := file.rules(), board.start(2), ["1+5", "4+2", "6+3"])
    for paragraph in in_words(file, board, turns):
        for sentence in paragraph.splitlines()[:-1]:
            assert sentence.strip() in page.replace("\u202f", " ")
    position, shown = turns[-1][1], Tags(page).by_id
    assert squares(page) == position.squares
    assert [int(shown[f"counters-{n}"]["text"]) for n in (1, 2)] == position.counters
    assert int(shown["pool"]["text"]) == position.pool > 0
    assert '<a href="/rules?square=6">Rules of square 6' in page


def test_a_trial_follows_an_edit_and_stops_where_it_no_longer_fits(tab):
    address = "/try?moves=4.1.6.1"
    assert squares(tab.page(address)) == [15, 2]
    (tab.folder / "race.toml").write_text(RACE.replace("go = 9", "go = 12"))
    assert squares(tab.page(address)) == [18, 2]
    (tab.folder / "race.toml").write_text(RACE.replace("[6]", "[4]"))
    assert squares(page := tab.page(address)) == [9, 1]
    assert "2 later moves do not fit" in page


def test_a_player_is_put_on_a_square_and_throws_from_it(tab):
    address = after(tab, "/try?players=3", "/try/put", who=3, square=4)
    assert squares(tab.page(address)) == [0, 0, 4]
    assert squares(tab.page(after(tab, address, "/try/throw", die1=2))) == [0, 0, 6]
    won = after(tab, "/try?moves=2p19", "/try/throw")
    assert "wins!" in tab.page(won)
    assert squares(tab.page(after(tab, won, "/try/put", who=1, square=7))) == [7, 0]


def test_what_the_rules_forbid_is_refused_with_its_reason(open_studio):
    tab = open_studio(race='meeting = "swap"\n' + RACE)
    for action, sent, reason in [
        ("put", {"who": 1, "square": 20}, "That is the finish"),
        ("put", {"who": 1, "square": 21}, "from 0 to 19"),
        ("put", {"who": 3, "square": 2}, "not in this game"),
        ("put", {"who": 2, "square": 3, "moves": "3"}, "no two players share"),
        ("throw", {"die1": 7}, "shows 1 to 6"),
        ("throw", {"moves": "1p19.1"}, "No throw is due"),
        ("card", {"answer": 1}, "No card is waiting"),
    ]:
        status, text, _ = tab.post(f"/try/{action}", **sent)
        assert (status, reason in text) == (422, True), text


def test_a_card_is_dealt_chosen_and_answered(open_studio):
    tab = open_studio(race=QUIZ)
    first = after(tab, after(tab, "/try", "/try/throw", die1=2), "/try/card", card=1)
    assert Tags(tab.page(first)).by_id["card-text"]["text"].strip() == "Is <b> a tag?"
    answered = after(tab, first, "/try/card", answer=1)
    assert squares(tab.page(answered)) == [7, 0]
    unasked = after(tab, answered, "/try/throw", die1=2)
    assert Tags(tab.page(unasked)).by_id["card-text"]["text"].strip() == "Do geese swim?"
    assert squares(tab.page(after(tab, unasked, "/try/card", answer=2))) == [7, 10]


def test_the_table_gives_the_players_their_names_and_the_rules(open_studio):
    table = 'board = "race.toml"\nmode = "exhibit"\nplayers = 3\nnames = ["Ada"]\n'
    tab = open_studio(race=RACE.replace('"reach"', '"restart"'), table=table)
    assert squares(page := tab.page("/try?moves=1p18.5")) == [20, 0, 0]
    assert "Ada" in page
    assert squares(tab.page("/try?moves=1p18.5&rules=-")) == [0, 0, 0]
    assert squares(tab.page("/try?moves=1p18.5&rules=0")) == [17, 0, 0]


@pytest.mark.parametrize(
    "query",
    ["moves=x.3&who=9", "players=99&rules=0123456", "players=-1&moves=2c9a9.1", "moves=0p1"],
)
def test_any_address_opens(open_studio, query):
    assert len(squares(open_studio(race=QUIZ).page(f"/try?{query}"))) in (2, 12)


def test_a_board_with_mistakes_lists_them(open_studio):
    tab = open_studio(race=RACE.replace("go = 9", "go = 99"))
    for path in "/try?moves=4", "/try/odds":
        work = tab.page(path).partition("<main")[2]
        assert "Put this right first" in work
        assert 'href="/rules?entry=0#' in work
    assert tab.post("/try/throw").status == 422
    assert "Put it right" in tab.ask("GET", "/try/glance").text


def test_no_work_begins_until_a_script_asks_for_the_glance(tab):
    assert "data-wanted" in Tags(tab.page("/rules")).by_id["glance"]
    assert "data-wanted" not in Tags(tab.page("/try")).by_id["glance"]
    assert not tab.studio.workers


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_each_shipped_game_plays_for_sixty_throws_or_to_its_end(open_studio, name):
    tab, address = open_studio(f"boards/{name}.toml"), "/try?players=4"
    for thrown in range(60):
        page = tab.page(address)
        assert "not fit the rules" not in page
        assert len(dict(parse_qsl(address)).get("moves", "").replace(".", " ").split()) == thrown
        if "Play again" in page:
            break
        address = after(tab, address, "/try/throw")
