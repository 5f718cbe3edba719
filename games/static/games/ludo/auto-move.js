import { thisBrowser } from "../memory.js";

/** The tick for “Move for me”. The device keeps it for the next game. */
export function handleAutoMove(box, changed) {
  box.checked = Boolean(thisBrowser.get("ludo/auto"));
  box.addEventListener("change", () => {
    thisBrowser.set("ludo/auto", box.checked);
    changed();
  });
  // After a click, the space bar is still to roll, and not to tick the box again.
  box.labels[0].addEventListener("pointerup", () => setTimeout(() => box.blur()));
}
