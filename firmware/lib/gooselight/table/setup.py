"""The questions before a game: which, how many players, and how long."""

from __future__ import annotations

from gooselight.hardware.buttons import MENU, THROW
from gooselight.show import scenes, sounds
from gooselight.table.choose import BACK, choose
from gooselight.table.settings import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from gooselight.table.table import Table

MOST_PLAYERS = 12
LENGTHS = ("bounce", "quick")


class Setup:
    """Each question returns whether to go on. What the table file fixes is not asked."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.players: int = table.config["players"] or 2
        self.board = 0
        self.rules: list[str] = table.config["boards"][0]["rules"][:]

    @property
    def questions(self) -> list[Callable[[], Generator[None, None, bool]]]:
        config = self.table.config
        questions = [self.ask_game] * (len(config["boards"]) > 1)
        questions += [self.ask_players] * (not config["players"])
        return questions + [self.ask_length] if questions else []

    def ask(self) -> Generator[None, None, None]:
        questions, step = self.questions, 0
        while step < len(questions):
            self.show_seats()
            if (yield from questions[step]()):
                step += 1
            elif step:
                step -= 1
            else:
                yield from settings(self.table)

    def show_seats(self) -> None:
        self.table.show(scenes.line_up(max(self.players, 2), len(self.table.lights.first_leds)))

    def ask_game(self) -> Generator[None, None, bool]:
        table, boards = self.table, self.table.config["boards"]
        titles = [(table.words.text("titles", number), "") for number in range(len(boards))]
        number = yield from choose(table, table.words.text("which_game"), titles, self.board)
        if number not in (BACK, self.board):
            self.board, self.rules = number, boards[number]["rules"][:]
            table.load_board(number, self.rules)
        return number != BACK

    def ask_players(self) -> Generator[None, None, bool]:
        table, words = self.table, self.table.words
        if not table.buttons.fitted(1):
            counts = [(self.company(count + 1), "") for count in range(MOST_PLAYERS)]
            index = yield from choose(table, words.text("how_many"), counts, self.players - 1)
            self.players = self.players if index == BACK else index + 1
            return index != BACK
        after_a_six = False
        while True:
            hint = words.text("players_alone" if self.players == 1 else "players_many")
            body = (words.text("players_ask"), hint)
            yield from table.screen.page(self.company(self.players), body, words.text("foot_on"))
            key = yield from table.ask()
            table.play(sounds.CLICK)
            if key in (THROW, MENU):
                return key == THROW
            self.players = 6 + key if after_a_six else key
            after_a_six = self.players == 6
            self.show_seats()

    def company(self, players: int) -> str:
        return self.table.words.say("players_one" if players == 1 else "players", n=players)

    def ask_length(self) -> Generator[None, None, bool]:
        table, words = self.table, self.table.words
        offered = table.config["boards"][self.board]["offered"]
        lengths = [""] + [name for name in offered if name in LENGTHS]
        while offered:
            marked = ([n for n, name in enumerate(lengths) if name in self.rules] + [0])[0]
            choices = [
                (words.text("length_" + (name or "printed")), self.usual_time(number))
                for number, name in enumerate(lengths)
            ]
            if len(offered) >= len(lengths):
                choices.append((words.text("more_rules"), ""))
            index = yield from choose(table, words.text("how_long"), choices, marked)
            if index == BACK:
                return False
            if index < len(lengths):
                self.rules = [name for name in self.rules if name not in LENGTHS]
                self.rules += [lengths[index]] if index else []
                break
            yield from self.ask_house_rules(offered)
        return True

    def usual_time(self, length: int) -> str:
        minutes = self.table.minutes[length * MOST_PLAYERS + self.players - 1]
        return self.table.words.say("minutes", n=minutes) if minutes else ""

    def ask_house_rules(self, offered: list[str]) -> Generator[None, None, None]:
        words = self.table.words
        names = [name for name in offered if name not in LENGTHS]
        while True:
            choices = [
                (
                    words.text("house_rules", offered.index(name)),
                    words.text("on" if name in self.rules else "off"),
                )
                for name in names
            ] + [(words.text("done"), "")]
            index = yield from choose(self.table, words.text("rules_title"), choices, len(names))
            if index in (BACK, len(names)):
                return
            if names[index] in self.rules:
                self.rules.remove(names[index])
            else:
                self.rules.append(names[index])
