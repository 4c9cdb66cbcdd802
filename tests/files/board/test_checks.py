import re
from random import Random

import pytest

from gooselight.rules import play
from gooselight.rules.position import Position
from hostsim.errors import BadInput, collect_doubts
from hostsim.files.board import load_board
from hostsim.files.board.deadlocks import throws_to_deadlock
from hostsim.files.board.dice import throws_from
from hostsim.files.board.endings import why_endless
from hostsim.files.board.model import BoardFile, SquareEntry
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs/reference/boards.md").read_text(encoding="utf-8")


@pytest.fixture
def save(tmp_path):
    def save(keys="", square="", last=30):
        lines = ["format = 1", 'title = "Race"', f"last = {last}", *keys.split("; ")]
        path = tmp_path / "race.toml"
        path.write_text("\n".join([*lines, f"squares = [{square}]"]), encoding="utf-8")
        return path

    return save


def doubts_about(path):
    with collect_doubts(lambda _: None) as doubts:
        load_board(path)
    return doubts


@pytest.mark.parametrize(
    ("keys", "square", "message"),
    [
        ("start = 1", "{at = 0, needs = 6}", "at: square 0 is off the board, since start = 1"),
        ("start = 1", "{at = 5, go = 0}", "go: .* Make it end on 1 to 30"),
        ("start = 1", "{at = 5, forward = -5}", "forward: .* Make it end on 1 to 30"),
        ("start = 1", "{at = 5, leads = {2 = 0}}", "leads: 2 leads to 0.* Use 1 to 30"),
        ("start = 1", "{at = 1, pay = 1}", "at: square 1 is the start.* only dice, needs or leads"),
        ("start = 1", "{at = 5, restart = true}", "restart: .* go = 1"),
        ("start = 1; openings = [{dice = [1, 2], go = 1}]", "", "go: 1 is the start. Use 2 to"),
        ("", '{at = 0, meeting = "swap"}', "meeting: the start .* meet_at_start"),
        ("", "{at = 30, dice = [6]}", "at: the last square wins"),
        ("", "{at = 5, needs = 1}", "needs: 1 cannot be thrown .* 2 to 12"),
        ("", "{at = 5, dice = [4], leads = {5 = 9}}", "leads: 5 cannot be thrown .* 1 to 4"),
        ("", "{at = 5, needs = 6, leads = {5 = 9}}", "leads: 5 moves nobody.* Add it to needs"),
        ("", "{at = 5, leads = {six = 9}}", "leads: 'six' is not a total"),
        ("", "{at = 5, leads = [6, 9]}", "leads: is .* Give each total its square"),
        ("", "{at = 5, leads = {6 = 9, 06 = 8}}", "leads: gives a total twice"),
        ("", "{at = 5, dice = [6, 13]}", "dice: two dice may have at most 12 sides"),
        ("throw_again_on = 13", "", "throw_again_on: 13 cannot be thrown. Use 2 to 12"),
        ('dice = 6; throw_again_on = "double"', "", "throw_again_on: one die is never a double"),
        ('throw_again_on = "pair"', "", "throw_again_on: is 'pair'. Write \"double\", or"),
        ("throw_again_on = true", "", 'throw_again_on: is True. Write "double", or'),
        ("throw_again_on = []", "", 'throw_again_on: is ... Write "double", or'),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, dice = [6]}", "the start's own dice"),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, needs = 6}", "3 is not in the start's"),
        ("", "{at = 5, out = true, go = 9}", "out and go exclude each other"),
        ("", "{at = 5, out = true, offence = true}", "offence: a player who is out meets nobody"),
        ("", "{at = 5, throw_again = true, wait = 1}", "throw_again and wait exclude each other"),
        ('meeting = "swap"', '{at = 5, throw_again = true, hold = "displaced"}', "and hold excl"),
        ('meeting = "relieve"; mover_pays = 1', "", "mover_pays: nobody pays"),
        ('meeting = "swap"', '{at = 5, hold = "displaced", meeting = "return"}', "ever displaced"),
        ("", '{at = 5, hold = "alone", meeting = "swap"}', "meeting: .* always shared"),
        ("", "{at = 5, back = 3}", "back: is 3. .* forward = -3"),
        (
            'house_rules = [{name = "slow", waits = {at = 0, wait = 1}}]',
            "{at = 0, needs = 6}",
            "nobody can wait on square 0",
        ),
        ("dice = [2]", "{at = [8, 9], out = true}", "cannot be reached: nobody gets past 7"),
        ('finish = "stay"; dice = 6', "{at = 28, needs = 6}", "square 28 .* dice, needs or leads"),
        (
            "",
            "{at = 5, dice = [2]}, {at = [6, 7], go = 5, throw_again = true}",
            "square 5 could throw again for ever",
        ),
        (
            "dice = [2]; openings = [{dice = 1, go = 9, first = true}]",
            "{at = [1, 2], go = 0}",
            "square 0 could be left throwing for ever",
        ),
        (
            'finish = "stay"; dice = 6; meeting = "relieve"',
            "{at = 28, wait = 1, restart = true, needs = 6}",
            "square 28 could be left throwing for ever",
        ),
    ],
)
def test_keys_that_contradict_each_other_get_one_message(save, keys, square, message):
    with pytest.raises(BadInput, match=message) as refusal:
        load_board(save(keys, square))
    assert len(str(refusal.value).splitlines()) == 1


@pytest.mark.parametrize(
    ("keys", "square", "message"),
    [
        ("dice = 2", "", r"dice: 2 means one die .* \[6, 6\]"),
        ("", "{at = 5, back = 1}", "back: 1 is read as true.* forward = -1"),
        ("counters = 4", "", "counters: no counter can ever move"),
        ("", "{at = 5, receive = 1}", "receive: the pool is always empty"),
        ("dice = [2]; throw_again_on = [1, 2]", "", "every throw earns another"),
        ("dice = [2]", "{at = 5, needs = [1, 2]}", "needs: lists every total"),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, leads = {3 = 8}}", "3 is an opening"),
        ("", "{at = 5, go = 9, needs = 6}", "needs: never acts on square 5, since go"),
        ('meeting = "swap"', '{at = 5, hold = "displaced", needs = 6}', "moved away before"),
        (
            'meeting = "swap"; meet_at_start = true; house_rules = {name = "a", meeting = "share"}',
            "",
            "with a, meet_at_start still returns",
        ),
        ("", "{at = 5, offence = true}", "offence: no meeting"),
        ('house_rules = [{name = "dear", mover_pays = 1}]', "", "no meeting costs anything"),
        (
            'meeting = "swap"; house_rules = [{name = "kind", meeting = "return"}]',
            '{at = 5, hold = "displaced"}',
            "with kind, nobody held on square 5 is ever freed",
        ),
    ],
)
def test_a_key_that_can_never_act_loads_with_a_warning(save, keys, square, message):
    (doubt,) = doubts_about(save(keys, square))
    assert re.search(message, doubt)


@pytest.mark.parametrize(
    ("keys", "square"),
    [
        ("mover_pays = 1", '{at = 5, meeting = "restart"}'),
        ("", "{at = 5, again = true, pay = 1}"),
        ("", "{at = 5, go = 9, needs = 6}, {at = 7, go = 5}"),
        ('dice = 6; throw_again_on = " Double"', "{at = 5, dice = [6, 6]}"),
        ("", "{at = 5, dice = [2]}, {at = [6, 7], out = true}"),
        ("", '{at = 5, hold = "alone", throw_again = true}'),
    ],
)
def test_keys_that_can_act_together_raise_no_doubt(save, keys, square):
    assert doubts_about(save(keys, square)) == []


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ('meeting = "swap"', "meeting: two seats"),
        (
            'meeting = "return"; house_rules = [{name = "rough", meeting = "swap"}]',
            "house_rules: with rough, two seats",
        ),
    ],
)
def test_check_shows_how_two_seats_could_swap_for_ever(command, save, keys, warning):
    path = save(f"{keys}; meet_at_start = true", last=20)
    result = command("check", path)
    assert (result.status, "a doubtful board, with 1 warning" in result.out) == (0, True)
    assert warning in result.err
    board = load_board(path).rules(["rough"] if "rough" in keys else [])
    position = board.start(2)
    for throw in re.search(r"throws ([\d+ ]+)", result.err)[1].split():
        position, _ = play(board, position, [int(face) for face in throw.split("+")])
    assert position.key() in doomed_positions(board)


def doomed_positions(board):
    """By brute force: every position of two seats that can be reached, and cannot end."""
    onwards, frontier = {}, [board.start(2).key()]
    while frontier:
        if (key := frontier.pop()) not in onwards:
            throws = throws_from(board, key[0][0])
            ends = [play(board, Position.from_key(key), faces)[0] for faces, _ in throws]
            onwards[key] = {None if end.over else end.key() for end in ends}
            frontier += onwards[key] - {None}
    doomed = set(onwards)
    while saved := {key for key in doomed if onwards[key] - doomed}:
        doomed -= saved
    return doomed


def random_board(random):
    last = random.randint(4, 8)
    effects = [
        {"go": random.randint(0, last)},
        {"go": 0, "wait": 1},
        {"wait": 2, "restart": True},
        {"wait": 1, "restart": True, "offence": True},
        {"hold": "alone"},
        {"hold": "displaced", "meeting": random.choice(["swap", "restart", "relieve"])},
        {"out": True},
        {"throw_again": True},
        {"needs": [2]},
        {"back": True},
    ]
    squares = [{"at": at, **random.choice(effects)} for at in random.sample(range(1, last), 3)]
    file = BoardFile(
        format=1,
        title="Race",
        last=last,
        dice=random.choice([[2], [3], [2, 2]]),
        finish=random.choice(["restart", "bounce", "stay"]),
        meeting=random.choice(["swap", "return", "restart", "relieve"]),
        meet_at_start=random.random() < 0.5,
        throw_again_on=random.choice([None, None, [2]]),
        squares=squares,
    )
    return file.rules()


def test_the_quick_search_of_two_seats_agrees_with_brute_force():
    random = Random(0)
    boards = [board for _ in range(200) if not why_endless(board := random_board(random))]
    endless = [bool(doomed_positions(board)) for board in boards]
    assert [throws_to_deadlock(board) is not None for board in boards] == endless
    assert 0 < sum(endless) < len(boards)


def test_check_finds_a_key_on_a_square_that_no_throw_reaches(command, save):
    path = save('finish = "reach"; lengths = []', "{at = [1, 2], needs = 6}")
    (warning,) = command("check", path).err.splitlines()
    assert "squares[1].needs: no throw ever ends on square 1." in warning


def test_check_tells_the_rarer_keys(command, save):
    path = save("start = 1; stake = 2; throw_again_on = 6", "{at = [5, 9], out = true}")
    summary = "Also: starts on 1; a stake of 2; throws again on 6; out on 5 9."
    assert summary in command("check", path).out


def test_the_manual_gives_every_key():
    fields = BoardFile.model_fields | SquareEntry.model_fields
    keys = [field.alias or name for name, field in fields.items()]
    assert [key for key in keys if not re.search(rf"`\[*{key}\b", MANUAL)] == []


@pytest.mark.slow
def test_every_printed_rule_in_the_manual_makes_a_sound_board(save):
    section = MANUAL.split("\n## From a printed rule to its key")[1].split("\n##")[0]
    rows = re.findall(r'^\| ".*" \|(.*)\|(.*)\|$', section, re.MULTILINE)
    assert len(rows) == section.count('\n| "') > 20
    for of_board, of_square in rows:
        keys, square = re.findall("`(.*?)`", of_board), re.findall("`(.*?)`", of_square)
        path = save("; ".join(keys), f"{{{', '.join(square)}}}" if square else "", last=63)
        assert doubts_about(path) == []
