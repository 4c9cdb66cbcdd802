"""The pages on which the table shows each kind of text. They follow those in `gooselight.modes`."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from gooselight.rules import Board, play
from gooselight.show.card_pages import leaves_of, set_in_type
from gooselight.show.card_story import CardStory
from gooselight.show.card_texts import EXPLAIN, FIRST_ANSWER, TEXT, card_text
from gooselight.show.font import WIDTH
from gooselight.show.page import Choices, Page
from gooselight.show.result import Story
from gooselight.show.screen import Screen
from gooselight.show.story import Teller
from gooselight.show.words import Words
from hostsim.authoring.previewing.draft import drawable
from hostsim.drive.compiler import stored_runs
from hostsim.drive.font import DriveFont
from hostsim.files.board.dice import throws_from
from hostsim.files.board.model import LENGTHS, BoardFile
from hostsim.files.ladders import told_rules
from hostsim.files.table.model import TableFile
from hostsim.files.words import Texts

_T = TypeVar("_T")
_USUAL_THROW = 7


class Picture(NamedTuple):
    rows: list[bytes]  # eight of 128 columns, each byte's lowest bit at the top
    lines: list[str]  # read back from those


class _PicoWords(Words):
    """As the Pico reads them from its drive. It notes the keys that are `asked` for."""

    def __init__(self, texts: Texts) -> None:
        self._runs = stored_runs(texts)
        self.font = DriveFont(text for run in self._runs.values() for text in run)
        self.asked: set[str] = set()

    def text(self, key: str, number: int = 0) -> str:
        self.asked.add(key)
        return self.font.encode(drawable(self._runs[key][number], self.font))


class Screens:
    """Red is always the one to play, against Blue."""

    def __init__(self, board: BoardFile, table: TableFile, texts: Texts) -> None:
        self.board, self.words = board, _PicoWords(texts)
        self.font = self.words.font
        self._is_exhibit = table.mode == "exhibit"
        self._has_numbers = bool(table.pins.dice)
        self._game = Board(told_rules(board, table))
        self._teller = Teller(self.words, self._game)

    def rows(self, page: Page) -> list[bytes]:
        screen = Screen(self.font.on_pico, b"")
        list(screen.show(page))
        return [row[:WIDTH].ljust(WIDTH, b"\0") for row in screen.rows]

    def picture(self, page: Page) -> Picture:
        return Picture(rows := self.rows(page), self.font.read(rows))

    def shows(self, page: Page, text: str) -> bool:
        """Whether all the ink of `text` is in the page's body."""
        ink = self.font.on_pico.image(text).replace(b"\0", b"")
        return ink in b"".join(self.rows(page)[2:]).replace(b"\0", b"")

    def alone(self, headline: str, sentence: str = "") -> Page:
        return Page(headline, [sentence] if sentence else [], self._whose_turn(0))

    def welcome(self) -> Page:
        words, stake = self.words, self._game.stake
        how = "begin_dice" if self._has_numbers and not self._is_exhibit else "begin_throw"
        sentences = [words.say("staked", n=stake)] * bool(stake)
        sentences += [words.text("begin"), words.text(how)]
        return Page(words.text("titles"), sentences, self._whose_turn(0))

    def landing(self, square: int) -> Page | None:
        """None if no throw leads there, or if the board's mistakes are in the way."""
        game = self._game
        origins = range(max(game.first_square, square - 2 * self.board.most_sides), square)
        for origin in sorted(origins, key=lambda each: abs(square - each - _USUAL_THROW)):
            for dice, _ in throws_from(game, origin):
                if origin + sum(dice) == square:
                    with suppress(LookupError):
                        if page := self._turn(origin, list(dice), square):
                            return page
        return None

    def _turn(self, origin: int, dice: list[int], square: int) -> Page | None:
        game = self._game
        before = game.start(2)
        before.squares[0] = origin
        after, happened = play(game, before, dice)
        if has_card := bool(after.drawing):
            after, happened = play(game, before, dice, (after.drawing[0], 0))
        story = (CardStory if has_card else Story)(self._teller, before, after, happened)
        if story.named_square() != square:
            return None
        said = [each for each in story.sentences(dice, self._is_exhibit) if each[1]]
        foot = self.words.text("foot_over") if after.over else self._whose_turn(after.seat)
        return Page(story.headline(), [text for _, text in said], foot, ranks=[n for n, _ in said])

    def turns(self) -> Iterator[Page]:
        """One that ends on each square that acts."""
        return filter(None, map(self.landing, sorted(self.board.by_square)))

    def menu(self, headline: str, entries: list[tuple[str, str]], marked: int) -> Page:
        text, numbered = self.words.text, self._has_numbers
        choices = Choices(entries, marked, text("mark"), numbered)
        return Page(headline, [], text("foot_pick" if numbered else "foot_hold"), choices=choices)

    def house_rules(self) -> Page:
        text = self.words.text
        places = [n for n, name in enumerate(self.board.offered) if name not in LENGTHS]
        entries = [(text("house_rules", place), text("off")) for place in places]
        return self.menu(text("rules_title"), [*entries, (text("done"), "")], len(entries))

    def card(self, card: int, part: int, deck: str) -> list[Page]:
        """Those on which that part of it is read. `card` is the rules core's number."""
        words, game, outcomes = self.words, self._game, self._game.cards[card]
        answers = [card_text(words, game, card, FIRST_ANSWER + n) for n in range(len(outcomes))]
        if part == EXPLAIN:
            rights = (text for text, each in zip(answers, outcomes, strict=True) if "right" in each)
            said = [words.say("right_answer", name=text) for text in rights]
            headline = words.text("right_headline") if said else deck
            leaves = list(
                self._leaves(headline, [*said, card_text(words, game, card, EXPLAIN)], [])
            )
            return [page for page, _ in leaves] or [Page(headline)]
        question = card_text(words, game, card)
        leaves = list(self._leaves(deck, [question], [*filter(None, answers)]))
        if not any(answers):
            last = leaves[-1][0]
            last.foot, last.folio = words.say("foot_card", who=self._teller.who(0)), ""
        if part == TEXT:
            return [page for page, _ in leaves if page.sentences]
        return [page for page, shown in leaves if part - FIRST_ANSWER in shown]

    def _leaves(
        self, head: str, texts: list[str], answers: list[str]
    ) -> Iterator[tuple[Page, list[int]]]:
        words, font, who = self.words, self.font.on_pico, self._teller.who(0)
        entries, numbered = [(answer, "") for answer in answers], self._has_numbers
        leaves = _result(leaves_of(font, texts, entries))
        for number, (sentences, shown) in enumerate(leaves, 1):
            foot = words.text("foot_more" if number < len(leaves) else "foot_on")
            page = Page(head if sentences else who, sentences, foot)
            page.folio = f"{number}/{len(leaves)}" if leaves[1:] else ""
            if shown:
                marked = None if numbered else shown[0]
                page.choices = Choices(entries, marked, words.text("mark"), numbered)
            if shown and number == len(leaves):
                key = "foot_answer" if numbered else "foot_hold"
                page.foot, page.folio = words.say(key, who=who, last=len(answers)), ""
            list(set_in_type(font, page, shown))
            yield page, shown

    def _whose_turn(self, seat: int) -> str:
        return self.words.say("foot_next", who=self._teller.who(seat))


def _result(steps: Generator[None, None, _T]) -> _T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: _T = stop.value
            return result
