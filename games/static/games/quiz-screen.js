import { element } from "./elements.js";
import { QuizPage } from "./quiz-page.js";

const SMALLEST_FIT = 0.1;

class QuizScreen extends QuizPage {
  connectedCallback() {
    this.attend(null);
    addEventListener("resize", () => this.#fit());
    document.fonts.addEventListener("loadingdone", () => this.#fit());
  }

  draw(view) {
    if (view.phase === "lobby") this.#drawNames(view);
    else if (view.phase === "over") this.#drawWinners(view);
    else this.#drawAsked(view);
    this.#fit();
  }

  #drawNames({ players, player_count: count }) {
    const names = players.map(({ name }) => name);
    if (count > names.length) names.push(`+${count - names.length}`);
    this.part("names").replaceChildren(...names.map((name) => element("li", name)));
  }

  #drawAsked({ question, player_count: all }) {
    this.part("choices").replaceChildren(...question.choices.map((choice) => element("li", choice)));
    const sentence = gettext("Right answers: %(right)s of %(all)s");
    this.write("right-count", interpolate(sentence, { right: question.right_count ?? 0, all }, true));
  }

  #drawWinners({ players }) {
    const winners = players.filter(({ place, score }) => place === 1 && score).map(({ name }) => name);
    this.write("winner-word", winners.length ? ngettext("The winner", "The winners", winners.length) : "");
    this.write("winners", winners.join("\n") || gettext("Nobody scored."));
  }

  #fit() {
    for (const box of this.querySelectorAll(".fitted")) {
      for (let fit = 1; fit > SMALLEST_FIT; fit *= 0.94) {
        box.style.setProperty("--fit", fit);
        if (box.firstElementChild.offsetHeight <= box.clientHeight) break;
      }
    }
  }
}

customElements.define("quiz-screen", QuizScreen);
