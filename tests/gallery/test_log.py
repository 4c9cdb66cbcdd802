"""The log of games, given sightings and a clock. A position here is just a number."""

import csv
import errno
import os
import shutil
import time
from dataclasses import replace
from datetime import datetime

import pytest

from hostsim.gallery import _log as log_module
from hostsim.gallery import _log_file
from hostsim.gallery._games import COLUMNS, Sighting
from hostsim.gallery._log import GameLog
from tests.support.paths import RELEASE_2

NOON = datetime(2031, 5, 17, 12, 0).timestamp()
HEADER = ",".join(COLUMNS)


class Desk:
    def __init__(self, path):
        self.path, self.now, self.told = path, NOON, []
        self.start()

    def start(self):
        self.log = GameLog(self.path, self.told.append, lambda: self.now)
        self.log.flush()

    def restart(self):
        self.log.close()
        self.start()

    def show(self, seen):
        self.seen = seen
        self.log.see(seen)
        self.log.flush()

    def begin(self, number=1, title="Goose", players=2):
        self.show(Sighting(number, title, players, "en", 0, None, (), True, False, ""))

    def throw(self, after_s=30, **changes):
        self.now += after_s
        at = self.seen.position
        thrown = replace(self.seen, before=at, position=at + 1, dice=(1, 2), unplayed=False)
        self.show(replace(thrown, **changes))

    def win(self, winner="Red"):
        self.throw(over=True, winner=winner)

    def undo(self):
        at = self.seen.position
        self.show(replace(self.seen, position=at - 1, before=at - 2, over=False, winner=""))

    def lose_the_table(self):
        self.log.lose_sight()
        self.log.flush()

    def play(self, *winners):
        for winner in winners:
            self.begin(int(self.now))
            self.throw()
            self.win(winner)

    def column(self, name, delimiter=",", encoding="utf-8-sig"):
        with self.path.open(encoding=encoding, newline="") as file:
            return [row[name] for row in csv.DictReader(file, delimiter=delimiter)]

    def edit(self, change, delimiter=",", encoding="utf-8"):
        with self.path.open(encoding="utf-8-sig", newline="") as file:
            rows = change(list(csv.reader(file)))
        with self.path.open("w", encoding=encoding, errors="replace", newline="") as file:
            csv.writer(file, delimiter=delimiter).writerows(rows)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    desk = Desk(tmp_path / "games.csv")
    yield desk
    desk.log.close()


def test_a_won_game_has_its_row_at_once_dated_by_its_first_throw(desk):
    desk.begin()
    desk.throw(after_s=3600)
    desk.throw(language="fr")
    desk.throw(after_s=900)  # a long pause counts as two minutes
    assert desk.column("ending") == []
    desk.throw(over=True, winner="Zoé", language="en", dice=(6, 6))
    row = "2031-05-17 13:00:00,Goose,en,2,3.0,4,won,Zoé"
    assert desk.path.read_bytes() == f"\ufeff{HEADER}\r\n{row}\r\n".encode()


def test_the_language_is_that_of_most_throws(desk):
    desk.begin()
    for language in "en", "fr", "fr", "fr", "en":
        desk.throw(language=language)
    desk.show(None)
    assert desk.column("language") == ["fr"]


def test_each_ending(desk):
    desk.begin(1)
    desk.throw(over=True)
    desk.begin(2)
    desk.throw()
    desk.show(None)
    desk.begin(3)
    desk.throw()
    desk.begin(4)
    desk.throw()
    desk.lose_the_table()
    desk.show(None)
    assert desk.column("ending") == ["nobody won", "abandoned", "abandoned", "not seen"]


def test_a_game_of_no_throws_has_no_row(desk):
    desk.begin(1)
    desk.restart()
    assert desk.column("ending") == []
    desk.show(desk.seen)
    desk.lose_the_table()
    desk.show(desk.seen)
    desk.show(None)
    assert desk.column("ending") == []


@pytest.mark.parametrize("mishap", [Desk.lose_the_table, Desk.restart])
def test_a_game_that_was_lost_sight_of_before_its_first_throw_has_a_row(desk, mishap):
    desk.begin()
    mishap(desk)
    desk.show(None)
    assert (desk.column("ending"), desk.column("throws")) == (["not seen"], [""])


def test_a_game_that_is_first_seen_at_its_win_has_one_row(desk):
    for _ in range(2):
        desk.show(Sighting(1, "Goose", 2, "en", 7, 6, (1, 2), False, True, "Red"))
        desk.restart()
    assert [desk.column(name) for name in ("winner", "throws", "minutes")] == [["Red"], [""], [""]]


def test_an_undone_win_is_one_row(desk):
    desk.begin()
    desk.throw()
    desk.win("Red")
    desk.undo()
    assert desk.column("winner") == []
    desk.throw(dice=(1, 1))
    desk.win("Blue")
    desk.show(None)
    assert (desk.column("winner"), desk.column("throws")) == (["Blue"], ["3"])


@pytest.mark.parametrize("mishap", [Desk.lose_the_table, Desk.restart])
def test_a_game_that_goes_on_after_a_mishap_is_one_row(desk, mishap):
    desk.begin()
    desk.throw()
    mishap(desk)
    assert desk.column("ending") == ["not seen"]
    desk.show(desk.seen)
    desk.win()
    mishap(desk)
    desk.show(desk.seen)
    desk.show(None)
    assert (desk.column("ending"), desk.column("throws")) == (["won"], ["2"])
    assert desk.path.read_text(encoding="utf-8").count(HEADER) == 1


def test_a_number_that_comes_again_after_the_counts_are_cleared_is_another_game(desk):
    for _ in range(2):
        desk.begin(1)
        for _ in range(6):
            desk.throw()
        desk.restart()
        desk.show(replace(desk.seen, number=0))
        desk.win()
    assert desk.column("throws") == ["7", "7"]


def test_a_power_cut_at_any_point_of_a_line_loses_no_game(desk):
    desk.play("Red")
    desk.begin(2)
    desk.throw()
    record, in_hand = desk.log.record.path, desk.log.record.path.with_suffix(".playing")
    start = record.stat().st_size
    desk.win("Blue")
    whole, game = record.read_bytes(), in_hand.read_bytes()
    for cut in start, start + 40, len(whole) - 1:
        desk.log.close()
        record.write_bytes(whole[:cut])
        in_hand.write_bytes(game)
        desk.start()
        desk.show(None)
        desk.play("Green")
        desk.path.unlink()
        desk.restart()
        assert desk.column("winner") == ["Red", "Blue", "Green"]
        assert record.read_bytes().startswith(whole[:cut])
        desk.log.close()
        desk.path.unlink()
        desk.start()


def test_a_power_cut_in_a_game_leaves_it_a_row(desk):
    desk.begin()
    desk.throw()
    desk.log._claim.release()
    desk.start()
    assert (desk.column("ending"), desk.column("throws")) == (["not seen"], ["1"])


def test_throws_are_left_blank_if_any_were_missed(desk):
    desk.show(Sighting(1, "Goose", 2, "en", 7, 6, (1, 2), False, False, ""))
    desk.win()
    desk.begin(2)
    desk.throw(position=9, before=8)
    desk.win()
    assert desk.column("throws") == ["", ""]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\t@SUM(A1)", "'\t@SUM(A1)"),
        ("＋1", "'＋1"),
        ("3/4", "'3/4"),
        ('Say "when",\nplease', 'Say "when",\nplease'),
        ("\x1b-Ζωή\0", "'-Ζωή"),
    ],
)
def test_titles_and_names_stay_text(desk, text, cell):
    desk.begin(title=text)
    desk.win(text)
    assert desk.column("game") == desk.column("winner") == [cell]


@pytest.mark.parametrize(
    "content", [b"name,age\r\nAda,36\r\n", b"PK\3\4\0\xff", b"x" * 200_000], ids=len
)
def test_another_file_is_left_untouched_and_the_log_goes_beside_it(desk, tmp_path, content):
    desk.play("Red")
    desk.path.write_bytes(content)
    desk.restart()
    desk.play("Blue")
    assert desk.path.read_bytes() == content and "games-spare.csv" in desk.told[0]
    desk.path = tmp_path / "games-spare.csv"
    assert desk.column("winner") == ["Red", "Blue"]


def test_a_second_screen_gets_a_log_of_its_own(desk, tmp_path):
    second = Desk(desk.path)
    second.play("Blue")
    second.log.close()
    second.path = tmp_path / "games-2.csv"
    assert (desk.column("winner"), second.column("winner")) == ([], ["Blue"])
    assert "games-2.csv" in second.told[0]


def dated(form):
    def change(rows):
        return rows[:1] + [[form(datetime.fromisoformat(row[0])), *row[1:]] for row in rows[1:]]

    return change


EDITS = {
    "as it is": lambda rows: rows,
    "day first": dated(lambda at: f"{at:%d/%m/%y %H:%M}"),
    "month first": dated(lambda at: f"{at:%m/%d/%Y %I:%M %p}"),
    "no time": dated(lambda at: f"{at:%d %B}"),
    "serial dates": dated(lambda at: f"{at.timestamp() / 86400 + 25569:.5f}"),
    "decimal commas": lambda rows: [[cell.replace(".", ",") for cell in row] for row in rows],
    "sorted": lambda rows: rows[:1] + rows[:0:-1],
    "columns moved": lambda rows: [row[::-1] for row in rows],
    "no dates": lambda rows: [row[1:] for row in rows],
    "no endings": lambda rows: [row[:6] for row in rows],
    "a row less": lambda rows: rows[:1] + rows[2:],
    "no header": lambda rows: rows[1:],
    "emptied": lambda rows: [],
}


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "cp1252"), ("\t", "utf-16")])
@pytest.mark.parametrize("edit", EDITS)
def test_each_game_is_there_once_after_a_save_in_an_interrupted_game(
    desk, edit, delimiter, encoding
):
    desk.play("Zoé", "Ζωή")
    desk.begin()
    desk.throw()
    desk.lose_the_table()
    desk.edit(EDITS[edit], delimiter, encoding)
    desk.restart()
    desk.show(desk.seen)
    desk.win("Blue")
    desk.play("Green")
    form = (delimiter, encoding.replace("cp1252", "utf-8-sig")) if edit != "emptied" else ()
    assert sorted(desk.column("winner", *form)) == ["Blue", "Green", "Zoé", "Ζωή"]
    assert desk.column("ending", *form) == ["won"] * 4


def test_what_a_person_typed_stays_even_in_the_row_of_a_game_that_goes_on(desk):
    desk.play("Red")
    desk.begin()
    desk.throw()
    desk.lose_the_table()

    def annotate(rows):
        header, won, interrupted = EDITS["day first"](rows)
        return [[*header, "notes"], [*won[:7], "Ada", ""], [*interrupted, "a school"], ["Total"]]

    desk.edit(annotate)
    desk.show(desk.seen)
    desk.win("Blue")
    assert desk.column("winner") == ["Ada", "Blue", None]
    assert desk.column("notes") == ["", "a school", None]
    assert desk.column("began") == ["17/05/31 12:00", "17/05/31 12:01", "Total"]


def test_a_file_that_may_have_been_misread_is_kept_as_it_was_saved(desk):
    desk.play("Red")
    desk.edit(lambda rows: [[*row, "школа"] for row in rows], encoding="cp1251")
    saved = desk.path.read_bytes()
    desk.play("Blue")
    [copy] = desk.log.record.path.parent.glob("*.csv")
    assert copy.read_bytes() == saved and str(copy) in desk.told[0]


def test_an_older_copy_and_a_deleted_file_are_restored_and_that_is_told(desk):
    desk.play("Red")
    older = desk.path.read_bytes()
    desk.play("Blue")
    whole = desk.path.read_bytes()
    assert desk.told == []
    for mishap in lambda: desk.path.write_bytes(older), desk.path.unlink:
        mishap()
        desk.log.flush()
        assert desk.path.read_bytes() == whole
    assert desk.told[0].endswith("1 game: 2031-05-17 12:01:30.")
    assert "written again with 2 games. To begin a new log" in desk.told[1]


def test_a_file_is_not_replaced_while_it_may_be_half_saved(desk, monkeypatch):
    desk.play("Red")
    desk.path.write_bytes(b"")
    desk.log.flush(patiently=True)
    assert desk.path.read_bytes() == b""
    monkeypatch.setattr(_log_file, "SAVING_S", 0)
    with desk.log.writing():
        give_up = time.monotonic() + 20
        while not desk.told and time.monotonic() < give_up:
            time.sleep(0.01)
        assert desk.column("winner") == ["Red"]


def locked(*_, **__):
    raise PermissionError(errno.EACCES, "Permission denied")


def test_rows_wait_for_a_locked_file_even_until_the_next_run(desk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(_log_file, "write_whole", locked)
        desk.play("Red", "Blue")
        desk.log.close()
    assert len(desk.told) == 1 and "Its rows will wait" in desk.told[0]
    desk.start()
    assert desk.column("winner") == ["Red", "Blue"]


def test_rows_wait_for_a_missing_folder(tmp_path):
    desk = Desk(tmp_path / "stick" / "games.csv")
    desk.play("Red")
    assert "its folder does not exist. Its rows will wait. Make the folder" in desk.told[0]
    desk.path.parent.mkdir()
    desk.log.close()
    assert desk.column("winner") == ["Red"]


def test_rows_that_can_be_saved_nowhere_are_printed(desk, monkeypatch):
    for module in log_module, _log_file:
        monkeypatch.setattr(module, "write_whole", locked)
    monkeypatch.setattr(desk.log.record, "save", locked)
    desk.play("Red", "Blue")
    desk.log.close()
    assert "copy them in" in desk.told[-1] and desk.told[-1].count(",won,") == 2


@pytest.mark.parametrize("next_step", [lambda desk: desk.log.flush(), Desk.start])
def test_a_record_that_is_deleted_is_made_again(desk, next_step):
    desk.play("Red", "Blue")
    if next_step is Desk.start:
        desk.log.close()
    shutil.rmtree(desk.log.record.path.parent)
    next_step(desk)
    desk.log.close()
    desk.path.unlink()
    desk.start()
    assert desk.column("winner") == ["Red", "Blue"]


def test_a_damaged_game_in_hand_is_named_and_stops_nothing(desk):
    desk.log.close()
    desk.log.record.path.with_suffix(".playing").write_text('[{"game": 3')
    desk.start()
    desk.play("Red")
    assert desk.column("ending") == ["won"]
    assert "cannot be read" in desk.told[0]


@pytest.mark.parametrize("edit", ["as it is", "day first", "a row less", "sorted"])
def test_the_releases_log_and_notes_are_taken_into_the_record(tmp_path, edit):
    folder = shutil.copytree(RELEASE_2 / "gallery", tmp_path / "gallery")
    desk = Desk.__new__(Desk)
    desk.path, desk.now, desk.told = folder / "games.csv", NOON, []
    desk.edit(EDITS[edit], ";")
    desk.start()
    desk.show(Sighting(2, "Goose", 2, "en", 1, 146540473, (5, 4), False, True, "Blue"))
    desk.log.close()
    assert not (folder / ".games.csv.notes").exists()
    desk.path.unlink()
    desk.start()
    desk.log.close()
    games = sorted(zip(desk.column("winner"), desk.column("throws"), strict=True))
    assert games == [("Blue", "3")] + [("Zoé", "3")] * (edit != "a row less")
