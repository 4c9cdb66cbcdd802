// The kiosk's two questions, as big buttons: how many play, and in which language.
"use strict";

/**
 * @param {object} kiosk
 * @param {number} kiosk.most Players
 * @param {{code: string, name: string}[]} kiosk.languages
 * @param {(players: number) => void} kiosk.onCount
 * @param {(code: string) => void} kiosk.onLanguage
 */
Gooselight.createJoining = ({ most, languages, onCount, onLanguage }) => {
  const { byId, element, roundel, write } = Gooselight;

  const counts = Array.from({ length: most }, (_, last) => {
    const discs = Array.from({ length: last + 1 }, (_, seat) => roundel(seat));
    const [label, note] = [element("b"), element("small")];
    const button = element("button", "plain", element("span", "", ...discs), label, " ", note);
    button.addEventListener("click", () => onCount(last + 1));
    byId("counts").append(button);
    return { label, note };
  });

  const choices = [...document.querySelectorAll(".languages")].flatMap((list) => {
    list.toggleAttribute("hidden", languages.length < 2);
    return languages.map(({ code, name }) => {
      const button = Object.assign(element("button", "plain", name), { lang: code });
      button.addEventListener("click", () => onLanguage(code));
      return list.appendChild(button);
    });
  });

  /** In the page's language. @param {string} aim How the game is won */
  function show(aim) {
    counts.forEach(({ label }, last) => write(label, "display.players", { n: last + 1 }));
    write(counts[0].note, "kiosk.against");
    byId("aim").replaceChildren(...Gooselight.marked(aim));
    for (const each of choices) {
      each.setAttribute("aria-pressed", String(each.lang === Gooselight.language()));
    }
  }

  return { show };
};
