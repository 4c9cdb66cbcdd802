/** What is amiss, in a band across the top. The gravest notice is the one that is shown. */
"use strict";

/**
 * @param {HTMLElement} band It holds a paragraph and a button.
 * @param {{announce(text: string): void, onResume(): void}} listeners
 */
Gooselight.createNotices = (band, { announce, onResume }) => {
  const { write } = Gooselight;
  const RESUMING = { elsewhere: "web.take_back", crashed: "web.reload", unavailable: "web.reload" };
  const [text, button] = band.children;
  const standing = { table: "", voice: "" };
  const dismissed = new Set();
  let announced = "";

  const gravest = () => Object.values(standing).find((kind) => kind && !dismissed.has(kind));

  /** Call this when the language changes, too. */
  function show() {
    const kind = gravest();
    band.hidden = !kind;
    if (kind) {
      const { name } = Gooselight.data.languages.find(({ code }) => code === Gooselight.language());
      write(text, `web.${kind}`, { language: name });
      write(button, RESUMING[kind] ?? "web.close");
      if (kind !== announced) announce(text.textContent);
    }
    announced = kind;
  }

  /** @param {"table" | "voice"} source @param {string} kind A key of `[web]`, or "" if all is well. */
  function post(source, kind) {
    if (standing[source] === kind) return;
    dismissed.delete(standing[source]);
    standing[source] = kind;
    show();
  }

  button.addEventListener("click", () => {
    if (gravest() in RESUMING) return onResume();
    dismissed.add(gravest());
    const wax = [...document.querySelectorAll("main .wax")].find((each) => each.offsetParent);
    wax?.focus({ preventScroll: true }); // or the focus would vanish with the band
    show();
  });
  return { post, show, isStopped: () => standing.table in RESUMING };
};
