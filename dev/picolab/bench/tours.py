"""What the bench does at a home table. Each tour begins and ends at the first question."""

from picolab.bench.session import LOADING, Session, Tour

GOOSE, MANSION, DUTCH = 1, 2, 3
_FIRST_TURN = "to throw"
_AFTER_A_GAME = "Start afresh"
_MENU, _EXPLANATION = "the menu", "the explanation"
_GAMES_IN_A_ROW = 4
_NOTICING_MS = 520  # for which a page of a card takes no press
_CARD_THROWS = (1, 2), (2, 2), (1, 4), (3, 3), (6, 1), (4, 4), (6, 4), (6, 5), (6, 6)


def set_up(session: Session, game: int, *players: int) -> None:
    session.doing("choosing a game", LOADING)
    session.press(game)
    session.doing("setup")
    session.press(*players)
    session.doing("starting a game", LOADING)
    session.go_on_until(_FIRST_TURN)


def _leave_the_game(session: Session) -> None:
    if not session.table.shows(_AFTER_A_GAME):
        session.open("the tally", "throw")
    session.doing("after a game")
    session.go_on_until(_AFTER_A_GAME)


def _start_afresh(session: Session) -> None:
    _leave_the_game(session)
    session.doing("starting afresh", LOADING)
    session.press(2)


def abandon(session: Session) -> None:
    session.open(_MENU, "menu")
    session.doing("ending a game from the menu")
    session.press(4)
    session.open("the offer of another game", 2)
    _start_afresh(session)


def resumed_game(session: Session) -> None:
    """It leads from the start to the first question, by way of the most screens open at once."""
    table = session.table
    session.doing("resuming", LOADING)
    session.press("throw")
    session.open(_MENU, "menu")
    session.open("the settings", 5)
    session.open("the self-test", 4)
    table.wait_for("One light should walk")
    session.weigh_heap()
    session.doing("the self-test")
    session.press("throw", "throw", "throw", "menu", "menu")
    session.open(_MENU, "menu")
    session.open(_EXPLANATION, 2)
    session.weigh_heap()
    session.press("menu")
    abandon(session)


def ordinary_turn(session: Session) -> None:
    """Electronic dice are random, so their tumble is timed apart from the longest plain walk."""
    table = session.table

    def dice_settled() -> bool:
        return "=" in "".join(table.screen[-1:])

    set_up(session, DUTCH, 2)
    session.doing("electronic dice")
    began = table.now
    session.press_for_light("throw")
    table.wait_until(dice_settled, "the dice to settle")
    tumble = table.now - began
    session.press("throw")
    session.open(_MENU, "menu")
    session.doing("undo")
    session.press(1)
    session.doing("a walk of 11 squares")
    session.press_for_light(6)
    table.hold(5)
    table.wait_until(dice_settled, "the dice to show")
    table.release(5)
    began = table.now
    table.wait_until(session.lit(DUTCH - 1, 1), "the walk to begin")
    session.count_frames(until=session.lit(DUTCH - 1, 11))
    table.wait_ready(0)
    session.turns.append((tumble + table.now - began, "electronic dice and a walk of 11 squares"))
    table.wait_ready()
    abandon(session)


def twelve_players(session: Session) -> None:
    """The largest board, the most seats, the longest stories and a full store of undos."""
    table = session.table
    set_up(session, MANSION, 6, 6)
    for dice in (1, 1), (2, 1), (2, 2), (3, 2), (4, 3), (4, 4), (3, 3):
        session.doing(f"12 players, throwing {dice[0]}+{dice[1]}")
        session.roll(*dice)
    session.doing("12 players, a walk")
    session.press_for_light(4)
    session.press_for_light(2)
    table.wait_until(session.lit(MANSION - 1, 1), "the walk to begin")
    session.count_frames(until=session.lit(MANSION - 1, 6))
    session.doing("12 players, a toll, a jump and a meeting")
    session.press("throw")
    session.weigh_heap()
    for item, screen in (2, _EXPLANATION), (5, "the settings"):
        session.open(_MENU, "menu")
        session.open(screen, item)
        session.doing(f"12 players, {screen}")
        session.weigh_heap()
        session.press("menu")
    session.open(_MENU, "menu")
    session.doing("12 players, the standings")
    session.press(3, "menu")
    session.open(_MENU, "menu")
    session.doing("12 players, undo")
    session.press(1)
    abandon(session)


def every_mechanism(session: Session) -> None:
    """For a table that has the board of every mechanism in the Mansion's place."""
    set_up(session, MANSION, 6, 6)
    for dice in (1, 1), (6, 3), (4, 2), (5, 1), (4, 3), (5, 4), (3, 2), (2, 2), (4, 1):
        session.doing(f"every mechanism, throwing {dice[0]}+{dice[1]}")
        for button in (*dice, "throw"):
            session.table.press(button)
        session.table.wait_ready(0)
    session.weigh_heap()
    session.open(_MENU, "menu")
    session.open(_EXPLANATION, 2)
    session.weigh_heap()


def many_cards(session: Session) -> None:
    """For a table that has `tools.made_up_cards` in the Mansion's place."""
    table = session.table
    set_up(session, MANSION, 6, 6)
    for turn, dice in enumerate(_CARD_THROWS, 1):
        session.doing(f"cards, turn {turn}")
        for button in (*dice, "throw"):
            table.press(button)
        table.wait_ready(0)
        if turn == len(_CARD_THROWS):
            session.open(_MENU, "menu")
            session.weigh_heap()
            session.press("menu")
        while not table.shows(_FIRST_TURN):
            session.doing(f"cards, a page of turn {turn}")
            table.wait(_NOTICING_MS)
            if turn == len(_CARD_THROWS):
                session.weigh_heap()
            session.press(1 if table.shows(": press 1 to") else "throw")
    session.doing("cards, the result")
    session.weigh_heap()
    session.open(_MENU, "menu")
    session.open(_EXPLANATION, 2)
    session.weigh_heap()


def a_win(session: Session) -> None:
    table = session.table
    set_up(session, GOOSE, 2)
    for dice, what in ((5, 4), "a plain turn"), ((3, 3), "the Bridge"), ((2, 1), "a swap"):
        session.doing(what)
        session.roll(*dice)
    session.doing("a win by five geese")
    session.roll(5, 4)
    table.wait_for("wins!")
    session.open(_MENU, "menu")
    session.open(_EXPLANATION, 2)
    session.press("menu")
    _start_afresh(session)


def game_after_game(session: Session) -> None:
    """The shortest game there is, over and over. The last one's lights are watched."""
    table = session.table
    set_up(session, DUTCH, 2)
    for game in range(1, _GAMES_IN_A_ROW + 1):
        session.doing(f"game {game} in a row")
        session.roll(5, 4)
        session.roll(1, 1)
        if game < _GAMES_IN_A_ROW:
            session.roll(6, 4)
        else:
            _watch_a_win(session)
        table.wait_for("wins!")
        _leave_the_game(session)
        session.doing(f"the end of game {game} in a row")
        session.heaps_between_games.append(session.weigh_heap())
        session.doing("another game", LOADING)
        session.press(1 if game < _GAMES_IN_A_ROW else 2)


def _watch_a_win(session: Session) -> None:
    table = session.table
    session.doing("the winner's lights")
    table.press(6)
    table.press(4)
    table.wait_until(lambda: sum(map(any, table.leds)) > 6, "the winner's lights")
    end = table.now + 1000
    session.count_frames(until=lambda: table.now >= end)
    session.press("throw")


HOME_TOURS: dict[str, Tour] = {
    "turn": ordinary_turn,
    "twelve": twelve_players,
    "win": a_win,
    "games": game_after_game,
}
