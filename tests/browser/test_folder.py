"""The default table's folder, with the real runtime."""

import re

from tools.web_bench import first_visit, folder_sizes


def test_the_folder_is_within_its_budget(site):
    of_two, whole = folder_sizes(site())
    assert of_two.most and not of_two.is_missed, str(of_two)
    assert (whole.value - of_two.value) / 4 < 0.5, "MB for each further language"


def test_a_first_visit_is_within_its_budget(browser, site):
    visit = first_visit(browser, site())
    assert visit.most and not visit.is_missed, str(visit)


def test_the_page_names_only_its_own_files_each_by_its_version(site):
    page = (site() / "index.html").read_text(encoding="utf-8")
    addresses = re.findall(r' (?:src|href)="([^#][^"]*)"', page)
    named = {re.fullmatch(r"([\w.-]+)\?v=[0-9a-f]{10}", address)[1] for address in addresses}
    for styles in site().glob("*.css"):
        named |= set(re.findall(r'url\("?([\w-]+\.svg)', styles.read_text(encoding="utf-8")))
    beside_it = {path.name for path in site().iterdir() if path.suffix in (".js", ".css", ".svg")}
    assert named == beside_it


def test_everything_in_it_that_is_borrowed_has_its_licence(site):
    licences = " ".join(path.stem for path in (site() / "licenses").iterdir())
    for part in "micropython", "neopixel", "debouncer", "ticks", "garamond", "atkinson":
        assert part in licences
