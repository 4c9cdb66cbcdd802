// Tells the gallery screen's news to screen readers, and with --speak, to the room.
"use strict";

Gooselight.createCrier = (live, speaks) => {
  const speech = speaks ? Gooselight.createSpeech() : null;
  const herald = Gooselight.createHerald(proclaim);
  const gistHasChanged = Gooselight.watchForChange();
  const moodHasChanged = Gooselight.watchForChange();

  /** @param {string[]} sentences */
  function proclaim(sentences) {
    live.textContent = sentences.join(" ");
    speech?.speak(sentences, Gooselight.language());
  }

  // An idle table invites once, a countdown is told once, and no voice tells of a fault.
  return ({ state, mood, invitations }, view) => {
    const { card } = view;
    const mayCount = card.square === null && card.sentences.length > 0;
    const isNew = gistHasChanged({ ...card, sentences: card.sentences.join().replace(/\d+/g, "") });
    const isNewMood = moodHasChanged(state, mood);
    if (mood && mood !== "idle" && mood !== "service") {
      if (isNew || !mayCount) herald(view);
      return;
    }
    herald({ ...view, settled: false });
    if (!isNewMood) return;
    const invitation = invitations.find((each) => each.language === view.language);
    if (invitation) return proclaim([invitation.title, invitation.press].map(Gooselight.stopped));
    speech?.stop();
    live.textContent = Gooselight.account(view).join(" ");
  };
};
