"""Each language is a script of its own, which the page loads when it is wanted."""

import gzip
import re
import shutil

import pytest
from playwright.sync_api import expect

from hostsim.files.words import shipped_words
from tests.support import page as visitor
from tests.support.paths import ROOT
from tests.support.scripts import set_by

SCRIPTS = ("data", "runtime", "drive", "table", "words")
POLICY = re.search(r"default-src [^`\n]*", (ROOT / "docs/guides/web.md").read_text("utf-8"))[0]
SPEAK_IN = """async (code) => {
  window.table ??= await Gooselight.startTable({ keeps: false });
  await table.speakIn(code);
  Gooselight.speakIn(code);
  table.begin(0, [], 2);
  table.throw([3]);
  return [Gooselight.say("display.players", { n: 3 }), Gooselight.editionOf(table.view()).title];
}"""
FRENCH = ["3 joueurs", "The Georgian Goose"]


@pytest.fixture(scope="module")
def bare(site, tmp_path_factory):
    """A site with only the scripts that give the table and its words."""
    folder = tmp_path_factory.mktemp("bare") / "site"
    shutil.copytree(site("examples/quiz.toml"), folder)
    scripts = "".join(f'<script src="{name}.js"></script>' for name in SCRIPTS)
    (folder / "index.html").write_text(f'<link rel="icon" href="icon.svg">{scripts}')
    return folder


@pytest.mark.parametrize("is_hosted", [False, True], ids=["from disk", "under the policy"])
def test_only_the_language_that_is_wanted_is_loaded_and_only_once(page, serve, bare, is_hosted):
    asked = []
    page.on(
        "request", lambda request: asked.extend(re.findall(r"words/(\w+)\.js\?v=", request.url))
    )
    headers = {"Content-Security-Policy": POLICY}
    page.goto(serve(bare, headers) if is_hosted else (bare / "index.html").as_uri())
    assert page.evaluate("() => Gooselight.say('web.close')") == "Close"
    page.evaluate("() => Promise.all(['fr', 'fr'].map(Gooselight.loadLanguage))")
    assert page.evaluate(SPEAK_IN, "fr") == FRENCH
    assert asked == ["fr"]


def test_a_first_visit_is_within_its_budget_in_each_language(site):
    folder = site("examples/quiz.toml")

    def read(address):
        return (folder / address.partition("?")[0]).read_bytes()

    page = ["index.html", *re.findall(r'(?:src|href)="([^"#]+)', read("index.html").decode())]
    for code in shipped_words():
        script = f"words/{code}.js"
        editions = set_by(read("data.js"), read(script))["data"]["boards"][0]["editions"]
        assert list(editions) == [code]
        visit = [*page, script, *editions[code]["layers"][""]]
        assert sum(len(gzip.compress(read(each))) for each in visit) < 1_200_000


def test_a_load_that_fails_can_be_tried_again(page, serve, bare, complaints):
    page.goto(serve(bare))
    page.route("**/words/fr.js*", lambda route: route.abort(), times=1)
    assert "could not be loaded" in page.evaluate("Gooselight.loadLanguage('fr').catch(String)")
    assert page.evaluate(SPEAK_IN, "fr") == FRENCH
    assert len(complaints) == 1
    complaints.clear()


def test_an_untranslated_card_is_found_within_the_french_history(page, bare):
    page.goto((bare / "index.html").as_uri() + "?seed=1")
    page.evaluate(SPEAK_IN, "fr")
    question, passages = page.evaluate("""() => {
      const [question] = table.view().card.sentences;
      table.answer(0);
      return [question, Gooselight.passages(table.view().history[0])];
    }""")
    assert passages[0]["language"] == "fr" and "a fait 3" in passages[0]["text"]
    assert any(question in each["text"] for each in passages if each["language"] == "en")


@pytest.mark.parametrize(("locale", "code"), [("nl-BE", "nl"), ("es-419", "es"), ("ja", "en")])
def test_with_no_table_file_it_offers_six_and_begins_in_the_browsers(new_page, site, locale, code):
    page = new_page(locale=locale)
    visitor.visit(page, (site("goose") / "index.html").as_uri())
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("#language option")).to_have_count(6)
