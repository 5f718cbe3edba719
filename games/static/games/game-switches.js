import { part } from "./elements.js";
import { thisBrowser } from "./memory.js";
import { mute } from "./sounds.js";

/** Mute and full screen. A big screen begins with its sounds on, and a player's device without. */
class GameSwitches extends HTMLElement {
  connectedCallback() {
    const isBigScreen = "bigScreen" in this.dataset;
    this.key = isBigScreen ? "muted" : "muted/player";
    this.#mute(thisBrowser.get(this.key) ?? !isBigScreen);
    part(this, "mute").addEventListener("click", () => this.#mute(!this.isMuted));
    part(this, "full-screen")?.addEventListener("click", toggleFullScreen);
    // After a click, the space bar is for the game, and not to press the switch again.
    this.addEventListener("click", ({ detail, target }) => detail && target.closest("button")?.blur());
  }

  #mute(muted) {
    this.isMuted = muted;
    part(this, "mute").ariaPressed = muted;
    thisBrowser.set(this.key, muted);
    mute(muted);
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

customElements.define("game-switches", GameSwitches);
