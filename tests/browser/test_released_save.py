"""What the page of release 1.1.0 stored in a browser opens whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.paths import RELEASE_2


@pytest.fixture
def page(new_page, site, serve):
    address = serve(site("goose"))
    stored = json.loads((RELEASE_2 / "local-storage.json").read_bytes())
    items = [{"name": name, "value": value} for name, value in stored.items()]
    origin = {"origin": address.rstrip("/"), "localStorage": items}
    page = new_page(storage_state={"origins": [origin]})
    visitor.visit(page, address)
    return page


def seats(page):
    return [(s["name"], s["square"], s["counters"]) for s in visitor.view(page)["game"]["seats"]]


def test_the_game_resumes_with_its_names_and_its_history_and_goes_on(page):
    expect(page.locator("#notice")).to_be_hidden()
    assert seats(page) == [("Zoë", 19, 10), ("Blue", 3, 12), ("Ωμέγα", 11, 12)]
    assert visitor.text_of(page, "#pool") == "Pool 2"
    visitor.open_dialog(page, "open-history")
    expect(page.locator("#turns li")).to_contain_text(
        ["Zoë threw 3+4", "Ωμέγα threw 6+5", "Blue threw 1+2", "Zoë threw 4+2"]
    )
    visitor.close_dialog(page)
    visitor.switch(page, "realDice")
    visitor.throw_real(page, 3, 4)
    visitor.reload(page)
    assert (seats(page)[1], visitor.turns(page)) == (("Blue", 10, 12), 5)


def test_the_settings_are_as_they_were_left(page):
    visitor.open_dialog(page, "open-menu")
    expect(page.get_by_role("switch", name="Less motion")).to_be_checked()
    expect(page.locator("#jester")).not_to_be_checked()  # hidden, since this game has no Jester
