// The screen's few sounds, made of plain tones. A browser lets them play after a first click or key.

import { thisBrowser } from "../memory.js";

// Each note is its pitch in hertz, when it starts, and how long it rings, in seconds.
const TUNES = {
  question: [[523, 0, 0.15], [784, 0.12, 0.35]],
  urgent: [[988, 0, 0.08]],
  review: [[392, 0, 0.2], [262, 0.16, 0.5]],
  reveal: [[523, 0, 0.2], [659, 0.09, 0.2], [1047, 0.18, 0.5]],
  over: [[392, 0, 0.2], [523, 0.18, 0.2], [659, 0.36, 0.2], [784, 0.54, 0.4], [659, 0.9, 0.2], [784, 1.08, 1.2], [1047, 1.08, 1.2]],
};
const LOUDNESS = 0.18;

export class Sounds {
  #audio = null;
  #button;

  constructor(button) {
    this.#button = button;
    this.#mute(thisBrowser.get("muted") ?? false);
    button.addEventListener("click", () => this.#mute(!this.muted));
    for (const type of ["click", "keydown"]) addEventListener(type, () => (this.#audio ??= new AudioContext()).resume());
  }

  play(name) {
    if (this.muted || this.#audio?.state !== "running") return;
    for (const note of TUNES[name] ?? []) this.#ring(...note);
  }

  #mute(muted) {
    this.muted = muted;
    this.#button.ariaPressed = muted;
    thisBrowser.set("muted", muted);
  }

  #ring(frequency, delay, length) {
    const start = this.#audio.currentTime + delay;
    const tone = new OscillatorNode(this.#audio, { type: "triangle", frequency });
    const fading = new GainNode(this.#audio, { gain: 0 });
    fading.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fading).connect(this.#audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
