// The game's tunes, softened, on the device's speaker.
"use strict";

/** @returns {{play(tune: Move["tune"]): void}} Each tune cuts short the last, so [] is silence. */
Gooselight.createSound = () => {
  const LOUDNESS = 0.1;
  const EASE = 0.003; // seconds, so that no note clicks

  /** @type {{context: AudioContext, voice: OscillatorNode, volume: GainNode} | undefined} */
  let audio;

  /** A browser lets sound begin only in answer to a touch or a key. */
  function wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!audio) {
      const context = new AudioContext();
      const [voice, volume] = [context.createOscillator(), context.createGain()];
      volume.gain.value = 0;
      voice.setPeriodicWave(context.createPeriodicWave([0, 0, 0, 0], [0, 1, 0, 0.12]));
      voice.connect(volume).connect(context.destination);
      voice.start();
      audio = { context, voice, volume };
    }
    if (audio.context.state !== "running") audio.context.resume().catch(() => {});
  }

  /** @param {Move["tune"]} tune */
  function play(tune) {
    if (audio?.context.state !== "running") return;
    const { context, voice, volume } = audio;
    let at = context.currentTime;
    for (const each of [voice.frequency, volume.gain]) each.cancelScheduledValues(at);
    for (const [hertz, ms] of [...tune, [0, 0]]) {
      if (hertz) voice.frequency.setValueAtTime(hertz, at);
      // The ear is keenest at the top of the tunes' range.
      volume.gain.setTargetAtTime(hertz && LOUDNESS * Math.min(1, 1000 / hertz) ** 0.5, at, EASE);
      at += ms / 1000;
    }
  }

  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  return { play };
};
