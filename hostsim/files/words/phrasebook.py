"""Every word that a visitor meets on paper or in a window, for one board in one language."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from gooselight.show.card_texts import EXPLAIN, FIRST_ANSWER, TEXT, card_text
from hostsim.files.board.cards import CardEntry, deck_key
from hostsim.files.board.history import WORDED, Detail, MuseumObject
from hostsim.files.board.model import LENGTHS, BoardFile, HouseRule
from hostsim.files.words import BoardWords, Texts, WordFile, files_in, shipped_words, tied
from hostsim.files.words._later_keys import STAND_INS, WORDING_STAND_INS, made_of
from hostsim.files.words._stand_ins import is_of_the_page, page_stand_ins
from hostsim.files.words.keys import display_keys, given_keys
from hostsim.files.words.plurals import by_form, case_of, in_form

NO_BREAK = "\xa0"  # written ~ in a word file


class Phrasebook:
    """A later file rewords an earlier one, and English fills any gap."""

    def __init__(
        self, board: BoardFile, language: str = "en", own_files: Sequence[WordFile] = ()
    ) -> None:
        self.board, self.language = board, language
        self.display = Texts(board, language, own_files)  # what the table itself says
        self._files = files = files_in(language, own_files)
        self._wording: dict[str, tuple[Any, str]] = {
            key: (text, file.language)
            for file in (shipped_words()["en"], *files)
            for key, text in file.wording().items()
        }
        given = {key for key, (_, its) in self._wording.items() if its == language}
        sections = {key.partition(".")[0] for key in given}
        for key, older in WORDING_STAND_INS.items():
            if key not in given and key.partition(".")[0] in sections and not is_of_the_page(key):
                self._wording[key] = self._wording[older] if older else ("", language)
        self._about: list[BoardWords] = [said[1] for file in files if (said := file.about(board))]

    def say(self, key: str, **slots: object) -> str:
        """The text "section.key". Where it has plural forms, the slot `n` chooses among them."""
        text, language = self._wording[key]
        count = slots.get("n")
        text = in_form(text, language, count if isinstance(count, int) else 0)
        return " ".join(text.split()).replace("~", NO_BREAK).format(**slots)

    @cached_property
    def translated(self) -> dict[str, Any]:
        """The texts beyond the display that are in this language, as they are written."""
        return {key: text for key, (text, its) in self._wording.items() if its == self.language}

    def page_wording(self) -> tuple[dict[str, Any], set[str]]:
        """Each text that a web page can show, the display's as "display.KEY", and the keys of
        those that are in English for want of a translation."""
        given = given_keys(self._files, self.language)
        given |= {key for key in STAND_INS if made_of(key) <= given}
        display = {f"display.{key}": self._of_the_display(key) for key in display_keys()}
        own = self.translated | {
            key: text for key, text in display.items() if key.partition(".")[2] in given
        }
        own |= page_stand_ins(own, self.language)
        english = display | shipped_words()["en"].wording()
        return {key: own.get(key, text) for key, text in english.items()}, set(english) - set(own)

    def _of_the_display(self, key: str) -> str | list[str] | dict[str, str]:
        texts = [phrase.text for phrase in self.display.runs[key]]
        if display_keys()[key].counted:
            return by_form(lambda count: texts[case_of(self.language, count)], self.language)
        return texts if texts[1:] else texts[0]

    def say_or(self, stand_in: str, key: str, **slots: object) -> str:
        """`stand_in` takes the place of a text that would be in English."""
        return self.say(key, **slots) if key in self.translated else stand_in

    @property
    def title(self) -> str:
        return self._reworded("title") or self.board.title

    @property
    def heading(self) -> str:
        """A translation that gives only the title is headed by that."""
        translated = "" if self.language == "en" else self._reworded("title")
        return self._reworded("heading") or translated or self.board.sheet.heading or self.title

    @property
    def credit(self) -> str:
        return self._reworded("credit") or self.board.sheet.credit

    @property
    def note(self) -> str:
        return self._reworded("note") or self.board.sheet.note

    def name(self, square: int) -> str:
        """As on the display, but empty for a square that no file names."""
        phrase = self.display.runs["squares"][2 * square]
        return phrase.text if phrase.area == "names" else ""

    def story(self, square: int) -> str:
        return self.display.story(square)

    @cached_property
    def cards(self) -> list[CardEntry]:
        """In this language, by the rules core's numbers."""
        cards, game = [], self.board.rules()
        for number, place in enumerate(self.board.dealt):
            card, said = self.board.cards[place], partial(card_text, self.display, game, number)
            answers = [
                answer.model_copy(update={"text": said(part)})
                for part, answer in enumerate(card.answers, FIRST_ANSWER)
            ]
            texts = {"text": said(TEXT), "explain": said(EXPLAIN), "answers": answers}
            cards.append(card.model_copy(update=texts))
        return cards

    def deck_name(self, deck: str) -> str:
        """By `deck_key`. A player finds the pile most easily by the name of its squares."""
        return self.name_of_squares(deck) or self.display.deck_name(self.board, deck).text

    def name_of_squares(self, deck: str) -> str:
        """The one name of all the squares that draw `deck`, if no other deck's have it too."""
        names: dict[bool, set[str]] = {True: set(), False: set()}
        for at, entry in self.board.by_square.items():
            if entry.draw:
                names[deck_key(entry.draw) == deck].add(self.name(at))
        return min(names[True]) if len(names[True]) == 1 and names[True] - names[False] else ""

    def about(self, square: int) -> str:
        """Its long text, whose paragraphs `paragraphs_of` gives."""
        entry = next((entry for entry in self.board.squares if square in entry.at), None)
        if not entry:
            return ""
        said = (
            s.about for words in self._about for at, s in words.squares.items() if at in entry.at
        )
        return _latest(said) or self._untranslated(entry.about)

    @cached_property
    def original(self) -> MuseumObject:
        """The board's `[object]`. Its names, dates and numbers need no translation."""
        texts = {}
        for key, own in self.board.object:
            said = [getattr(words.object, key) for words in self._about]
            if key == "link":  # in which ~ is no space
                texts[key] = next(filter(None, reversed(said)), own)
            else:
                texts[key] = _latest(said) or (self._untranslated(own) if key in WORDED else own)
        return self.board.object.model_copy(update=texts)

    @cached_property
    def transcription(self) -> dict[int, str]:
        """The print's own wording, by each rule's number and in their order."""
        own = self.board.transcription
        texts = {
            number: _latest(words.transcription.get(number, "") for words in self._about)
            or self._untranslated(own.get(number, ""))
            for number in sorted(set(own).union(*(words.transcription for words in self._about)))
        }
        return {number: text for number, text in texts.items() if text}

    def details(self, track: str) -> list[Detail]:
        """`track` is the table's `track_of` the board. An area is of a scan or of the oval sheet,
        so on any other track no detail has one."""
        details = []
        for number, own in enumerate(self.board.details, 1):
            said = [words.details[number] for words in self._about if number in words.details]
            name = _latest(each.name for each in said) or self._untranslated(own.name)
            about = _latest(each.about for each in said) or self._untranslated(own.about)
            area = own.area if track in ("traced", "oval") else None
            if name or about:
                details.append(own.model_copy(update={"name": name, "about": about, "area": area}))
        return details

    def house_rule(self, name: str) -> HouseRule:
        rule = self.board.offered[name]
        title = self.display.text(f"length_{name}") if name in LENGTHS else rule.title
        about = rule.about
        for words in self._about:
            title = tied(words.house_rules.get(name, ""), NO_BREAK) or title
            about = tied(words.about.get(name, ""), NO_BREAK) or about
        return rule.model_copy(update={"title": title, "about": about})

    def _reworded(self, key: str) -> str:
        return _latest(getattr(words, key) for words in self._about)

    def _untranslated(self, text: str) -> str:
        """A shipped board is in English, which another language does without. A user's own board
        may be in any language."""
        return "" if self.board.is_shipped and self.language.split("-")[0] != "en" else text


def _latest(texts: Iterable[str]) -> str:
    return tied(next(filter(None, reversed(list(texts))), ""), NO_BREAK)
