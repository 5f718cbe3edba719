// What the seats on this device may send, and the buttons that send it.

import { element } from "../elements.js";

const DOUBLE_TAP = 300;

/** The first seat here that has actions of these types, as {seat, actions}; else an empty offer. */
export function offered(party, ...types) {
  const offers = party.players.map(({ view }) => ({
    seat: view.you.seat,
    actions: [...view.actions, ...view.requests].filter(({ type }) => types.includes(type)),
  }));
  return offers.find(({ actions }) => actions.length) ?? { seat: undefined, actions: [] };
}

/** One tap speaks for everyone round this device, seat by seat until the matter is settled. */
export async function sendForAll(party, action, isOpen) {
  const mayAct = ({ view }) => view.actions.some(({ type }) => type === action.type);
  for (const connection of party.players.filter(mayAct)) {
    if (isOpen(party.view)) await connection.send(action);
  }
}

/** The second half of a double tap would fall on whichever button comes next, so it is ignored. */
export function button(content, act, className = "button") {
  const made = element("button", "", className);
  made.append(...[content].flat());
  const ready = performance.now() + DOUBLE_TAP;
  made.addEventListener("click", ({ detail: taps }) => (taps > 1 && performance.now() < ready) || act());
  return made;
}

/** Leaves the same buttons in place, so that the keyboard keeps its own. True if they are new. */
export function renew(box, key, make) {
  if (box.dataset.showing === JSON.stringify(key)) return false;
  box.dataset.showing = JSON.stringify(key);
  box.replaceChildren(...make());
  return true;
}
