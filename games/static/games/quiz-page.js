import { Connection } from "./connection.js";
import { copyOf, part, write } from "./elements.js";
import "./game-clock.js";
import "./game-standings.js";

/** What the desk, the screen and the phone all do: follow the game, and draw its question. */
export class QuizPage extends HTMLElement {
  #due = false;
  #stage = "";
  #media = null;

  attend(token) {
    this.connection = new Connection(this.dataset.code, token);
    this.connection.addEventListener("change", () => this.#drawSoon());
    this.connection.addEventListener("refused", ({ detail }) => this.write("refusal", detail.detail));
    this.connection.addEventListener("shut-out", () => this.shutOut());
  }

  shutOut() {
    location.assign("/");
  }

  part(name) {
    return part(this, name);
  }

  write(name, text) {
    write(this, name, text);
  }

  showPhase(phase) {
    this.dataset.phase = phase;
    for (const each of this.querySelectorAll("[data-when]")) {
      each.hidden = !each.dataset.when.split(" ").includes(phase);
    }
  }

  // A view and its "you" are two messages; drawing between them would flash the wrong verdict.
  #drawSoon() {
    if (this.#due) return;
    this.#due = true;
    setTimeout(() => {
      this.#due = false;
      document.getElementById("offline").hidden = this.connection.online;
      if (this.connection.view) this.#draw(this.connection.view);
    }, 20);
  }

  #draw(view) {
    const stage = `${view.phase}/${view.question?.id}`;
    const isNew = stage !== this.#stage;
    this.#stage = stage;
    this.showPhase(view.phase);
    const count = view.player_count;
    this.write("player-count", interpolate(ngettext("%(count)s player", "%(count)s players", count), { count }, true));
    if (view.question) this.#drawQuestion(view);
    this.querySelector("game-clock").follow(this.connection);
    for (const standings of this.querySelectorAll("game-standings")) standings.show(view);
    this.draw(view, isNew);
  }

  // Only when it changes, or every new view would start the sound again.
  #drawMedia(name) {
    if (name === this.#media) return;
    this.#media = name;
    if (!name) return this.part("media").replaceChildren();
    const shown = copyOf(/\.(jpg|png)$/.test(name) ? "picture" : "sound");
    shown.src = `/play/${this.dataset.code}/media/${name}`;
    this.part("media").replaceChildren(shown);
  }

  #drawQuestion({ question, question_count: count }) {
    this.dataset.colour = question.category;
    this.part("colour").replaceChildren(copyOf(`colour-${question.category}`));
    this.write("progress", interpolate(gettext("Question %(number)s of %(count)s"), { number: question.id, count }, true));
    this.#drawMedia(question.media);
    for (const name of ["text", "answer", "note", "credit"]) {
      this.write(name, question[name]);
      this.part(name)?.setAttribute("lang", question.language);
    }
  }
}
