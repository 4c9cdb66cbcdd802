"""The studio answers its own page, keeps to its folder, and shows text as text."""

import json

import pytest

from tests.support.studio import RACE

EDIT = json.dumps({"at": '["race.toml", "title"]', "texts": ["Theirs"]})


@pytest.mark.parametrize(
    "headers",
    [{"Origin": None}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}, {"Host": "a.test"}],
)
def test_a_change_from_anywhere_else_is_refused(tab, headers):
    assert tab.ask("POST", "/edit", EDIT, **headers).status in (400, 403)
    assert tab.text("race.toml") == RACE
    assert tab.ask("POST", "/edit", EDIT).status == 200


def test_another_site_may_link_to_it_but_not_load_from_it(tab):
    def status(kind):
        fetch = {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": kind}
        return tab.ask("GET", "/rules", Origin=None, **fetch).status

    assert [status(kind) for kind in ("document", "iframe", "image")] == [200, 403, 403]


def test_too_large_a_request_is_refused_before_it_is_sent(tab):
    status, message, _ = tab.ask("POST", "/edit", Content_Length="5000000")
    assert (status, message) == (413, "That is larger than 4 MB, the limit.")


@pytest.mark.parametrize("name", ["../other.toml", "other.toml", "/other.toml"])
def test_only_the_games_own_files_are_changed(tab, name):
    assert tab.type(name, "title", texts=["x"]).status == 422
    assert tab.post("/file", name=name, texts=["x"]).status == 422
    assert not list(tab.folder.parent.rglob("other.toml"))


@pytest.mark.parametrize("way", ["../private.toml", "link.toml"])
def test_a_file_outside_the_folder_is_not_read(open_studio, tmp_path, way):
    (tmp_path / "private.toml").write_text("a secret that is not TOML")
    tab = open_studio(race=RACE, table=f'board = "race.toml"\nwords = "{way}"\n')
    (tab.folder / "link.toml").symlink_to(tmp_path / "private.toml")
    page = tab.page("/rules")
    assert "is outside the studio" in page and "secret" not in page


def test_markup_in_a_file_stays_text(open_studio):
    odd = "<b onclick=x>'{{7*7}}"
    tab = open_studio(race=RACE.replace("Ford", odd).replace("Our Race", odd) + f'"{odd}" = 1\n')
    for path in ("/rules", "/rules?square=4", "/rules/game", "/file"):
        assert "<b onclick" not in tab.page(path) and "{{7*7}}" in tab.page(path)
