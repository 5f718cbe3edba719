import { copyOf, write } from "./elements.js";
import { QuizPage } from "./quiz-page.js";

const REASONS = JSON.parse(document.getElementById("reasons").textContent);

class QuizDesk extends QuizPage {
  connectedCallback() {
    this.buttons = [...this.querySelectorAll("[data-action]")];
    for (const button of this.buttons) button.addEventListener("click", (event) => this.#lead(button, event));
    this.attend(this.dataset.token);
  }

  draw(view, isNew) {
    this.#drawControls(view);
    if (!view.question) return;
    const { question, phase } = view;
    if (isNew) this.part("key").open = phase !== "question";
    this.write("choices", question.choices.join(" / "));
    const others = { others: question.accept.join(", ") };
    this.write("accept", others.others && interpolate(gettext("Also: %(others)s"), others, true));
    this.write("marking", marking(question.marks));
    this.#drawMarks(view);
    if (phase === "question") {
      const counts = { count: view.players.filter(({ answered }) => answered).length, all: view.player_count };
      this.write("player-count", interpolate(gettext("Answered: %(count)s of %(all)s"), counts, true));
    }
  }

  // One step at a time: the second half of a double click must not skip the answer.
  #lead(button, event) {
    const action = this.connection.view.actions.find(({ type }) => type === button.dataset.action);
    if (action && event.detail < 2 && !this.#isLeading()) this.#send(action);
  }

  #isLeading() {
    return this.connection.pending.some(({ type }) => type !== "rule");
  }

  #send(action) {
    this.write("refusal", "");
    this.connection.send(action);
  }

  #drawControls(view) {
    const hadFocus = this.buttons.includes(document.activeElement);
    for (const button of this.buttons) {
      button.hidden = !view.actions.some(({ type }) => type === button.dataset.action);
      button.setAttribute("aria-disabled", this.#isLeading());
    }
    this.querySelector('[data-action="next"]').textContent = nextStep(view);
    if (hadFocus && document.activeElement.hidden !== false) this.buttons.find((button) => !button.hidden)?.focus();
  }

  // The lines stay while their marks change, so that the keyboard keeps its place.
  #drawMarks({ question, players }) {
    const list = this.part("marks");
    const names = new Map(players.map(({ seat, name }) => [seat, name]));
    const drawn = `${question.id}/${question.marks.length}`;
    if (list.dataset.drawn !== drawn) list.replaceChildren(...question.marks.map((mark) => this.#line(mark)));
    list.dataset.drawn = drawn;
    question.marks.forEach((mark, index) => {
      const line = list.children[index];
      line.dataset.correct = mark.correct;
      write(line, "why", `${whoGave(mark, names)} · ${why(mark)}`);
      for (const button of line.querySelectorAll("button")) {
        button.setAttribute("aria-pressed", button.value === String(mark.correct));
      }
    });
  }

  #line({ text }) {
    const line = copyOf("mark");
    write(line, "given", text);
    for (const button of line.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        const fits = (action) => action.text === text && String(action.correct) === button.value;
        const ruling = this.connection.view.actions.find(fits);
        if (ruling) this.#send(ruling);
      });
    }
    return line;
  }
}

function nextStep({ phase, question, question_count: count }) {
  if (phase === "review") return gettext("Show the answer");
  return question?.id === count ? gettext("Show the final standings") : gettext("Next question");
}

function marking(marks) {
  if (!marks.length) return gettext("Nobody answered.");
  const doubts = marks.some(({ correct }) => correct === null);
  return doubts ? gettext("The judge asks you about the first ones.") : gettext("You can overrule any mark.");
}

function whoGave({ seats }, names) {
  const first = seats.slice(0, 3).map((seat) => names.get(seat));
  return first.join(", ") + (seats.length > first.length ? ` +${seats.length - first.length}` : "");
}

function why({ reason, correct, guess }) {
  if (correct !== null) return correct === guess ? REASONS[reason] : gettext("Your ruling.");
  const otherwise = guess ? gettext("Without a ruling it counts as right.") : gettext("Without a ruling it counts as wrong.");
  return `${REASONS[reason]} ${otherwise}`;
}

customElements.define("quiz-desk", QuizDesk);
