import { leaveSeat, seatToken, takeSeat } from "./door.js";
import { element } from "./elements.js";
import { thisTab } from "./memory.js";
import { QuizPage } from "./quiz-page.js";

class QuizPhone extends QuizPage {
  connectedCallback() {
    this.input = this.querySelector("#answer");
    this.input.addEventListener("input", () => this.#keepDraft());
    this.#onSubmit("door", () => this.#join());
    this.#onSubmit("typing", () => this.#answer(this.input.value.trim()));
    this.part("leave").addEventListener("click", () => this.shutOut());
    const token = seatToken(this.dataset.code);
    if (token) this.attend(token);
    else this.showPhase("door");
  }

  shutOut() {
    leaveSeat(this.dataset.code);
    location.reload();
  }

  draw(view, isNew) {
    const { you, question } = view;
    this.write("name", you.name);
    const points = ngettext("%(score)s point", "%(score)s points", you.score);
    this.write("score", interpolate(points, you, true));
    this.write("result", interpolate(gettext("Your place: %(place)s of %(all)s"), { ...you, all: view.player_count }, true));
    if (isNew && view.phase === "question") this.#openQuestion(question);
    if (question) this.#drawAnswer(view, you.answer?.question === question.id ? you.answer : null);
    if (view.phase === "over") this.write("refusal", "");
  }

  #onSubmit(name, act) {
    this.part(name).addEventListener("submit", (event) => {
      event.preventDefault();
      act();
    });
  }

  async #join() {
    const name = this.querySelector("#name").value;
    const { token, detail } = await takeSeat(this.dataset.code, this.dataset.join, name);
    this.write("turned-away", detail);
    if (token && !this.connection) this.attend(token);
  }

  #openQuestion({ id, choices }) {
    const draft = thisTab.get(`draft/${this.connection.token}`);
    this.shown = id;
    this.input.value = draft?.question === id ? draft.text : "";
    this.write("refusal", "");
    this.part("typing").hidden = choices.length > 0;
    this.part("choices").replaceChildren(...choices.map((choice) => this.#choice(choice)));
    this.input.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #choice(text) {
    const button = element("button", text, "button second");
    button.addEventListener("click", () => this.#answer(text));
    return button;
  }

  #keepDraft() {
    thisTab.set(`draft/${this.connection.token}`, { question: this.shown, text: this.input.value });
  }

  // To the question that the player sees, even if the game has just moved on.
  #answer(text) {
    if (!text) return;
    this.write("refusal", "");
    this.connection.send({ type: "answer", question: this.shown, text }, (older) => older.question === this.shown);
  }

  #drawAnswer({ phase, question }, held) {
    const sending = this.connection.pending.find((command) => command.question === question.id);
    this.write("receipt", receipt(phase, held, sending));
    for (const button of this.part("choices").children) {
      button.setAttribute("aria-pressed", button.textContent === (sending ?? held)?.text);
    }
    this.part("verdict").classList.toggle("right", Boolean(held?.correct));
    const word = held?.correct ? gettext("Right!") : gettext("The answer is");
    this.write("verdict-word", phase === "reveal" ? word : "");
  }
}

function receipt(phase, held, sending) {
  if (sending) return interpolate(gettext("Sending “%(text)s”…"), sending, true);
  if (!held) return phase === "question" ? "" : gettext("You gave no answer.");
  if (phase !== "question") return interpolate(gettext("You answered “%(text)s”."), held, true);
  return interpolate(gettext("Received: “%(text)s”. You can change it until the close."), held, true);
}

customElements.define("quiz-phone", QuizPhone);
