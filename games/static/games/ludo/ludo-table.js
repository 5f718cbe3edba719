import { stayAwake } from "../awake.js";
import { fill, part, write } from "../elements.js";
import "../game-clock.js";
import { thisBrowser } from "../memory.js";
import "../table/game-die.js";
import { isStill, pause } from "../table/motion.js";
import "../table/opening-rolls.js";
import { Party } from "../table/party.js";
import "../table/table-lobby.js";
import "../table/table-rematch.js";
import { CORNERS, mark } from "./artwork.js";
import { handleKeys } from "./keys.js";
import "./ludo-board.js";
import "./ludo-players.js";
import "./ludo-question.js";
import { GLANCE } from "./pace.js";
import { Playback } from "./playback.js";
import { hasOneMove, headline, line, result } from "./sentences.js";
import { sound } from "./sounds.js";

const colourOf = ({ start }) => CORNERS[start].colour;

/** The table's page. It draws the view and offers its actions, and knows no rules. */
class LudoTable extends HTMLElement {
  #title = document.title;
  #resting = null; // the view that the page has caught up with, and may act on
  #offered = "";
  #turn = null;

  connectedCallback() {
    this.party = new Party(this.dataset.code, { watching: "watching" in this.dataset });
    [this.board, this.die] = [this.querySelector("ludo-board"), this.querySelector(".turn game-die")];
    this.querySelector("table-lobby").follow(this.party, mark);
    for (const name of ["table-rematch", "ludo-question"]) this.querySelector(name).follow(this.party);
    const playback = new Playback(this);
    this.party.addEventListener("change", () => playback.follow(this.party.view));
    this.party.addEventListener("refused", ({ detail }) => detail.code === "already_done" || write(this, "refusal", detail.detail));
    this.#listen();
    stayAwake();
  }

  async open(view) {
    this.#showBoard(view);
    await this.querySelector("opening-rolls").replay(view, colourOf);
  }

  async play(step, view, haste) {
    this.#offer(null);
    this.querySelector("ludo-question").hidden = true;
    this.#showTurn(view.players[step.seat]);
    if (step.type === "move") await this.board.move(step, haste);
    if (step.type === "save") await this.board.save(step);
    if (step.type !== "roll") return;
    sound("roll");
    if (!isStill() && haste === 1) return this.die.roll(step.die);
    this.die.show(step.die);
    await pause(GLANCE * haste);
  }

  rest(view, isLatest) {
    const actions = isLatest && !this.party.busy ? this.party.actionsOf(view.turn) : [];
    if (this.#offered !== `${view.step}/${view.phase}` || !actions.length) this.#offer(null);
    this.#showBoard(view);
    this.#showPeople(view);
    this.#showVerdict(view);
    this.querySelector("ludo-question").show(view);
    if (view.turn !== null) this.#showPlay(view, actions);
    else if (view.phase === "over") this.#showEnd(view);
    thisBrowser.set("ludo/table", view.phase !== "over" && this.party.seats.length ? this.party.code : this.#otherTable);
  }

  get #otherTable() {
    const kept = thisBrowser.get("ludo/table");
    return kept === this.party.code ? null : kept;
  }

  #listen() {
    const roll = () => this.#send({ type: "roll" });
    for (const target of [part(this, "roll"), this.die]) target.addEventListener("click", roll);
    part(this, "pass").addEventListener("click", () => this.#send({ type: "pass" }));
    part(this, "leave").addEventListener("click", () => this.#sendForAll("leave"));
    part(this, "return").addEventListener("click", () => this.#sendForAll("return"));
    this.board.addEventListener("choose", ({ detail: piece }) => this.#send({ type: "move", piece }));
    handleKeys(this.board, roll);
    for (const box of this.querySelectorAll("[data-setting]")) {
      box.checked = Boolean(thisBrowser.get(`ludo/${box.dataset.setting}`));
      box.addEventListener("change", () => this.#choose(box));
      // After a click, the space bar is still to roll, and not to tick the box again.
      box.addEventListener("click", (event) => event.detail && box.blur());
    }
  }

  #choose(box) {
    thisBrowser.set(`ludo/${box.dataset.setting}`, box.checked);
    if (box.dataset.setting === "sounds") sound("turn");
    else if (this.#resting) this.#moveIfForced(this.#resting);
  }

  #send(action) {
    const view = this.#resting;
    if (!view || !this.party.actionsOf(view.turn).some(({ type }) => type === action.type)) return;
    const hadFocus = this.board.contains(document.activeElement) || document.activeElement === part(this, "pass");
    write(this, "refusal", "");
    this.#offer(null);
    if (hadFocus) part(this, "roll").focus({ preventScroll: true });
    this.party.send(view.turn, { ...action, step: view.step });
  }

  #sendForAll(type) {
    for (const seat of this.party.seats) this.party.send(seat, { type });
  }

  #offer(view, actions = []) {
    const may = (name) => actions.some(({ type }) => type === name);
    [this.#resting, this.#offered] = [view, view ? `${view.step}/${view.phase}` : ""];
    part(this, "roll").setAttribute("aria-disabled", !may("roll"));
    part(this, "pass").hidden = !may("pass");
    this.board.offer(view?.turn, may("move") ? view.moves : []);
    if (view) this.#moveIfForced(view);
  }

  async #moveIfForced(view) {
    const isWanted = () => this.querySelector('[data-setting="auto"]').checked && this.#resting === view;
    if (!isWanted() || view.phase !== "move" || !hasOneMove(view, this.party.actionsOf(view.turn))) return;
    await pause(GLANCE);
    if (isWanted()) this.#send({ type: "move", piece: view.moves[0].piece });
  }

  #showBoard(view) {
    const stage = view.abandoned ? "closed" : { lobby: "lobby", over: "over" }[view.phase] ?? "play";
    this.dataset.stage = stage;
    for (const each of this.querySelectorAll("[data-when]")) each.hidden = !each.dataset.when.split(" ").includes(stage);
    this.board.show(view.players, view.players[this.party.seats[0]]?.start);
  }

  #showPeople(view) {
    const { seats } = this.party;
    const isAway = seats.some((seat) => view.players[seat]?.away);
    const isPlaying = view.phase !== "over" && seats.length > 0;
    for (const list of this.querySelectorAll("ludo-players")) list.show(view, seats);
    part(this, "away").hidden = !isPlaying || !isAway;
    part(this, "leave").hidden = !isPlaying || isAway;
    for (const name of ["roll", "auto", "keys"]) part(this, name).hidden = !seats.length;
    part(this, "watching").hidden = seats.length > 0;
  }

  #showPlay(view, actions) {
    const { party } = this;
    const plays = actions.filter(({ type }) => type !== "return");
    this.#showTurn(view.players[view.turn]);
    this.die.show(view.die);
    write(this, "line", line(view, party.actionsOf(view.turn).filter(({ type }) => type !== "return")));
    if (plays.length && !this.#resting) this.#offer(view, plays);
    this.querySelector("game-clock").follow({ view: { rules: view.rules, question: view }, get now() { return party.now; } });
  }

  #showTurn(player) {
    const { seats } = this.party;
    const isOurs = seats.includes(player.seat);
    this.board.showTurn(player.seat);
    write(this, "headline", headline(player, seats));
    if (player.seat === this.#turn) return;
    this.#turn = player.seat;
    part(this, "turn").dataset.colour = colourOf(player);
    part(this, "turn").classList.toggle("ours", isOurs);
    part(this, "mover").replaceChildren(mark(player));
    document.title = isOurs ? `${gettext("Your turn")} · ${this.#title}` : this.#title;
    if (isOurs) sound("turn");
  }

  #showVerdict({ verdict, players }) {
    part(this, "verdict").hidden = !verdict;
    if (!verdict) return;
    const parts = { name: players[verdict.seat].name, text: verdict.text };
    const said = verdict.correct ? gettext("%(name)s said “%(text)s”: right!") : gettext("%(name)s said “%(text)s”: wrong.");
    part(this, "verdict").classList.toggle("right", verdict.correct);
    write(this, "said", fill(verdict.text === null ? gettext("%(name)s gave no answer in time.") : said, parts));
    for (const name of ["asked", "answer", "note", "credit"]) {
      write(this, name, verdict[name]);
      part(this, name).lang = verdict.language;
    }
  }

  #showEnd(view) {
    this.board.showTurn(null);
    document.title = this.#title;
    if (view.abandoned) return;
    write(this, "result", result(view.players, this.party.seats));
    if (this.#turn !== null) sound("finish");
    this.#turn = null;
  }
}

customElements.define("ludo-table", LudoTable);
