import { element, fill } from "./elements.js";

const URGENT = 5;

/** Counts down to the server's deadline, with the event "urgent" in each last second. The server closes. */
class GameClock extends HTMLElement {
  #left = element("span", "", "left");
  #seconds = element("span", "", "seconds");
  #ticker = 0;
  #last = 0;

  connectedCallback() {
    const track = element("span", "", "track");
    track.append(this.#left);
    this.setAttribute("role", "timer");
    this.replaceChildren(track, this.#seconds);
  }

  follow(connection) {
    clearInterval(this.#ticker);
    const { question, rules, paused } = connection.view;
    const limit = question?.seconds ?? rules.seconds;
    this.classList.toggle("idle", !paused && !question?.deadline);
    if (paused) return this.#show(question.seconds_left, limit, true);
    if (!question?.deadline) return;
    const deadline = Date.parse(question.deadline);
    const tick = () => this.#show(Math.max(0, deadline - connection.now) / 1000, limit);
    this.#ticker = setInterval(tick, 200);
    tick();
  }

  #show(left, limit, paused = false) {
    const seconds = Math.min(limit, Math.ceil(left));
    this.#left.style.width = `${Math.min(100, (100 * left) / limit)}%`;
    if (!paused && seconds !== this.#last && seconds && seconds <= URGENT) this.dispatchEvent(new Event("urgent"));
    this.#last = seconds;
    this.#seconds.textContent = paused ? fill(gettext("Paused at %(seconds)s"), { seconds }) : seconds;
    this.classList.toggle("urgent", !paused && left <= URGENT);
  }
}

customElements.define("game-clock", GameClock);
