/** The piezo's notes, softened, on the device's speaker. */
"use strict";

/** @returns {{play(notes: number[][]): void}} Each note is [ms from now, hertz or 0]. */
Gooselight.createSound = () => {
  const LOUDNESS = 0.1;
  const LEAD = 0.04; // seconds, which give a late frame time to arrive
  const EASE = 0.003; // so that no note clicks
  const LONGEST_NOTE = 1; // a hidden tab gets no frames, and so would never end its note
  let context, voice, volume;

  /** A browser lets sound begin only in answer to a touch or a key. */
  function wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!context) {
      context = new AudioContext();
      voice = context.createOscillator();
      volume = context.createGain();
      volume.gain.value = 0;
      voice.setPeriodicWave(context.createPeriodicWave([0, 0, 0, 0], [0, 1, 0, 0.12]));
      voice.connect(volume).connect(context.destination);
      voice.start();
    }
    if (context.state !== "running") context.resume().catch(() => {});
  }

  function play(notes) {
    if (context?.state !== "running") return;
    for (const [ms, hertz] of notes) {
      const at = context.currentTime + LEAD + ms / 1000;
      // The ear is keenest at the top of the piezo's range.
      const loudness = hertz && LOUDNESS * Math.min(1, 1000 / hertz) ** 0.5;
      if (hertz) voice.frequency.cancelScheduledValues(at).setValueAtTime(hertz, at);
      volume.gain
        .cancelScheduledValues(at)
        .setTargetAtTime(loudness, at, EASE)
        .setTargetAtTime(0, at + LONGEST_NOTE, EASE);
    }
  }

  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  return { play };
};
