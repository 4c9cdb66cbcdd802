"""The window's own words: the page on the display and the game so far, with the typed names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from gooselight.rules import Board, play
from gooselight.show.page import Page
from gooselight.show.result import Story
from gooselight.show.story import ASIDE, LESSON, MARKERS, PASSES, Teller
from hostsim._simulation import Simulation
from hostsim.drive.font import plain
from hostsim.files.words import Phrase, Texts
from hostsim.front._chronicle import Chronicle, Throw
from hostsim.front._prose import badge, first_badges_only


@dataclass(frozen=True)
class Card:
    """What the window sets in large type."""

    headline: str = ""
    sentences: tuple[str, ...] = ()
    aside: str = ""  # a square's story
    columns: tuple[tuple[str, ...], ...] = ()
    choices: tuple[tuple[str, str], ...] = ()
    marked: int | None = None
    numbered: bool = False
    dice: tuple[int, ...] = ()
    foot: str = ""
    awaits_throw: bool = False  # so a click on the foot presses it


class _NamingTeller(Teller):
    def __init__(
        self, texts: Texts, board: Board, jester: int | None, names: Mapping[int, str]
    ) -> None:
        super().__init__(texts, board, jester)
        self._names = names

    def name(self, seat: int) -> str:
        if seat != self.jester and self._names.get(seat):
            return self._names[seat]
        return re.sub(rf"\s{seat + 1}$", "", super().who(seat))

    def who(self, seat: int) -> str:
        return f"{badge(seat)}\u00a0{self.name(seat)}"


class Narrator:
    """Call `follow` in each frame, and then read `card`, `history` and `seats`."""

    def __init__(self, simulator: Simulation, names: Mapping[int, str]) -> None:
        self._simulator = simulator
        self._names = names
        self._chronicle = Chronicle()
        self._texts: dict[tuple[int, int], Texts] = {}
        self._voice: object = None
        self._page: object = None
        self._told: list[tuple[Throw, str]] = []
        self.card = Card()
        self.history: tuple[str, ...] = ()  # a paragraph for each throw, the oldest first
        self.seats: tuple[str, ...] = ()  # their names

    def follow(self) -> None:
        simulator = self._simulator
        status = simulator.status
        if not status or not status.page:
            self.card, self._page = Card(), None
            return
        if status.settled:
            self._chronicle.follow(status.match, tuple(status.house_rules))
        edition = max(0, status.board_number), simulator.language
        voice = edition, self._chronicle.match, dict(self._names)
        if voice != self._voice:
            self._voice, self._page, self._told = voice, None, []
            self._choose_words(edition)
        self._bring_history_up_to_date()
        page = status.page
        shown = page, page.headline, page.foot, page.dice
        if shown != self._page:
            self._page = shown
            self.card = self._card(page)

    def _choose_words(self, edition: tuple[int, int]) -> None:
        simulator, match = self._simulator, self._chronicle.match
        found = simulator.drive.contents
        if edition not in self._texts:
            language = found.languages[edition[1]]
            names = [Phrase(name, "players", "") for name in found.table.names]
            self._texts[edition] = Texts(
                simulator.board, language, found.word_files, found.boards, found.languages, names
            )
        texts = self._texts[edition]
        board = simulator.board.rules(simulator.house_rules)
        self._boards: dict[tuple[str, ...], Board] = {}
        jester = match.jester if match else None
        self._teller = _NamingTeller(texts, board, jester, self._names)
        self._tables_teller = Teller(texts, board, jester)
        seats = range(len(match.position.squares) if match else 0)
        self.seats = tuple(self._teller.name(seat) for seat in seats)

    def _bring_history_up_to_date(self) -> None:
        throws, told = self._chronicle.throws, self._told
        while told and (len(told) > len(throws) or told[-1][0] is not throws[len(told) - 1]):
            told.pop()
        for throw in throws[len(told) :]:
            sentences = [text for rank, text in self._tell(throw) if rank not in (LESSON, ASIDE)]
            told.append((throw, first_badges_only(" ".join(sentences))))
        self.history = tuple(paragraph for _, paragraph in told)

    def _story(self, teller: Teller, throw: Throw) -> Story:
        """By the rules of its time: a game can be given the short finish midway."""
        if throw.house_rules not in self._boards:
            self._boards[throw.house_rules] = self._simulator.board.rules(throw.house_rules)
        teller.board = self._boards[throw.house_rules]
        return Story(teller, throw.before, *play(teller.board, throw.before, throw.dice))

    def _tell(self, throw: Throw) -> list[tuple[int, str]]:
        story = self._story(self._teller, throw)
        told = [each for each in story.sentences(throw.dice, False) if each[0] != MARKERS]
        sequel = next(n for n, (rank, _) in enumerate(told) if rank == PASSES)
        told[sequel:sequel] = self._moves(story)
        return [(rank, sentence) for rank, sentence in told if sentence]

    def _moves(self, story: Story) -> list[tuple[int, str]]:
        """Where the markers have gone, in place of the display's request to move them."""
        teller, before, after = self._teller, story.before.squares, story.after.squares
        seats = sorted(range(len(after)), key=lambda seat: seat != story.mover)
        moves = [
            teller.say("told_jump", who=teller.who(seat), to=teller.to(after[seat]))
            for seat in seats
            if before[seat] != after[seat]
        ] or [teller.say("stays", who=teller.who(story.mover))]
        return [(MARKERS, move) for move in moves]

    def _card(self, page: Page) -> Card:
        foot = self._reworded(f"{page.foot}   {page.folio}".strip())
        throws = self._chronicle.throws
        is_prose = page.sentences and not (page.choices or page.columns)
        last = self._story(self._tables_teller, throws[-1]) if throws else None
        if is_prose and last and self._says(page.headline, last.headline()):
            told = self._tell(throws[-1])
            return Card(
                self._story(self._teller, throws[-1]).headline(),
                tuple(text for rank, text in told if rank != LESSON),
                aside=" ".join(text for rank, text in told if rank == LESSON),
                foot=foot,
                awaits_throw=True,
            )
        say = self._teller.say
        undone = self._says(page.headline, say("undone"))
        sentences = [
            self._reworded(sentence)
            for rank, sentence in zip(page.ranks, page.sentences, strict=True)
            if not (undone and rank == MARKERS) and not self._says(sentence, say("begin"))
        ]
        menu = page.choices
        return Card(
            self._reworded(page.headline),
            tuple(filter(None, sentences)),
            columns=tuple(tuple(map(self._reworded, row)) for row in page.columns),
            choices=tuple(
                (self._reworded(label), self._reworded(value))
                for label, value in (menu.entries if menu else ())
            ),
            marked=menu.marked if menu else None,
            numbered=bool(menu and menu.numbered),
            dice=tuple(page.dice.faces) if page.dice else (),
            foot=foot,
            awaits_throw=not (menu or page.dice),
        )

    def _says(self, on_pico: str, text: str) -> bool:
        return self._simulator.font.decode(on_pico) == plain(text)

    def _reworded(self, on_pico: str) -> str:
        """A text of the display's, with each player called as the window calls them."""
        text = self._simulator.font.decode(on_pico)
        seats = {plain(self._tables_teller.who(seat)): seat for seat in range(len(self.seats))}
        if seats:
            players = rf"(?<!\w)(?:{'|'.join(map(re.escape, seats))})(?!\w)"
            text = re.sub(players, lambda found: self._teller.who(seats[found[0]]), text)
        return text.replace("'", "’")
