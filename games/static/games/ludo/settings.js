// What a player has switched on. The device keeps it for the next game.

import { thisBrowser } from "../memory.js";

export function isOn(name) {
  return document.querySelector(`[data-setting="${name}"]`).checked;
}

export function handleSettings(changed) {
  for (const box of document.querySelectorAll("[data-setting]")) {
    const name = box.dataset.setting;
    box.checked = Boolean(thisBrowser.get(`ludo/${name}`));
    box.addEventListener("change", () => {
      thisBrowser.set(`ludo/${name}`, box.checked);
      changed(name);
    });
    // After a click, the space bar is still to roll, and not to tick the box again.
    box.labels[0].addEventListener("pointerup", () => setTimeout(() => box.blur()));
  }
}
