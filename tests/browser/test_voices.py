"""The choice of a voice, from lists such as browsers give, and the marking of English."""

import pytest

from tests.support.paths import ROOT

PAGE = ROOT / "hostsim/web/page"
ENGINE = """(voices) => {
  window.Gooselight = { data: {
    languages: [{ code: "en" }],
    words: { fr: { "web.on": "Sur {place}", "web.close": "Close" } },
    english: { fr: { keys: ["web.close"], phrases: ["Pay the toll (1)", "Bridge", "Inn"] } },
  } };
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.assign(window, { voices, said: [], heard: [] });
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => window.voices,
    cancel() {},
    speak(utterance) {
      said.push([utterance.voice?.name ?? utterance.lang, utterance.text]);
      utterance.onstart({});
      utterance.onend({});
    },
  } });
}"""
SPEECH = """() => {
  window.speech = Gooselight.createSpeech({
    onBusy: (busy) => heard.push(busy ? "busy" : "idle"),
    onVoice: (found) => found || heard.push("no voice"),
  });
}"""


def voice(name, lang, uri="", default=False, local=True):
    named = {"name": name, "voiceURI": uri or name}
    return named | {"lang": lang, "default": default, "localService": local}


SAFARI = [
    voice(name, lang, f"com.apple.{uri}", default=True)
    for name, lang, uri in [
        ("Albert", "en-US", "speech.synthesis.voice.Albert"),
        ("Mauvaises nouvelles", "en-US", "speech.synthesis.voice.BadNews"),
        ("Eddy", "fr-FR", "eloquence.fr-FR.Eddy"),
        ("Amélie", "fr-CA", "voice.compact.fr-CA.Amelie"),
        ("Nicky", "en-US", "ttsbundle.siri_Nicky_en-US_compact"),
        ("Thomas", "fr-FR", "voice.compact.fr-FR.Thomas"),
        ("Nora", "nb-NO", "voice.compact.nb-NO.Nora"),
    ]
]
CHROME_ON_A_MAC = [
    voice("Bulles", "en-US"),
    voice("Grandma (French (France))", "fr-FR"),
    voice("Google français", "fr-FR", local=False),
    voice("Samantha", "en-US"),
    voice("Amélie", "fr-CA"),
]
ANDROID = [
    voice(code, code)
    for code in ("", "eng-IND-f00", "eng-GBR", "fra-FRA", "por-BRA", "por-PRT", "nob-NOR", "el_GR")
]
ESPEAK = [voice("French+Demonic", "fr-FR"), voice("French", "fr-FR"), voice("Frisian", "fry")]


@pytest.fixture
def listing(new_page):
    def listing(voices, locale="en-US"):
        page = new_page(locale=locale)
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        page.evaluate(ENGINE, voices)
        for script in "words.js", "speech.js":
            page.add_script_tag(path=PAGE / script)
        page.evaluate(SPEECH)
        return page

    return listing


def speak(page, language, sentence="Six."):
    return page.evaluate("(given) => (speech.speak(...given), said)", [[sentence], language])


@pytest.mark.parametrize(
    ("voices", "locale", "chosen"),
    [
        (SAFARI, "en-US", {"en": "Nicky", "fr": "Thomas", "no": "Nora", "fr-ca": "Amélie"}),
        (SAFARI, "fr-CA", {"fr": "Amélie"}),
        (CHROME_ON_A_MAC, "fr-FR", {"en": "Samantha", "fr": "Amélie"}),
        (ANDROID, "en-GB", {"en": "eng-GBR", "fr": "fra-FRA", "no": "nob-NOR", "el": "el_GR"}),
        (ANDROID, "en-GB", {"pt-pt": "por-PRT", "pt-br": "por-BRA"}),
        (ESPEAK, "en-US", {"fr": "French"}),
    ],
)
def test_each_language_gets_a_proper_voice(listing, voices, locale, chosen):
    page = listing(voices, locale)
    assert {language: speak(page, language)[-1][0] for language in chosen} == chosen


def test_novelties_alone_are_no_voice(listing):
    page = listing(SAFARI[:3])
    speak(page, "en")
    page.clock.run_for(2000)
    assert page.evaluate("[said, heard]") == [[], ["busy", "idle", "no voice"]]


@pytest.mark.parametrize("at_first", [[], SAFARI[:2]])
def test_it_waits_for_voices_that_arrive_late(listing, at_first):
    page = listing(at_first)
    assert speak(page, "fr") == []
    page.clock.run_for(700)
    page.evaluate("(late) => { voices = late }", SAFARI)
    page.clock.run_for(200)
    assert page.evaluate("[said, heard]") == [[["Thomas", "Six."]], ["busy", "idle"]]


def test_a_browser_that_lists_no_voices_is_waited_for_only_once(listing):
    page = listing([])
    speak(page, "fr", "Un.")
    page.clock.run_for(2000)
    assert speak(page, "fr", "Deux.") == [["fr", "Un."], ["fr", "Deux."]]


def test_an_engine_that_is_slow_to_start_is_not_given_up_at_once(listing):
    page = listing([])
    page.evaluate("() => { speechSynthesis.speak = () => {} }")
    speak(page, "fr")
    page.clock.run_for(10_000)
    assert page.evaluate("heard") == ["busy"]
    page.clock.run_for(10_000)
    assert page.evaluate("heard") == ["busy", "idle", "no voice"]


def test_nothing_is_said_if_it_is_stopped_while_it_waits(listing):
    page = listing([])
    speak(page, "fr")
    page.evaluate("speech.stop()")
    page.clock.run_for(2000)
    assert page.evaluate("[said, heard]") == [[], ["busy", "idle"]]


def test_english_within_a_sentence_gets_an_english_voice_if_there_is_one(listing):
    sentence = "Innocent va en 6 (Bridge). Pay the\xa0toll (1)!"
    assert speak(listing(SAFARI), "fr", sentence) == [
        ["Thomas", "Innocent va en 6 ("],
        ["Nicky", "Bridge). Pay the\xa0toll (1)!"],
    ]
    assert {name for name, _ in speak(listing(ESPEAK), "fr", sentence)} == {"French"}


def test_english_is_marked_where_it_is_written(listing):
    written = listing([]).evaluate("""() => {
      const text = document.createElement("p");
      Gooselight.speakIn("fr");
      return ["web.close", "web.on"].map((key) => {
        Gooselight.write(text, key, { place: "<b> Inn" });
        return text.outerHTML;
      });
    }""")
    assert written == ['<p lang="en">Close</p>', '<p>Sur &lt;b&gt; <span lang="en">Inn</span></p>']
