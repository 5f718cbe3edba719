import { stayAwake } from "../awake.js";
import { part, write } from "../elements.js";
import { thisBrowser } from "../memory.js";
import { pause } from "../motion.js";
import "../table/opening-rolls.js";
import { Party } from "../table/party.js";
import "../table/table-lobby.js";
import "../table/table-rematch.js";
import { colourOf, mark } from "./artwork.js";
import { handleKeys } from "./keys.js";
import "./ludo-board.js";
import "./ludo-players.js";
import "./ludo-question.js";
import "./ludo-turn.js";
import "./ludo-verdict.js";
import { GLANCE } from "./pace.js";
import { Playback } from "./playback.js";
import { handlePresence } from "./presence.js";
import { hasOneMove, placings, result } from "./sentences.js";
import { handleSettings, isOn } from "./settings.js";
import { sound } from "./sounds.js";

/** The table's page. It draws the view and offers its actions, and knows no rules. */
class LudoTable extends HTMLElement {
  #offered = null; // a view that the page has caught up with, and the plays that it allows
  #sentAt = null;

  connectedCallback() {
    this.party = new Party(this.dataset.code, { watching: "watching" in this.dataset });
    for (const name of ["board", "turn", "question", "verdict"]) this[name] = this.querySelector(`ludo-${name}`);
    this.querySelector("table-lobby").follow(this.party, mark);
    for (const each of [this.turn, this.question, this.querySelector("table-rematch")]) each.follow(this.party);
    const playback = new Playback(this);
    this.party.addEventListener("change", () => playback.follow(this.party.view));
    this.party.addEventListener("refused", ({ detail }) => detail.code === "already_done" || write(this, "refusal", detail.detail));
    this.#listen();
    handlePresence(this.party);
    stayAwake();
  }

  async open(view) {
    this.#show(view);
    await this.querySelector("opening-rolls").replay(view, colourOf);
  }

  async play(step, { players }, haste) {
    this.#offer(null);
    this.question.hidden = true;
    this.turn.turnTo(players[step.seat]);
    this.board.showTurn(step.seat);
    if (step.type === "roll") await this.turn.roll(step.die, haste);
    if (step.type === "save") await this.board.save(step);
    if (step.type === "move") await this.board.move(step, haste);
    if (step.type === "move" && players[step.seat].place) sound("finish");
  }

  rest(view, isLatest) {
    // Until the server has answered, a piece that was dropped stays where it is.
    if (this.party.busy && view.step === this.#sentAt) return;
    const plays = this.party.actionsOf(view.turn).filter(({ type }) => type !== "return");
    const isSame = this.#offered?.view.step === view.step && JSON.stringify(this.#offered.plays) === JSON.stringify(plays);
    if (!isSame) this.#offer(null);
    this.#show(view);
    this.question.show(view);
    this.verdict.show(view);
    this.board.showTurn(view.turn);
    if (view.turn === null) this.turn.turnTo(null);
    else this.turn.show(view, plays);
    if (!isSame && isLatest && plays.length) this.#offer({ view, plays });
  }

  #listen() {
    this.turn.addEventListener("act", ({ detail: type }) => this.#send({ type }));
    this.board.addEventListener("choose", ({ detail: piece }) => this.#send({ type: "move", piece }));
    for (const type of ["leave", "return"]) part(this, type).addEventListener("click", () => this.#sendForAll(type));
    part(this, "walk-off").addEventListener("click", () => this.#walkOff());
    handleKeys(this.board, () => this.#send({ type: "roll" }));
    handleSettings((name) => (name === "sounds" ? sound("turn") : this.#moveIfForced()));
  }

  #offer(offered) {
    this.#offered = offered;
    this.turn.offer(offered?.plays ?? []);
    this.board.offer(offered?.view.turn, offered?.view.moves ?? []);
    this.#moveIfForced();
  }

  async #moveIfForced() {
    const offered = this.#offered;
    if (!offered || !isOn("auto") || !hasOneMove(offered.view, offered.plays)) return;
    await pause(GLANCE);
    if (offered === this.#offered) this.#send({ type: "move", piece: offered.view.moves[0].piece });
  }

  #send(action) {
    if (!this.#offered?.plays.some(({ type }) => type === action.type)) return;
    const { turn, step } = this.#offered.view;
    const losesFocus = document.activeElement.matches('.lit, [data-part="pass"]');
    write(this, "refusal", "");
    this.#offer(null);
    if (losesFocus) part(this, "roll").focus({ preventScroll: true });
    this.#sentAt = step;
    this.party.send(turn, { ...action, step });
  }

  #sendForAll(type) {
    return Promise.all(this.party.seats.map((seat) => this.party.send(seat, { type })));
  }

  async #walkOff() {
    // From the last seat down, since those behind a freed seat move up.
    for (const player of this.party.players.reverse()) await player.send({ type: "remove", seat: player.view.you.seat });
    thisBrowser.set("ludo/table", null);
    location.assign(part(this, "tables").href);
  }

  #show(view) {
    const stage = view.abandoned ? "closed" : ({ lobby: "lobby", over: "over" }[view.phase] ?? "play");
    const { seats, code } = this.party;
    this.dataset.stage = stage;
    for (const each of this.querySelectorAll("[data-when]")) each.hidden = !each.dataset.when.split(" ").includes(stage);
    for (const list of this.querySelectorAll("ludo-players")) list.show(view, seats);
    this.board.show(view.players, view.players[seats[0]]?.start);
    this.#showSeats(stage, seats.map((seat) => view.players[seat]).filter(Boolean));
    write(this, "result", stage === "over" ? result(view.players, seats) : "");
    if (seats.length) thisBrowser.set("ludo/table", view.phase === "over" ? null : code);
  }

  #showSeats(stage, ours) {
    const playing = ["lobby", "play"].includes(stage) ? ours.filter(({ place }) => !place) : [];
    const isAway = playing.some(({ away }) => away);
    const shown = {
      away: isAway,
      "walk-off": stage === "lobby" && playing.length && !isAway,
      leave: stage === "play" && playing.length && !isAway,
      watching: !playing.length,
      roll: playing.length,
      auto: playing.length,
      keys: playing.length,
    };
    for (const [name, isShown] of Object.entries(shown)) part(this, name).hidden = !isShown;
    write(this, "placings", stage === "play" ? placings(ours) : "");
  }
}

customElements.define("ludo-table", LudoTable);
