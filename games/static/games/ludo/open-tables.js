import { part } from "../elements.js";
import { thisBrowser } from "../memory.js";
import "./ludo-board.js";

const REFRESH = 3000;
const GAME_TO_ADMIRE = [[-1, 3, 17, 43], [-1, -1, 2, 26], [-1, 14, 42, 43], [-1, -1, 8, 35]];

/** Keeps the list fresh, and leads back to the table at which this device last sat. */
class OpenTables extends HTMLElement {
  #listed = "";

  connectedCallback() {
    const [code, back] = [thisBrowser.get("ludo/table"), part(this, "back")];
    back.hidden = !code;
    if (code) back.href = `/play/${code}/`;
    if (part(this, "list")) this.#refreshSoon();
  }

  #refreshSoon() {
    setTimeout(() => this.#refresh().finally(() => this.#refreshSoon()), REFRESH);
  }

  async #refresh() {
    const reply = document.hidden ? null : await fetch(this.dataset.source).catch(() => null);
    const listed = reply?.ok ? await reply.text() : this.#listed;
    if (listed === this.#listed) return;
    const list = part(this, "list");
    const focused = list.contains(document.activeElement) && document.activeElement.getAttribute("href");
    list.innerHTML = this.#listed = listed; // The server's own template, which escapes the names.
    if (focused) list.querySelector(`[href="${focused}"]`)?.focus();
  }
}

customElements.define("open-tables", OpenTables);
document.querySelector("ludo-board").show(GAME_TO_ADMIRE.map((pieces, seat) => ({ seat, pieces, start: 10 * seat })));
