"""The checks that every other test here relies on can fail."""

from contextlib import nullcontext

import pytest

SOUND = '<!doctype html><html lang="en"><title>Goose</title><link rel="icon" href="data:,">'


def test_errors_and_requests_to_another_origin_are_complaints(page, serve, complaints, tmp_path):
    (tmp_path / "other.js").write_text("console.error('logged'); throw Error('thrown');")
    (tmp_path / "index.html").write_text(
        f'{SOUND}<script src="{serve(tmp_path)}other.js"></script>'
    )
    page.goto(serve(tmp_path))
    assert [each.split()[0] for each in complaints] == ["asked", "console:", "uncaught:"]
    complaints.clear()


def test_axe_finds_buttons_too_small_to_touch(page, axe):
    page.set_content(f"{SOUND}<button>Throw</button>")
    axe(page)
    page.set_content(SOUND + 2 * '<button style="width: 9px; height: 9px; padding: 0">1</button>')
    with pytest.raises(AssertionError, match="target-size"):
        axe(page)


@pytest.mark.parametrize(("last", "is_sound"), [("black", True), ("#eee", False)])
def test_axe_judges_where_a_fade_ends_though_the_clock_is_stopped(page, axe, last, is_sound):
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.set_content(
        f"{SOUND}<style>@keyframes fade {{ from {{ color: #eee }} }}</style>"
        f'<p style="color: {last}; animation: fade 999s">Red wins</p>'
    )
    with nullcontext() if is_sound else pytest.raises(AssertionError, match="color-contrast"):
        axe(page)
