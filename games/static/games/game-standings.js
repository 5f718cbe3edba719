import { element } from "./elements.js";

/** The players by their places. The viewer's own line is there even below the top ten. */
class GameStandings extends HTMLElement {
  show({ players, you, phase }) {
    const listed = you && !players.some(({ seat }) => seat === you.seat) ? [...players, you] : [...players];
    const list = element("ol");
    list.append(...listed.sort((a, b) => a.place - b.place).map((player) => line(player, you, phase)));
    this.replaceChildren(list);
  }
}

function line(player, you, phase) {
  const item = element("li", "", player.place === 1 && player.score ? "leader" : "");
  if (player.seat === you?.seat) item.setAttribute("aria-current", "true");
  item.append(element("bdi", player.name, "name"));
  if (phase === "lobby") return item;
  item.prepend(element("span", player.place, "place"));
  if (phase === "question" && player.answered) item.append(element("span", gettext("answered"), "answered"));
  item.append(element("span", player.score, "score"));
  return item;
}

customElements.define("game-standings", GameStandings);
