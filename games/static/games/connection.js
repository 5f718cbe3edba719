// The socket to one game. It comes back by itself, and resends what was not acknowledged.

import { randomId, thisTab } from "./memory.js";

const LONGEST_WAIT = 3000;
// A socket can die without closing. One that owes us a reply for this long is taken for dead.
const PATIENCE = 5000;
const SILENCE = 15000;
const WORTH_ANOTHER_TRY = ["not_stored", "throttled"];

/** Events: "change", "refused" (the reply, with its `command`), "shut-out" (4401: the token is unknown; 4404: the game). */
export class Connection extends EventTarget {
  view = null;
  online = true;
  #socket = null;
  #greeted = false;
  #tries = 0;
  #timer = 0;
  #serverTime = 0;
  #readAt = 0;
  #awaited = new Map();

  constructor(code, token) {
    super();
    this.code = code;
    this.token = token;
    this.pending = thisTab.get(`pending/${token}`) ?? [];
    addEventListener("online", () => this.#open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
    this.#open();
  }

  /** The server's time in milliseconds, whatever this device's own clock says. */
  get now() {
    return this.#serverTime + performance.now() - this.#readAt;
  }

  /**
   * Resolves to the server's reply. `replaces` picks the unacknowledged commands that must not be
   * resent after this one.
   */
  send(action, replaces = () => false) {
    const command = { ...action, id: randomId() };
    this.#keep([...this.pending.filter((older) => !replaces(older)), command]);
    if (this.#greeted) this.#write([command]);
    this.#tell("change");
    return new Promise((resolve) => this.#awaited.set(command.id, resolve));
  }

  #open() {
    this.#drop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/ws/games/${this.code}/`);
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(event.code);
    this.#socket = socket;
    this.#later(PATIENCE * 2, () => this.#lose());
  }

  #drop() {
    this.#greeted = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #lose(code) {
    this.#drop();
    clearTimeout(this.#timer);
    if (code === 4401 || code === 4404) return this.#tell("shut-out", code);
    this.online = false;
    // Spread out, so that a whole pub does not knock at once.
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#tries++) * (0.5 + Math.random() / 2);
    this.#later(wait, () => this.#open());
    this.#tell("change");
  }

  #hear(message) {
    const { type, ...fields } = message;
    if (type === "view") this.#see(message);
    else if (type === "you") this.view = { ...this.view, ...fields };
    else if (WORTH_ANOTHER_TRY.includes(message.code)) return this.#lose();
    else if (message.id) this.#settle(message);
    if (!this.pending.length) this.#later(SILENCE, () => this.#write([{ type: "ping" }]));
    if (type !== "pong") this.#tell("change");
  }

  #see({ view, now }) {
    this.view = { ...this.view, ...view };
    this.#serverTime = Date.parse(now);
    this.#readAt = performance.now();
    if (this.#greeted) return;
    this.#greeted = this.online = true;
    if (this.pending.length) this.#write(this.pending);
    else this.#tries = 0;
  }

  #settle(reply) {
    const command = this.pending.find(({ id }) => id === reply.id);
    this.#keep(this.pending.filter((other) => other !== command));
    this.#tries = 0;
    if (reply.type === "refused") this.#tell("refused", { ...reply, command });
    this.#awaited.get(reply.id)?.(reply);
    this.#awaited.delete(reply.id);
  }

  #write(commands) {
    for (const command of commands) this.#socket.send(JSON.stringify(command));
    this.#later(PATIENCE, () => this.#lose());
  }

  #keep(pending) {
    this.pending = pending;
    thisTab.set(`pending/${this.token}`, pending);
  }

  #later(wait, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, wait);
  }

  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
