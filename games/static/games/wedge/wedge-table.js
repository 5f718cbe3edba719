import { stayAwake } from "../awake.js";
import { element, part, write } from "../elements.js";
import { fit } from "../fitting.js";
import { isRoomsScreen } from "../table/clip.js";
import { isStill, pause } from "../motion.js";
import "../table/opening-rolls.js";
import { Party } from "../table/party.js";
import "../table/table-lobby.js";
import "../table/table-rematch.js";
import { pieceOf } from "./piece.js";
import { recapOf } from "./sentences.js";
import { hasWalked, isJudged, storyOf } from "./story.js";
import "./wedge-board.js";
import "./wedge-card.js";
import "./wedge-end.js";
import "./wedge-menu.js";
import "./wedge-players.js";
import "./wedge-requests.js";
import "./wedge-setup.js";
import "./wedge-turn.js";

const TITLE = document.title;
const TO_SEE_THE_LANDING = 250;
const LINES_OF_STORY = 12;

/** The whole page, for any number of seats on this device. It plays out a change, then draws it. */
class WedgeTable extends HTMLElement {
  #shown = null;
  #playing = false;
  #recap = "";

  connectedCallback() {
    const { code, token, watching } = this.dataset;
    const party = (this.party = new Party(code, { tokens: token ? [token] : [], watching: watching !== undefined }));
    for (const name of ["board", "card", "end", "menu", "players", "requests", "setup", "turn"]) {
      this[name] = this.querySelector(`wedge-${name}`);
    }
    this.querySelector("table-lobby").follow(party, (player) => pieceOf(player, party.view.players));
    this.querySelector("table-rematch").follow(party);
    this.setup.follow(party);
    this.turn.follow(party, this.board);
    this.requests.follow(party, part(this, "asides"));
    this.menu.follow(party, part(this, "open-menu"));
    party.addEventListener("change", () => this.#catchUp());
    party.addEventListener("refused", ({ detail }) => this.#refuse(detail));
    // The terms and a question's picture come after the view, and "load" does not bubble.
    this.addEventListener("load", () => fit(this), { capture: true });
    addEventListener("resize", () => fit(this));
    stayAwake();
  }

  #refuse({ detail }) {
    write(this, "refusal", detail);
    part(this, "refusal").scrollIntoView({ block: "nearest" });
  }

  async #catchUp() {
    if (this.#playing) return;
    this.#playing = true;
    try {
      while (this.#shown?.version !== this.party.view.version) await this.#advance(this.party.view);
      this.#draw(this.party.view);
    } finally {
      this.#playing = false;
    }
  }

  async #advance(view) {
    const before = this.#shown;
    if (before) {
      write(this, "refusal", "");
      await this.#playOut(before, view);
      this.#tell(storyOf(before, view));
    }
    this.#shown = view;
    if (isJudged(view.question)) this.#recap = recapOf(view.question, view);
    if (view.version !== this.party.view.version) this.#draw(view);
  }

  async #playOut(before, view) {
    const [starts, rolls, walks] = [before.phase === "lobby" && view.phase !== "lobby", view.rolls > before.rolls, hasWalked(before, view)];
    if (!starts && !rolls && !walks) return;
    this.turn.rest();
    this.card.hidden = true;
    scrollTo(0, 0);
    if (starts) {
      this.#draw(view);
      this.turn.hidden = this.players.hidden = true;
      await this.querySelector("opening-rolls").replay(view);
    }
    if (rolls) await this.turn.die.roll(view.die);
    if (walks) await this.board.walk(view.walk);
    if (walks && !isStill()) await pause(TO_SEE_THE_LANDING);
  }

  #draw(view) {
    const { phase } = view;
    this.dataset.phase = phase;
    for (const each of this.querySelectorAll("[data-when]")) each.hidden = !each.dataset.when.split(" ").includes(phase);
    part(this, "title").classList.toggle("unseen", phase !== "lobby");
    this.players.draw(view);
    if (phase === "lobby") this.setup.draw(view);
    else if (phase === "over") this.end.draw(view);
    else this.turn.draw(view);
    const answersHere = this.party.seats.includes(view.turn) && !view.rules.spoken;
    this.card.draw(view, { offersOptions: answersHere, playsSound: isRoomsScreen(this.party) });
    if (this.party.watching) this.#enlarge(phase === "question" && this.card.querySelector(".media img"));
    this.board.draw(view, this.party.seats.includes(view.turn));
    this.requests.draw(view);
    this.menu.draw(view);
    document.title = phase !== "over" && this.turn.actor !== undefined ? `${gettext("Your turn")} · ${TITLE}` : TITLE;
    write(this, "recap", view.question ? "" : this.#recap);
    fit(this);
  }

  /** From the sofa, a picture on the card is too small. It covers the board while it is asked. */
  #enlarge(picture) {
    const frame = part(this, "enlarged");
    frame.hidden = !picture;
    if (picture && frame.firstChild?.src !== picture.src) frame.replaceChildren(picture.cloneNode());
  }

  #tell(lines) {
    const story = part(this, "story");
    story.append(...lines.map((line) => element("p", line)));
    while (story.children.length > LINES_OF_STORY) story.firstChild.remove();
  }
}

customElements.define("wedge-table", WedgeTable);
