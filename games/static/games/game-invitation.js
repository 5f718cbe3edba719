import { part, write } from "./elements.js";

/** A game's link, to scan or to copy. Its markup is games/invitation.html. */
class GameInvitation extends HTMLElement {
  connectedCallback() {
    part(this, "copy").addEventListener("click", () => this.#copy());
  }

  // Over plain HTTP there is no navigator.clipboard.
  #copy() {
    this.querySelector("input").select();
    write(this, "copied", document.execCommand("copy") ? gettext("The link is copied.") : "");
  }
}

customElements.define("game-invitation", GameInvitation);
