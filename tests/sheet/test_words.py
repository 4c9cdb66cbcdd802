"""The sheet and its rules in other languages, and the numbers of the rules."""

import random
import re
from dataclasses import replace
from itertools import accumulate

import pypdfium2
import pytest

from gooselight.rules import play
from hostsim.cli.making import print_sheet
from hostsim.drawing.box import Box
from hostsim.drawing.capitals import capitalised, capitals
from hostsim.drawing.lettering import printable, unprintable
from hostsim.drawing.pages import PAPERS, document
from hostsim.errors import BadInput, Doubt
from hostsim.files.board import SHIPPED, load_board
from hostsim.files.board.model import BoardFile
from hostsim.files.table.model import TableFile
from hostsim.files.words import shipped_words
from hostsim.files.words.keys import slots_in, texts_in
from hostsim.sheet import middle, ornaments
from hostsim.sheet.paper import write_pdf
from hostsim.sheet.plan import Plan
from hostsim.sheet.rules_page import draw_rules
from hostsim.sheet.tiling import tile
from hostsim.sheet.wording import full_rules, legend, sign
from tests.support.paths import EXAMPLES, SAMPLES
from tests.support.pdf_reading import read_pages, tiles
from tests.support.pseudo import LANGUAGE, english_in, write_pseudo

EVERYTHING = SAMPLES / "everything.toml"
SMALL = {"columns": 3, "rows": 2}


def race(last=5, **keys):
    return BoardFile(format=1, title="A Race", last=last, **keys)


def speaking(folder, *word_files, **keys):
    """A table whose first language is that of its first word file."""
    paths = [folder / f"words{index}.toml" for index in range(len(word_files))]
    for path, text in zip(paths, word_files, strict=True):
        path.write_text(text, encoding="utf-8")
    languages = [re.search(r'language = "(.*)"', text)[1] for text in word_files]
    return TableFile(
        words=list(map(str, paths)), language=languages[0], languages=languages, **keys
    )


def printed(folder, board, table, paper="a4"):
    write_pdf(board, table, [], paper, folder / "sheet.pdf")
    return read_pages(folder / "sheet.pdf")


def test_french_has_every_text_with_the_slots_of_the_english():
    def slots(language):
        return {
            key: set().union(*map(slots_in, texts_in(text)))
            for key, text in shipped_words()[language].wording().items()
            if key.startswith(("sheet.", "signs.", "rules."))
        }

    assert slots("fr") == slots("en")


def test_greek_ukrainian_and_hungarian_are_printed_each_with_its_own_rules(tmp_path):
    names = {"el": "Γέφυρα", "uk": "Ґанок їжака", "hu": "Őrtűz"}
    words = 'language = "{}"\n[boards.board]\ntitle = "{name}"\nsquares.2.name = "{name}"'
    table = speaking(tmp_path, *(words.format(k, name=v) for k, v in names.items()), grid=SMALL)

    sheet, *rules = printed(tmp_path, race(squares=[{"at": 2, "go": 4}]), table)

    assert "Γέφυρα" in sheet.text
    for page, name, title in zip(
        rules, names.values(), ("ΓΕΦΥΡΑ", "ҐАНОК ЇЖАКА", "ŐRTŰZ"), strict=True
    ):
        assert f"{name} (2)" in page.text
        assert title in page.text
    with pypdfium2.PdfDocument(tmp_path / "sheet.pdf") as pdf:
        assert pdf.get_metadata_value("Title") == "Γέφυρα"
    assert b"/Lang (el)" in (tmp_path / "sheet.pdf").read_bytes()


def test_an_exhibit_prints_its_rules_in_each_language_that_it_speaks(tmp_path):
    _, english, french = printed(tmp_path, race(), TableFile(mode="exhibit", grid=SMALL))

    assert english.text.endswith("Page 1 of 1")
    assert french.text.endswith("Page 1 sur 1")


def test_a_language_with_no_words_is_named_and_left_out(tmp_path):
    with pytest.warns(Doubt, match="no words in sv"):
        pages = printed(tmp_path, race(), TableFile(languages=["sv"], grid=SMALL))
    assert len(pages) == 2


@pytest.mark.slow
def test_a_reworded_name_is_printed_as_the_display_shows_it(tmp_path):
    (tmp_path / "ours.toml").write_text('[boards.goose.squares]\n6 = { name = "Old Bridge" }')
    (tmp_path / "table.toml").write_text('words = "ours.toml"')
    out = tmp_path / "goose.pdf"

    print_sheet("goose", out, table=tmp_path / "table.toml")

    sheet, rules = read_pages(out)
    assert "Old Bridge Pay 1, on to 12" in sheet.text
    assert "3. Old Bridge (6). Pay 1" in rules.text


def test_plurals_follow_the_language(tmp_path):
    forms = '{ one = "{n} хід", few = "{n} ходи", many = "{n} ходів" }'
    table = speaking(tmp_path, f'language = "uk"\nsigns.wait = {forms}')
    board = race(9, squares=[{"at": n, "wait": n} for n in (1, 2, 5)])

    ukrainian, french = (Plan.of(board, table, [], language) for language in ("uk", "fr"))

    assert [sign(ukrainian, at) for at in (1, 2, 5)] == ["1 хід", "2 ходи", "5 ходів"]
    assert [sign(french, at) for at in (1, 2)] == ["Passez\xa01\xa0tour", "Passez\xa02\xa0tours"]


def test_every_mechanism_is_worded_from_the_word_files(tmp_path):
    board = load_board(EVERYTHING)
    table = TableFile(words=str(write_pseudo(tmp_path / "words.toml", [board])), language=LANGUAGE)
    plan = Plan.of(board, table, ["quick"])

    texts = [f"{plan.name(at)} {sign(plan, at)}" for at in range(board.start, board.last + 1)]
    texts += [f"{lead} {body}" for lead, body, _ in (*legend(plan), *full_rules(plan))]
    assert english_in([*texts, plan.house_rules[0].about]) == set()


@pytest.mark.parametrize("name", ["goose", "mansion"])
@pytest.mark.slow
def test_a_longer_translation_leaves_no_english_on_paper(tmp_path, name):
    board = load_board(name)
    words = write_pseudo(tmp_path / "words.toml", [board], longer=0.4)
    table = TableFile(words=str(words), language=LANGUAGE)
    write_pdf(board, table, ["quick"], "a3", tmp_path / "sheet.pdf")

    with pypdfium2.PdfDocument(tmp_path / "sheet.pdf") as pdf:
        sheet, *rules = (page.get_textpage().get_text_range() for page in pdf)
    within_the_cut_line = re.sub(r"Print at actual size.*blue line", "", sheet)
    assert english_in([within_the_cut_line, *rules]) == set()
    assert legend(Plan.of(board, table, []))[0].lead in sheet


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ('boards.board.squares.2.name = "جسر"', r"boards\.board\.squares\.2\.name: .* is Arabic"),
        ('boards.board.credit = "גשר"', r"boards\.board\.credit: .* is Hebrew"),
        ('signs.again = "ხიდი"', r"signs\.again: .* is Georgian"),
    ],
)
def test_another_script_in_a_word_file_is_refused_by_name(tmp_path, words, message):
    table = speaking(tmp_path, f'language = "en"\n{words}', grid=SMALL)

    with pytest.raises(BadInput, match=rf"words0\.toml: {message}"):
        printed(tmp_path, race(squares=[{"at": 2, "go": 4}]), table)
    assert not (tmp_path / "sheet.pdf").exists()


def test_the_type_has_the_alphabets_of_europe():
    latin = "".join(map(chr, range(0xA0, 0x250))) + "ẞẁẃẅỳḃḋḟṁṗṡṫ"
    greek = "".join(map(chr, [0x386, *range(0x388, 0x38B), 0x38C, *range(0x38E, 0x3A2)]))
    greek += "".join(map(chr, range(0x3A3, 0x3CF)))
    cyrillic = "".join(map(chr, range(0x400, 0x460))) + "ҐґӘәҒғҚқҢңӨөҰұҮүҺһӀ"

    assert unprintable(latin + greek + cyrillic + "ʼ«»„“”‘’–—…№€鵝") == ["鵝"]
    assert printable("12\u202fm²", italic=True) == "12 m2"


@pytest.mark.parametrize(
    ("language", "text", "first", "every"),
    [
        ("el", "έξοδος της χήνας", "Έξοδος της χήνας", "ΕΞΟΔΟΣ ΤΗΣ ΧΗΝΑΣ"),
        ("el", "τσάι ή παΐδι", "Τσάι ή παΐδι", "ΤΣΑΪ Ή ΠΑΪΔΙ"),
        ("tr", "iki kırık", "İki kırık", "İKİ KIRIK"),
        ("nl", "ijs", "IJs", "IJS"),
        ("uk", "її край", "Її край", "ЇЇ КРАЙ"),
        ("es", "¡ánimo!", "¡Ánimo!", "¡ÁNIMO!"),
    ],
)
def test_capitals_are_the_languages_own(language, text, first, every):
    assert (capitalised(text, language), capitals(text, language)) == (first, every)


@pytest.mark.parametrize(
    ("title", "parts"),
    [
        ("Game of the Goose", ("The Royal", "Game of the Goose", "")),
        ("Jeu de l'oie", ("Le royal", "Jeu de l’Oie", "renouvelé des Grecs")),
        ("Oie", ("Voici", "l’oie", "")),
        ("Παιχνίδι της Χήνας", ("ΤΟ", "ΠΑΙΧΝΙΔΙ ΤΗΣ ΧΗΝΑΣ", "")),
        ("Ganzenbord", ("Het", "« Ganzenbord »", "van 1790")),
        ("Liba", ("", "A libajáték", "")),
    ],
)
def test_the_title_is_found_anywhere_in_its_heading(title, parts):
    heading = f"{parts[0]} {parts[1]}, {parts[2]}".strip(", ")
    assert ornaments.about_the_title(heading, title) == parts


@pytest.mark.parametrize("paper", ["a3", "a4", "a5", "letter", "tabloid"])
@pytest.mark.parametrize("name", SHIPPED)
def test_no_seam_crosses_a_title(name, paper, monkeypatch):
    places = []
    monkeypatch.setattr(ornaments, "draw_title", lambda plate, box, *_: places.append(box))
    for slow in ("draw_picture", "draw_medallion", "_legend"):
        monkeypatch.setattr(middle, slow, lambda *_, **__: None)
    plan = Plan.of(load_board(name), TableFile(), [])
    tiling = tile(plan.layout, PAPERS[paper])

    document("Middle", lambda plate: middle.draw_middle(plate, replace(plan, seams=tiling.seams)))

    (title,) = places
    assert title.width > (220 if paper == "a5" else 350)
    assert any(within(title.x, title.right, part.x, part.right) for part in tiling.tiles.values())


def within(start, end, first, last):
    return first <= start and end <= last


@pytest.mark.slow
def test_the_mansion_on_a4_has_its_title_on_one_page_and_its_rules_numbered(tmp_path):
    pages = printed(tmp_path, load_board("mansion"), TableFile())

    whole = [
        page.place
        for page in tiles(pages)
        for mark in page.marks
        if mark.text.strip() == "MANSION OF HAPPINESS"
        and within(mark.left, mark.right, page.trim.left, page.trim.right)
    ]
    assert whole == [(1, 2)]
    first, second = (page.text for page in pages[3:])
    assert "6. Passion (14)." in first
    assert "17. To win." in second
    assert (first[-11:], second[-11:]) == ("Page 1 of 2", "Page 2 of 2")


def test_a_level_seam_is_avoided_too():
    seams = tile(TableFile(grid={"pitch": 50}).layout(race()), PAPERS["a4"]).seams
    box = Box(0, seams.level[0] - 20, 100, 100)

    assert seams.level[0] < seams.uncut(box).y < seams.level[0] + 10


@pytest.mark.parametrize("name", ["goose", "mansion"])
def test_each_rule_that_the_display_cites_is_printed_under_that_number(name):
    plan, dice = Plan.of(load_board(name), TableFile(), []), random.Random(1)
    rules, position, cited = full_rules(plan), plan.game.start(6), set()
    for _ in range(3000):
        position, events = play(plan.game, position, [dice.randint(1, 6), dice.randint(1, 6)])
        cited |= {event.rule for event in events if event.rule}
        position = plan.game.start(6) if position.over else position

    numbers = [rule.number for rule in rules if rule.number]
    assert numbers == sorted(cited | {1})
    under = [*accumulate((rule.number for rule in rules[:-1]), max), rules[-1].number]
    for at, entry in plan.entries.items():
        if at != plan.board.last:
            about_it = [
                n
                for n, rule in zip(under, rules, strict=True)
                if re.search(rf"\b{at}\b", rule.lead)
            ]
            assert about_it == [entry.rule]


def test_rules_that_the_print_leaves_unnumbered_stay_so():
    rules = full_rules(Plan.of(load_board("goose"), TableFile(), ["long-waits"]))
    numbers = {rule.lead: rule.number for rule in rules}

    assert [numbers[lead] for lead in ("To play", "Meeting", "Too far", "To win")] == [
        2,
        10,
        11,
        12,
    ]
    assert [numbers[lead] for lead in ("Counters", "House rule: Long waits")] == [0, 0]


@pytest.mark.parametrize("name", [*SHIPPED, EVERYTHING])
def test_the_rules_have_the_same_numbers_in_each_language(name):
    board = load_board(name)
    english, french = (
        [rule.number for rule in full_rules(Plan.of(board, TableFile(), [], language))]
        for language in ("en", "fr")
    )

    assert english == french
    assert (english == list(range(1, len(english) + 1))) == (name not in ("goose", "mansion"))


def test_a_traced_print_is_promised_no_arrows_tints_or_emblems():
    plan = Plan.of(load_board(EXAMPLES / "oval.toml"), TableFile(), [])
    paragraphs = [*legend(plan), *full_rules(plan)]

    assert not any("arrow" in rule.body or rule.swatch for rule in paragraphs)
    assert b"/Form" not in document("Rules", lambda plate: draw_rules(plate, plan, PAPERS["a4"]))
