"""The Jester waits for whatever a lone player is doing, but never for ever."""

import pytest
from playwright.sync_api import expect

from tests.support import page as visitor
from tests.support.page import on_disk, turns, type_dice

# A voice that goes on until the test lets it finish.
VOICE = """
window.SpeechSynthesisUtterance = class {
  constructor(text) { this.text = text; }
};
window.voice = {
  languages: ["en-GB", "fr-FR"], starts: true, said: [], current: null,
  getVoices: () => voice.languages.map((lang) => ({ lang, localService: true })),
  speak(utterance) {
    voice.said.push([utterance.lang, utterance.text]);
    voice.current = utterance;
    if (voice.starts) utterance.onstart({});
  },
  cancel: () => voice.end("onerror", { error: "interrupted" }),
  end(handler, event) {
    const ended = voice.current;
    voice.current = null;
    ended?.[handler](event);
  },
  finish() { while (voice.current) voice.end("onend", {}); },
};
Object.defineProperty(window, "speechSynthesis", { value: voice });
"""
A_LONG_WAIT_MS = 21_000  # the Jester waits twenty seconds at most


@pytest.fixture
def page(still, site):
    still.clock.install()
    still.add_init_script(VOICE)
    visitor.begin_with_real_dice(still, on_disk(site("goose")), players=1)
    return still


def turns_after_a_wait(page):
    page.clock.fast_forward(A_LONG_WAIT_MS)
    return turns(page)


def test_it_waits_while_a_turn_is_read_aloud(page):
    visitor.switch(page, "readAloud")
    type_dice(page, [3, 4])
    page.wait_for_timeout(4000)  # longer than it would wait in silence
    assert turns(page) == 1
    said = page.evaluate("voice.finish(), voice.said.splice(0)")[-4:]
    told = ("Square 7.", "Red threw 3+4.", "Red goes to 7.", "Jester to throw.")
    assert said == [["en-GB", text] for text in told]
    assert turns_after_a_wait(page) == 2

    visitor.hurry(page)
    page.select_option("#language", "fr")
    expect(page.locator("#throw")).to_contain_text("Rouge")
    language, text = page.evaluate("voice.finish(), voice.said.at(-1)")
    assert language == "fr-FR" and "Rouge" in text
    visitor.reload(page)
    expect(page.locator("#readAloud")).to_be_checked()


@pytest.mark.parametrize(
    ("fault", "is_told"),
    [
        ("null", False),  # it never reports its end
        ("voice.starts = false", True),
        ("voice.languages = ['de-DE']", True),
        ("void (voice.speak = (said) => said.onerror({ error: 'synthesis-failed' }))", True),
    ],
)
def test_a_voice_that_fails_does_not_hold_it_for_ever(page, fault, is_told):
    page.evaluate(fault)
    visitor.switch(page, "readAloud")
    type_dice(page, [3, 4])
    assert any(turns_after_a_wait(page) == 2 for _ in range(60))  # a wait runs one timer
    assert page.locator("#notice").get_by_text("no voice for English").is_visible() == is_told


def test_it_waits_for_a_dialog_and_for_one_press_if_asked(page):
    page.keyboard.type("34m")
    visitor.step(page)
    assert turns_after_a_wait(page) == 1
    page.get_by_role("switch", name="The Jester throws by itself").uncheck()
    visitor.close_dialog(page)
    assert turns_after_a_wait(page) == 1
    visitor.press(page)
    assert turns(page) == 2
