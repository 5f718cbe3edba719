import { stayAwake } from "../awake.js";
import { write } from "../elements.js";
import "../game-clock.js";

/** The card reader's clock. The server holds its deadline, so a reload gives no more time. */
class ReaderClock extends HTMLElement {
  connectedCallback() {
    const { deadline, now, seconds } = this.dataset;
    const ahead = Date.parse(now) - Date.now();
    const server = { get now() { return Date.now() + ahead; } };
    this.querySelector("game-clock").follow({ deadline }, { rules: { seconds: Number(seconds) } }, server);
    setTimeout(() => write(this, "time-up", gettext("Time is up.")), Date.parse(deadline) - Date.parse(now));
  }
}

customElements.define("reader-clock", ReaderClock);
stayAwake();
