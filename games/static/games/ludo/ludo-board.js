import { element } from "../elements.js";
import { play } from "../motion.js";
import { CORNERS, LAP, SPACE, STARTS, YARD, at, badge, burst, canvas, centre, ground, pawn, shape } from "./artwork.js";
import { handlePointers } from "./dragging.js";
import { HOP, LEAP, SEND_HOME } from "./pace.js";
import { moveLabel } from "./sentences.js";
import { hopping, sound } from "./sounds.js";

const SHAKE = [0, -1.1, 0.9, -0.6, 0.3, 0].map((by) => ({ transform: `translate(${by}%, ${-by / 2}%) rotate(${by / 2}deg)` }));
const FLASH = [{ scale: 0.3 }, { scale: 1.1, opacity: 1, offset: 0.4 }, { scale: 1.3, opacity: 0 }];

const placed = ({ x, y }, more = "") => `translate(${x}px, ${y}px) ${more}`.trim();
const between = (one, other, lift) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 - lift });

/** Shows the pieces, offers moves and plays them out. It says "choose", with a piece's number. */
class LudoBoard extends HTMLElement {
  offers = [];
  #layers = Object.fromEntries(["ground", "trail", "bursts", "pawns", "landings"].map((name) => [name, shape("g", { class: name })]));
  #svg = canvas();
  #plates = element("div", "", "plates");
  #players = [];
  #pawns = [];
  #nearest = 0;
  #seating = "";
  #dropped = null;

  connectedCallback() {
    this.#svg.append(...Object.values(this.#layers));
    this.replaceChildren(this.#svg, this.#plates);
    handlePointers(this.#svg, this);
  }

  /** `nearest` is the start of the corner to have at the bottom left. */
  show(players, nearest = 0) {
    const seating = JSON.stringify([nearest, players.map(({ start }) => start)]);
    [this.#players, this.#nearest] = [players, nearest];
    if (seating !== this.#seating) this.#lay();
    this.#seating = seating;
    this.#plates.replaceChildren(...players.filter(({ name }) => name).map((player) => this.#plate(player)));
    if (this.offers.length) return; // Nothing has moved, and a piece may be in someone's hand.
    for (const { seat, pieces } of players) {
      pieces.forEach((position, piece) => this.#put(this.#pawns[seat][piece], this.#point(seat, piece, position)));
    }
  }

  showTurn(seat) {
    for (const each of this.querySelectorAll("[data-start]")) {
      each.classList.toggle("on-turn", Number(each.dataset.start) === this.#players[seat]?.start);
    }
  }

  offer(seat, moves) {
    this.withdraw();
    this.offers = moves.map((move) => this.#lightUp(seat, move));
    const distinct = this.offers.filter((offer, index) => index === moves.findIndex(({ to }) => to === offer.move.to));
    this.#layers.landings.append(...distinct.map((offer) => this.#landing(offer)));
    this.classList.toggle("choosing", moves.length > 0);
  }

  withdraw() {
    for (const { figure } of this.offers) {
      for (const name of ["role", "tabindex", "aria-label"]) figure.removeAttribute(name);
      figure.classList.remove("lit", "carried");
      figure.querySelector(".badge").remove();
    }
    this.pointOut(null);
    this.offers = [];
    this.#layers.landings.replaceChildren();
    this.classList.remove("choosing");
  }

  /** Shows the way that this offer's piece would go. */
  pointOut(offer) {
    const dots = offer?.way.slice(1, -1).map((point) => shape("circle", { r: 13, transform: at(point) })) ?? [];
    this.#layers.trail.replaceChildren(...dots);
    this.classList.toggle("pointing", Boolean(offer));
    for (const each of this.#layers.landings.children) each.classList.toggle("meant", Number(each.dataset.to) === offer?.move.to);
  }

  carry(offer, point) {
    if (!this.offers.includes(offer)) return;
    if (!offer.figure.classList.contains("carried")) this.#layers.pawns.append(offer.figure);
    offer.figure.classList.add("carried");
    this.#put(offer.figure, point);
  }

  putBack(offer) {
    if (!this.offers.includes(offer)) return;
    offer.figure.classList.remove("carried");
    this.#put(offer.figure, offer.origin);
    this.pointOut(null);
  }

  choose(offer, { isDropped = false } = {}) {
    if (!this.offers.includes(offer)) return;
    this.#dropped = isDropped ? offer.figure : null;
    if (isDropped) this.#put(offer.figure, offer.landing);
    this.dispatchEvent(new CustomEvent("choose", { detail: offer.move.piece }));
  }

  /** Hops space by space. `haste` shortens it, for a page that has fallen behind. */
  async move(step, haste) {
    const [figure, way] = [this.#pawns[step.seat][step.piece], this.#way(step.seat, step)];
    const isThere = figure === this.#dropped && figure.style.transform === placed(way.at(-1));
    this.#dropped = null;
    this.#layers.pawns.append(figure);
    this.#put(figure, way.at(-1));
    if (!isThere) await this.#hop(figure, way, (step.from === YARD ? LEAP : HOP) * haste);
    if (step.captures) await this.#sendHome(step.captures, way.at(-1), haste);
  }

  /** The piece that was to be captured stands its ground. */
  async save({ seat, piece, to, captures }) {
    sound("saved");
    this.#flash(this.#point(seat, piece, to), "saved");
    await play(this.#pawns[captures.seat][captures.piece].querySelector(".figure"), [{ scale: 1 }, { scale: 1.5 }, { scale: 1 }], SEND_HOME);
  }

  #hop(figure, way, each) {
    const arcs = way.slice(1).flatMap((point, index) => [
      { transform: placed(between(way[index], point, SPACE * 0.4), "scale(1.14)"), easing: "ease-in" },
      { transform: placed(point), easing: "ease-out" },
    ]);
    hopping(way.length - 1, each);
    return play(figure, [{ transform: placed(way[0]), easing: "ease-out" }, ...arcs], each * (way.length - 1), "linear");
  }

  #sendHome({ seat, piece }, point, haste) {
    const [figure, home] = [this.#pawns[seat][piece], this.#point(seat, piece, YARD)];
    const flight = [placed(point, "rotate(0) scale(1)"), placed(between(point, home, SPACE * 1.5), "rotate(360deg) scale(1.7)"), placed(home, "rotate(720deg) scale(1)")];
    sound("capture");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([40, 30, 70]);
    this.#flash(point, "hit");
    play(this, SHAKE, SEND_HOME);
    this.#layers.pawns.append(figure);
    this.#put(figure, home);
    return play(figure, flight.map((transform) => ({ transform })), SEND_HOME * haste, "ease-in-out");
  }

  async #flash(point, className) {
    const star = burst(point);
    star.classList.add(className);
    this.#layers.bursts.append(star);
    await play(star.firstChild, FLASH, SEND_HOME);
    star.remove();
  }

  #lay() {
    this.withdraw();
    this.#layers.ground.replaceChildren(...ground(this.#nearest));
    for (const corner of this.querySelectorAll(".corner")) {
      corner.classList.toggle("vacant", !this.#players.some(({ start }) => start === Number(corner.dataset.start)));
    }
    this.#pawns = this.#players.map(({ start, pieces }) => pieces.map(() => pawn(start)));
    this.#layers.pawns.replaceChildren(...this.#pawns.flat());
  }

  #plate({ start, name, place, away }) {
    const plate = element("span", "", "plate");
    Object.assign(plate.dataset, { start, side: STARTS.indexOf(this.#side(start)) });
    plate.classList.toggle("away", away);
    plate.append(place ? element("b", place, "medal") : "", element("span", name));
    return plate;
  }

  #lightUp(seat, move) {
    const [figure, way] = [this.#pawns[seat][move.piece], this.#way(seat, move)];
    const offer = { move, figure, way, origin: way[0], landing: way.at(-1) };
    const attributes = { role: "button", tabindex: 0, "aria-label": moveLabel(move, this.#players) };
    for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
    figure.classList.add("lit");
    figure.append(badge(move.piece + 1));
    figure.onfocus = () => this.pointOut(offer);
    // A screen reader clicks without a pointer.
    figure.onclick = (event) => event.pointerType || this.choose(offer);
    return offer;
  }

  #landing({ move, figure, landing }) {
    const attributes = { class: move.captures ? "landing capture" : "landing", transform: at(landing), "data-to": move.to, "data-colour": figure.dataset.colour };
    return shape("g", attributes, shape("circle", { class: "ring", r: move.captures ? 54 : 41 }), badge(move.piece + 1));
  }

  #way(seat, { piece, from, to }) {
    return Array.from({ length: to - from + 1 }, (_, hops) => this.#point(seat, piece, from + hops));
  }

  #side(start) {
    return (start - this.#nearest + LAP) % LAP;
  }

  #point(seat, piece, position) {
    const { path, yard } = CORNERS[this.#side(this.#players[seat].start)];
    return centre(position === YARD ? yard[piece] : path[position]);
  }

  #put(figure, point) {
    figure.style.transform = placed(point);
  }
}

customElements.define("ludo-board", LudoBoard);
