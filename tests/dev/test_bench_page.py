"""Each benchmark writes its own tables, here into a copy of the page."""

import os
import re
import shutil
from functools import partial

import pytest

from tools import bench_page, scan_bench, soak

PUBLISHED = bench_page.PAGE.read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def page(tmp_path, monkeypatch):
    monkeypatch.setattr(bench_page, "PAGE", shutil.copyfile(bench_page.PAGE, tmp_path / "page.md"))


def tables(text):
    return dict(re.findall(r"<!-- table: (\S+) -->\n\n(.*?)\n\n<!-- end -->", text, re.DOTALL))


def rewritten():
    now = tables(bench_page.PAGE.read_text(encoding="utf-8"))
    return {name: table for name, table in now.items() if table != tables(PUBLISHED)[name]}


def labels(table):
    return [line.split("|")[1] for line in table.splitlines()]


@pytest.fixture(autouse=True)
def another_computer(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 977)


def written(name):
    """The table, once it is known that only it and its computer have changed."""
    changed = rewritten()
    assert set(changed) == {name, f"{name}-computer"}
    assert "977 cores" in changed[f"{name}-computer"]
    return changed[name]


@pytest.fixture
def quick_scans(monkeypatch):
    monkeypatch.setattr(scan_bench, "costs_of", lambda _: scan_bench.Costs(1, [(2, 3)] * 5, 5))


@pytest.fixture
def quick_soak(monkeypatch):
    monkeypatch.setattr(soak, "DAYS", 2)
    monkeypatch.setattr(soak, "OPEN_HOURS", 0)
    monkeypatch.setattr(soak, "Museum", partial(soak.Museum, throws_a_day=10))
    monkeypatch.setattr(soak.Museum.func, "years_of_flash", 41)
    monkeypatch.setattr(soak, "worst_wear", lambda *_: 0.05)


def test_the_scan_bench_writes_a_row_for_each_form(quick_scans):
    scan_bench.main(list(scan_bench.FORMS))
    assert labels(written("scans")) == labels(tables(PUBLISHED)["scans"])
    assert f"| `png` | 1 MB | {'2 MB, 3 s | ' * 5}5 MB |" in written("scans")


def test_a_run_of_some_scans_is_only_printed(quick_scans, capsys):
    scan_bench.main(["png"] * len(scan_bench.FORMS))
    assert rewritten() == {}
    assert "`png` | 1 MB" in capsys.readouterr().out


def test_an_unknown_form_of_scan_is_named():
    with pytest.raises(SystemExit, match="gif is not a form"):
        scan_bench.main(["gif"])


@pytest.mark.slow
def test_the_soak_writes_its_figures(quick_soak):
    soak.main(2)
    assert labels(written("soak")) == labels(tables(PUBLISHED)["soak"])
    assert "| Years that the flash lasts | at least 20 | 41 |" in written("soak")


@pytest.mark.parametrize(("days", "seed"), [(1, 1), (2, 7)])
def test_a_soak_of_other_days_or_another_seed_is_only_printed(quick_soak, days, seed):
    soak.main(days, seed)
    assert rewritten() == {}


def test_the_web_bench_publishes_a_missed_budget_and_fails(monkeypatch):
    pytest.importorskip("playwright")
    from tools import web_bench

    figures = [web_bench.Figure("To playable", 2.5, "s", most=2)]
    monkeypatch.setattr(web_bench, "measure", lambda: (figures, "7.1"))
    with pytest.raises(SystemExit, match="Budgets missed: 1"):
        web_bench.main()
    assert "| To playable | 2 s | 2.5 s MISSED |" in written("web")
    assert "Chromium 7.1" in rewritten()["web-computer"]


def test_the_screen_bench_writes_the_median_and_the_worst(monkeypatch):
    pytest.importorskip("playwright")
    from tools import screen_bench

    monkeypatch.setattr(screen_bench, "measure", lambda _: ({"words": [1, 2, 90]}, "7.1"))
    screen_bench.main()
    assert "| The words | 2 ms | 90 ms | 200 ms |" in written("screen")
