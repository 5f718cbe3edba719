import { stayAwake } from "../awake.js";
import { part, showWhen } from "../elements.js";
import { fit } from "../fitting.js";
import "./opening-rolls.js";
import { Party } from "./party.js";
import "./table-lobby.js";
import "./table-rematch.js";

const TITLE = document.title;

/** What both board games' pages do, for any number of seats on this device. Its markup is games/table/page.html. */
export class TablePage extends HTMLElement {
  /** `markOf` makes the element that stands before a player's name. */
  attend(markOf) {
    const { code, token, watching } = this.dataset;
    this.party = new Party(code, { tokens: token ? [token] : [], watching: watching !== undefined });
    this.menu = part(this, "menu");
    this.querySelector("table-lobby").follow(this.party, markOf);
    this.querySelector("table-rematch").follow(this.party);
    part(this, "open-menu").addEventListener("click", () => this.menu.showModal());
    part(this, "walk-off")?.addEventListener("click", () => this.walkOff());
    // Pictures and the wedge game's terms come after the view, and "load" does not bubble.
    this.addEventListener("load", () => fit(this), { capture: true });
    addEventListener("resize", () => fit(this));
    addEventListener("hashchange", () => location.reload()); // A link to this page has brought a seat.
    stayAwake();
  }

  /** Returns it: lobby, play, over, or closed without a start. */
  showStage({ phase, abandoned }) {
    const stage = abandoned ? "closed" : ({ lobby: "lobby", over: "over" }[phase] ?? "play");
    const { seats, host, watching } = this.party;
    Object.assign(this.dataset, { stage, phase });
    showWhen(this, stage);
    part(this, "title").classList.toggle("unseen", stage === "play" || stage === "over");
    part(this, "watching").hidden = stage !== "play" || watching || seats.length > 0 || Boolean(host);
    if (!watching) part(this, "walk-off").hidden = !seats.length;
    return stage;
  }

  async walkOff() {
    // From the last seat down, since those behind a freed seat move up.
    for (const player of this.party.players.reverse()) await player.send({ type: "remove", seat: player.view.you.seat });
    location.assign(part(this, "onward").href);
  }
}

/** For a player who has gone to another tab. */
export function showTurnInTitle(isOurs) {
  document.title = isOurs ? `${gettext("Your turn")} · ${TITLE}` : TITLE;
}
