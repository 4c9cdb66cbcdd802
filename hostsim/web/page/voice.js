// Tells the game to a screen reader, through the live region, and reads it aloud if asked.
"use strict";

/**
 * @param {HTMLElement} region
 * @param {{readsAloud(): boolean, onBusy(): void, onVoice(found: boolean): void}} options
 */
Gooselight.createVoice = (region, { readsAloud, onBusy, onVoice }) => {
  const LIVE_MS = 15000; // by when a screen reader has taken a text from the live region

  let speaking = false;
  /** @type {string[][]} Behind a dialog, the live region is not heard. */
  const unsaid = [];
  const speech = Gooselight.createSpeech({
    onVoice,
    /** @param {boolean} busy */
    onBusy(busy) {
      speaking = busy;
      onBusy();
    },
  });

  /** A new node each time, so that the same words are said again. @param {string[]} sentences */
  function announce(sentences) {
    if (document.querySelector("dialog[open]")) return void unsaid.push(sentences);
    const said = Gooselight.element("p", "", ...Gooselight.marked(sentences.join(" ")));
    region.append(said);
    setTimeout(() => said.remove(), LIVE_MS);
  }

  return {
    announce,
    /** With no sentences, it falls silent. @param {string[]} sentences */
    proclaim(sentences) {
      if (sentences.length) announce(sentences);
      if (sentences.length && readsAloud()) speech.speak(sentences, Gooselight.language());
      else speech.stop();
    },
    /** Call it when a dialog has closed. */
    catchUp: () => unsaid.splice(0).forEach(announce),
    isSpeaking: () => speaking,
  };
};
