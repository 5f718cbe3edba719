// The table's sounds, made on the spot. They are off until a player switches them on.

import { isOn } from "./settings.js";

// Each note: its pitch, the pitch that it slides to, and when it begins and how long it lasts.
const TUNES = {
  roll: [0, 0.09, 0.2, 0.27, 0.38].map((begin, index) => [620 - 50 * index, 180, begin, 0.04]),
  turn: [[659, 659, 0, 0.12], [880, 880, 0.11, 0.22]],
  capture: [[150, 45, 0, 0.2], [740, 160, 0.08, 0.4]],
  saved: [[523, 1047, 0, 0.25]],
  finish: [523, 659, 784, 1047].map((pitch, index) => [pitch, pitch, 0.12 * index, 0.3]),
};

let audio = null;

export function sound(name) {
  strike(TUNES[name]);
}

export function hopping(hops, milliseconds) {
  strike(Array.from({ length: hops }, (_, hop) => [330 + 35 * hop, 220, ((hop + 1) * milliseconds) / 1000, 0.05]));
}

function strike(notes) {
  // Before the first tap, a browser would hold the notes back and then play them all at once.
  if (!isOn("sounds") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [pitch, slide, begin, length] of notes) {
    const [from, until] = [audio.currentTime + begin, audio.currentTime + begin + length];
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle" }), new GainNode(audio)];
    tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slide, until);
    volume.gain.setValueAtTime(0.25, from).exponentialRampToValueAtTime(0.001, until);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
