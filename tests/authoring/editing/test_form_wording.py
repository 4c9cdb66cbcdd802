"""A mistake that a form can make is told without the file's keys or signs."""

import re

import pytest

from hostsim.authoring.editing.findings import findings_of

OF_THE_FILE = re.compile(r'[][=_`"]|\b(needs|leads|hold|offence|restart|opening)[.,]|our-rule')
KIND = 'house_rules = [{name = "our-rule", %s}]'
STUCK = '{at = 5, hold = "displaced"%s}'


@pytest.mark.parametrize(
    ("keys", "square", "told"),
    [
        ('dice = [6]; throw_again_on = "double"', "", "Type totals, such as 6"),
        ("dice = [4]; openings = [{dice = [6, 3], go = 9}]", "", "give one face, from 1 to 4"),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, dice = [6]}", "dice. There is one"),
        ("openings = [{dice = [6], go = 9}]", "", "two faces, of at most 6 and 6"),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, needs = 6}", "let you leave"),
        ("openings = [{dice = [1, 2], go = 9}]", "{at = 0, leads = {3 = 8}}", "a lucky throw"),
        ("openings = [{dice = [1, 2], go = 9, then = [2]}]", "{at = 9, needs = 6}", "these dice"),
        ("", "{at = 5, needs = 6, leads = {5 = 9}}", "let you leave"),
        ("", "{at = 0, pay = 1}", "only rules about throwing"),
        ('finish = "stay"; dice = [6]', "{at = 28, needs = 6}", "rules about throwing"),
        ("", "{at = 5, restart = true}", "Add missed turns"),
        ("", "{at = 5, go = 5}", "Remove this rule"),
        ("", "{at = 5, go = 9, needs = 6}", "another rule leaves nobody"),
        ("", "{at = 5, out = true, offence = true}", "one of the two rules"),
        ("", "{at = 5, receive = 1}", "Make players pay"),
        ("", "{at = 5, pay = 1}, {at = 5, wait = 1}", "twice. Keep one"),
        ("", '{at = 0, meeting = "swap"}', "tick “Players can also meet"),
        ("meet_at_start = true", "", "this rule for meeting"),
        ("", STUCK % "", "ever freed. Let whoever arrives"),
        ("", STUCK % ", go = 9", "on that square"),
        ("", STUCK % ", go = 30", "Remove this rule"),
        ("", STUCK % ", go = 0", "Miss turns instead"),
        ("", STUCK % ", go = 9" + ', {at = 9, hold = "alone"}', "always shared. Use another"),
        ("", '{at = 5, hold = "alone", meeting = "swap"}', "other way of being stuck"),
        (KIND % "waits = {at = 1, wait = 1}", "", "already miss a turn"),
        (KIND % 'finish = "bounce"', "", "Tick a shorter game"),
        (KIND % "mover_pays = 1", "", "With this house rule"),
        ('meeting = "swap"; meet_at_start = true; ' + KIND % 'meeting = "share"', "", "Untick"),
        ('meeting = "swap"; ' + KIND % 'meeting = "return"', STUCK % "", "Treat meetings"),
        (KIND % 'meeting = "swap"}, {name = "b", meeting = "return"', "", "Another house rule"),
        ('transcription = {3 = "Pay."}', "", "the number 3"),
    ],
)
def test_a_mistake_is_told_in_the_forms_words(tmp_path, keys, square, told):
    lines = ["format = 1", 'title = "Race"', "last = 30", *keys.split("; ")]
    (tmp_path / "race.toml").write_text("\n".join([*lines, f"squares = [{square}]"]))
    said = " ".join(
        each.message for each in findings_of(tmp_path, ["race.toml"], ("race.toml", ""))
    )
    assert told in said and not OF_THE_FILE.search(said), said
