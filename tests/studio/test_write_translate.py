"""Adding languages, translating, and keeping translations with what they translate."""

import html
import json
import tomllib

import pytest

from hostsim.authoring.editing.folder import Editor
from hostsim.authoring.editing.keys import Address
from hostsim.authoring.translating.in_step import extend_translations, forget_translations
from hostsim.authoring.translating.translation import entries_for
from hostsim.studio._pages import link
from hostsim.studio._translation_names import place_of_translation
from tests.support.studio import RACE, Tags

PAGE = "/write/translate"
QUIZ = "examples/quiz.toml", "examples/quiz-table.toml", "examples/quiz-words.toml"
TABLE = 'board = "race.toml"\nlanguages = ["en", "fr"]\nwords = "fr.toml"\n'
DETAILS = "".join(f'\n[[details]]\nname = "{name}"\n' for name in "ABC")


def translate(tab, file, *keys, texts, language="fr"):
    tab.do(f"{PAGE}/text", language=language, at=Address(file, keys).text, texts=texts)


def boxes_on(page):
    return [each for each in Tags(page).all if each["tag"] == "textarea"]


def data_of(tab, name):
    return tomllib.loads(tab.text(name))


def remove(tab, *keys):
    exhibit = tab.studio.exhibit()
    with tab.studio.folder.change("removing", Editor(), {}) as change:
        change.set(address := Address(exhibit.board_at.file, keys), None)
        forget_translations(change, exhibit, address)


@pytest.mark.slow
def test_a_language_is_added_in_one_step_and_its_file_has_only_what_was_typed(tab):
    tab.do(f"{PAGE}/add", language="afrikaans")
    assert data_of(tab, "table.toml")["languages"] == ["en", "af"]
    tab.do("/undo")
    assert [path.name for path in tab.folder.iterdir()] == ["race.toml"]
    tab.do("/redo")
    begun = tab.text("race-af.toml")
    ford = "race-af.toml", "boards", "race", "squares", "4", "name"
    translate(tab, *ford, texts=["Voorde"], language="af")
    assert data_of(tab, "race-af.toml") == {
        "format": 1,
        "language": "af",
        "choices": {"language_name": "Afrikaans"},
        "boards": {"race": {"squares": {"4": {"name": "Voorde"}}}},
    }
    assert tab.studio.exhibit().findings == []
    translate(tab, *ford, texts=[""], language="af")
    assert tab.text("race-af.toml") == begun


@pytest.mark.slow
def test_an_exhibit_keeps_its_shipped_languages_and_a_removed_one_comes_back_whole(open_studio):
    tab = open_studio(race=RACE, table='mode = "exhibit"\nboard = "race.toml"\n')
    translate(tab, "race-fr.toml", "boards", "race", "title", texts=["La Course"])
    tab.do(f"{PAGE}/add", language="EL")
    assert data_of(tab, "table.toml")["languages"] == ["en", "fr", "el"]
    tab.do(f"{PAGE}/remove", language="fr")
    table = data_of(tab, "table.toml")
    assert (table["languages"], table["words"]) == (["en", "el"], ["race-el.toml"])
    tab.do(f"{PAGE}/add", language="French")
    assert entries_for(tab.studio.exhibit(), "fr")[0].boxes[0].text == "La Course"


def test_a_language_that_will_not_do_is_refused_with_the_reason(tab):
    for action, language, reason in (
        ("add", "Arabic", "Use Latin, Greek or Cyrillic"),
        ("add", "../up", "is not a language's code"),
        ("add", "", "Choose a language"),
        ("remove", "en", "starts in English"),
    ):
        status, text, _ = tab.post(f"{PAGE}/{action}", language=language)
        assert (status, reason in text) == (422, True), text
    assert [path.name for path in tab.folder.iterdir()] == ["race.toml"]


def test_a_translation_changes_only_its_own_words_in_the_file(open_studio):
    tab = open_studio("examples/oval.toml", "examples/oval-table.toml", "examples/oval-words.toml")
    before = tab.text("oval-words.toml")
    # Square 14 shares its entry with 5, by which the file knows them.
    translate(tab, "oval-words.toml", "boards", "oval", "squares", "14", "name", texts=["Jars"])
    assert tab.text("oval-words.toml") == before.replace(
        '5 = { name = "Oie"', '5 = { name = "Jars"'
    )


@pytest.mark.slow
def test_plural_forms_and_runs_are_typed_box_by_box(tab):
    tab.do(f"{PAGE}/add", language="pl")
    forms = ["1 gracz", "{n} graczy", ""]
    translate(tab, "race-pl.toml", "headlines", "players", texts=forms, language="pl")
    colours = ["", "Zielony", ""]
    translate(tab, "race-pl.toml", "headlines", "test_colours", texts=colours, language="pl")
    assert data_of(tab, "race-pl.toml")["headlines"] == {
        "players": {"one": "1 gracz", "few": "{n} graczy", "many": ""},
        "test_colours": colours,
    }
    assert tab.studio.exhibit().findings == []
    at = Address("race-pl.toml", ("headlines", "players")).text
    shown = json.loads(tab.ask("GET", link("/write/display", at=at, box=1, text="Aż {n}")).text)
    assert shown["pictures"][0]["lines"][0] == "Aż 2"


def test_a_form_that_is_typed_overrules_an_older_key(open_studio):
    words = 'language = "fr"\n[sentences]\nmisses_one = "{who} dort."\n'
    tab = open_studio(race=RACE, table=TABLE, fr=words)
    translate(tab, "fr.toml", "sentences", "misses", texts=["{who} rêve.", "{who} rêve {n} fois."])
    assert list(data_of(tab, "fr.toml")["sentences"]) == ["misses"]


@pytest.mark.slow
def test_every_fault_shows_beside_its_box_though_the_check_stops_at_the_first(open_studio):
    words = f"""language = "fr"
        sentences.threw = "{{who}} a lancé."
        sentences.begin = "{"Posez les pions. " * 5}"
        sentences.stays = "{{qui}} reste."
        sentences.unheard_of = "?"
    """
    tab = open_studio(race=RACE, table=TABLE, fr=words)
    for key, note in (
        ("threw", "leaves out {dice}"),
        ("begin", "Shorten it"),
        ("stays", "Use {who}"),
    ):
        _, place = place_of_translation(
            tab.studio.exhibit(), Address("fr.toml", ("sentences", key))
        )
        page = html.unescape(tab.page(place.partition("#")[0]))
        assert place.endswith(f"#fr-toml-sentences-{key}")
        assert (
            note in page.partition(f'id="fr-toml-sentences-{key}-notes"')[2].partition("</div>")[0]
        )
    assert "{qui} reste.</textarea>" in page
    assert 'aria-label="Remove sentences unheard_of"' in page


@pytest.mark.slow
def test_a_text_stays_on_the_page_of_what_is_left_while_it_is_translated(open_studio):
    tab = open_studio(race=RACE, table=TABLE, fr='language = "fr"\n')
    only_left = Tags(tab.page(f"{PAGE}?language=fr")).by_id["only-left"]["href"]
    translate(tab, "fr.toml", "boards", "race", "title", texts=["La"])
    page = tab.page(only_left)
    assert [box["text"].strip() for box in boxes_on(page)] == ["La"]
    assert Tags(page).by_id["left"]["text"].strip() == "1 left to translate"
    assert boxes_on(tab.page(f"{PAGE}?language=fr&left=1")) == []


@pytest.mark.slow
def test_the_pages_lead_through_every_text_once_and_saving_them_changes_nothing(open_studio):
    tab, names = open_studio(*QUIZ), []
    before, address = tab.text("quiz-words.toml"), f"{PAGE}?language=fr"
    while address:
        page, boxes = tab.page(address), {}
        for box in boxes_on(page):
            boxes.setdefault(box["name"], []).append(box["text"].strip())
        assert len(boxes) <= 20
        names += boxes
        for name, texts in list(boxes.items())[::7]:
            tab.do(f"{PAGE}/text", language="fr", at=name, texts=texts)
        onward = (e for e in Tags(page).all if e.get("class") == "button" and "data-then" in e)
        address = next((each["href"] for each in onward), None)
    assert sorted(names) == sorted(e.address.text for e in entries_for(tab.studio.exhibit(), "fr"))
    assert tab.text("quiz-words.toml") == before


@pytest.mark.slow
def test_a_copy_of_a_shipped_game_can_take_its_translations(open_studio):
    tab = open_studio("boards/goose.toml", table='board = "goose.toml"\nlanguages = ["fr"]')
    assert "Use its translations" in tab.page(f"{PAGE}?language=fr")
    tab.do(f"{PAGE}/borrow", language="fr")
    assert "Pont" in data_of(tab, "goose-fr.toml")["boards"]["goose"]["squares"]["6"]["name"]
    assert tab.studio.exhibit().is_sound


def test_a_faulty_card_does_not_shift_the_others(open_studio):
    cards = '[[cards]]\ndeck = "a"\n[[cards]]\ndeck = "a"\ntext = "Second"\n'
    entries = entries_for(open_studio(race=RACE + cards).studio.exhibit(), "fr")
    assert [e.entry.key for e in entries if e.boxes[0].original == "Second"] == ["cards.2.text"]


@pytest.mark.slow
def test_the_longer_text_of_a_plain_square_can_be_translated(open_studio):
    board = RACE + '[[squares]]\nat = 7\nabout = "Grass"\n'
    tab = open_studio(race=board, table=TABLE, fr='language = "fr"\n')
    translate(tab, "fr.toml", "boards", "race", "squares", "7", "about", texts=["Herbe"])
    assert tab.studio.exhibit().findings == []


@pytest.mark.slow
def test_translations_and_their_notes_stay_with_their_cards(open_studio):
    tab = open_studio(*QUIZ)

    def pairs():
        entries = entries_for(tab.studio.exhibit(), "fr")
        return {(box.original, box.text) for each in entries for box in each.boxes}

    before = pairs()
    remove(tab, "cards", 1)
    remove(tab, "cards", 0, "answers", 0)
    exhibit = tab.studio.exhibit()
    with tab.studio.folder.change("adding", Editor(), {}) as change:
        added = change.append(exhibit.board_at / "cards" / 1 / "answers", {"text": "It swam"})
        extend_translations(change, exhibit, added)
    assert pairs() - before == {("It swam", "")}
    assert tab.studio.exhibit().findings == []
    text = tab.text("quiz-words.toml")
    assert (
        '\n\n#: English: "How did a Norfolk goose get to market in London?"\ncards.2.text' in text
    )
    assert "Kevin" not in text


@pytest.mark.parametrize(
    "words",
    [
        '[boards.race]\ndetails.1.name = "a"\ndetails.2.name = "b"\n# Mine\ndetails."3".name = "c"',
        '[boards.race.details]\n3 = { name = "c" }  # Mine\n1.name = "a"\n2.name = """\nb"""\n',
        '[boards.race.details.1]\nname = "a"\n[boards.race.details.2]\nname = "b"\n'
        '# Mine\n[boards.race.details.3]\nname = "c"\n',
        '# Mine\nboards.race.details = { 1.name = "a", 2.name = "b", 3.name = "c" }\n',
    ],
)
def test_details_close_up_however_the_file_is_laid_out(open_studio, words):
    tab = open_studio(race=RACE + DETAILS, table=TABLE, fr='language = "fr"\n' + words)
    remove(tab, "details", 1)
    details = data_of(tab, "fr.toml")["boards"]["race"]["details"]
    assert details == {"1": {"name": "a"}, "2": {"name": "c"}}
    assert "# Mine" in tab.text("fr.toml")


def test_a_square_that_is_made_plain_leaves_no_translation_even_in_a_file_set_aside(open_studio):
    words = 'language = "{}"\n[boards.race]\ntitle = "T"\nsquares.4 = {{ name = "Gué" }}\n'
    tab = open_studio(race=RACE, table=TABLE, fr=words.format("fr"), nl=words.format("nl"))
    remove(tab, "squares", 0)
    for name in "fr.toml", "nl.toml":
        assert data_of(tab, name)["boards"] == {"race": {"title": "T"}}


@pytest.mark.slow
def test_a_translation_whose_original_has_changed_is_left_to_check(open_studio):
    tab = open_studio()
    tab.do("/begin/shipped", name="ganzenbord")
    tab.do("/write/translate/add", language="fr")
    assert "All translated" in tab.page("/write/translate?language=fr")
    tab.type("our-ganzenbord.toml", "title", texts=["Our Goose"])
    assert "The original has changed" in tab.page("/write/translate?language=fr")
    assert "In French, 1 text is not translated" in tab.page("/make")
    at = '["our-ganzenbord-fr.toml", "boards", "our-ganzenbord", "title"]'
    tab.do("/write/translate/vouch", language="fr", at=at)
    assert "All translated" in tab.page("/write/translate?language=fr")
