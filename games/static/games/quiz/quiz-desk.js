import { stayAwake } from "../awake.js";
import { seatToken } from "../door.js";
import { fill } from "../elements.js";
import { letterKeys, listen } from "./clicker.js";
import "./desk-marking.js";
import "./desk-paper.js";
import "./desk-teams.js";
import { QuizPage } from "./quiz-page.js";
import { lettered, roundName, solution, someNames } from "./words.js";

const AWAITED = 6; // teams that are named
// When the clock closes a question, a press that was meant to close it must not show the answer.
const AFTER_THE_CLOCK = 700;
// The commands that set something, and the fields that say what.
const SETTINGS = {
  rule: ["question", "text"],
  void: ["question"],
  enter: ["question", "seat"],
  tally: ["round", "seat"],
  joker: ["seat"],
  use_paper: ["seat"],
  lock: [],
};

class QuizDesk extends QuizPage {
  #chosenTab = null;
  #deadline = NaN;

  connectedCallback() {
    this.marking = this.querySelector("desk-marking");
    for (const button of this.querySelectorAll("[data-action]")) {
      // The second half of a double click must not skip the answer.
      button.addEventListener("click", ({ detail }) => (detail < 2 || button.dataset.action === "more_time") && this.#lead(button.dataset.action));
    }
    for (const tab of this.querySelectorAll("[data-tab]")) tab.addEventListener("click", () => this.#choose(tab.dataset.tab));
    this.part("letter-keys").checked = letterKeys.on;
    this.part("letter-keys").addEventListener("change", ({ target }) => (letterKeys.on = target.checked));
    const token = this.dataset.token || seatToken(this.dataset.code, "host");
    if (!token) return this.shutOut();
    this.attend(token);
    listen(this.dataset.code, (wish) => this.connection.view && this.#grant(wish));
    stayAwake();
  }

  shutOut() {
    this.showPhase("shut-out");
  }

  // A step that the other host or the clock took first is no fault.
  refused(reply) {
    if (!(reply.code === "wrong_phase" && reply.command?.step)) super.refused(reply);
  }

  // On a resend, an older setting must not land on top of a newer one that got through.
  send(command) {
    this.write("refusal", "");
    const fields = SETTINGS[command.type];
    return this.connection.send(command, (sent) => fields && ["type", ...fields].every((name) => sent[name] === command[name]));
  }

  // The step comes in the second of a change's two messages.
  isWhole({ step, phase, question }) {
    return step === `${phase}/${question?.id ?? 0}`;
  }

  draw(view, isNew) {
    if (view.phase === "question") this.#deadline = Date.parse(view.question.deadline);
    this.dataset.step = view.step;
    this.#drawControls(view);
    this.write("next", coming(view));
    this.write("shortened", shortened(view));
    this.write("reminder", reminders(view).join(" "));
    if (view.question) this.#drawKey(view, isNew);
    if (isNew) this.marking.follow(view);
    this.#drawTabs(view);
  }

  #grant(wish) {
    const { view } = this.connection;
    if (wish === "forward") return this.#lead(usualStep(view));
    if (wish === "pause") return this.#lead(view.paused ? "resume" : "pause");
    if (wish === "back" || wish === "more_time") return this.#lead(wish);
    return !this.marking.hidden && this.marking.grant(wish);
  }

  #lead(type) {
    const { step, actions } = this.connection.view;
    if (!actions.some((action) => action.type === type) || this.#isHeld(type)) return;
    this.send({ type, step });
    if (["pause", "resume", "more_time"].includes(type)) return;
    this.#chosenTab = null;
    this.marking.letGo();
  }

  #isHeld(type) {
    const { view, pending, now } = this.connection;
    const sinceTheClock = now - this.#deadline;
    if (type === "next" && view.phase === "review" && sinceTheClock > 0 && sinceTheClock < AFTER_THE_CLOCK) {
      setTimeout(() => this.drawSoon(), AFTER_THE_CLOCK - sinceTheClock);
      return true;
    }
    return type !== "more_time" && pending.some((sent) => sent.type === type && sent.step === view.step);
  }

  #drawControls(view) {
    const [usual, ...others] = this.querySelectorAll("[data-action]");
    const offered = view.actions.map(({ type }) => type);
    usual.dataset.action = usualStep(view) ?? "";
    usual.textContent = usualLabel(view);
    usual.hidden = !usual.dataset.action;
    usual.ariaDisabled = this.#isHeld(usual.dataset.action);
    for (const button of others) {
      const isGone = !offered.includes(button.dataset.action) || button.dataset.action === usual.dataset.action;
      if (isGone && button === document.activeElement) usual.focus();
      button.hidden = isGone;
    }
  }

  #drawKey({ question, phase, players, desk }, isNew) {
    if (isNew) this.part("key").open = phase !== "question";
    this.write("choices", question.claim ? "" : question.choices.map((choice) => lettered(question, choice)).join("\n"));
    this.write("answer", question.claim ? solution(question) : lettered(question, question.answer));
    const others = question.accept.join(", ");
    this.write("accept", others && fill(gettext("Also: %(others)s"), { others }));
    const onPaper = new Set(desk.paper);
    const phones = players.filter(({ seat }) => !onPaper.has(seat) && (question.round || desk.rivals.includes(seat)));
    const awaited = phones.filter(({ answered }) => !answered).map(({ name }) => name);
    const counts = { count: phones.length - awaited.length, all: phones.length };
    this.write("answered", phones.length ? fill(gettext("Answered: %(count)s of %(all)s"), counts) : "");
    const names = someNames(awaited.slice(0, AWAITED), awaited.length);
    this.write("awaited", names && fill(gettext("Waiting for %(names)s"), { names }));
  }

  #choose(tab) {
    this.#chosenTab = tab;
    this.drawSoon();
  }

  // The tabs follow the game, but never away from where the host is at work.
  #drawTabs(view) {
    const atWork = document.activeElement.closest("desk-paper, desk-teams");
    if (atWork && !atWork.hidden && document.activeElement.matches("input, td button, dialog *")) this.#chosenTab ??= atWork.localName;
    const shown = this.#chosenTab ?? usualTab(view);
    for (const tab of this.querySelectorAll("[data-tab]")) {
      const panel = this.querySelector(tab.dataset.tab);
      panel.hidden = tab.dataset.tab !== shown;
      tab.ariaPressed = !panel.hidden;
      if (!panel.hidden) panel.draw(view);
    }
    this.write("doubts", String(this.marking.waiting(view).length || ""));
    this.write("owed", String(view.desk.owed.length || ""));
    this.write("team-count", String(view.player_count || ""));
  }
}

function usualStep({ actions, desk }) {
  const usual = [desk.tied_place === 1 && "tie_break", "start", "close", "next"];
  return usual.find((type) => actions.some((action) => action.type === type));
}

function usualTab({ phase, question, desk, player_count: count }) {
  if (phase === "lobby" || phase === "over") return "desk-teams";
  if (!question.round && desk.rivals.some((seat) => desk.paper.includes(seat))) return "desk-paper";
  if (desk.paper.length && (phase === "interval" || desk.paper.length >= count)) return "desk-paper";
  return desk.questions[0].closed ? "desk-marking" : "desk-teams";
}

function usualLabel(view) {
  const { phase, question, rules, desk: { next } } = view;
  const step = usualStep(view);
  if (step === "start") return gettext("Start the quiz");
  if (step === "close") return gettext("Close the question");
  if (step === "tie_break") return gettext("Ask a tie-break");
  if (!next || next.phase === "over") return gettext("Show the final standings");
  if (next.phase === "interval") return next.round < rules.rounds.length ? gettext("Show the standings") : gettext("End the round");
  if (next.phase === "question") return phase === "interval" ? gettext("Start the next round") : gettext("Next question");
  if (next.id === question.id) return gettext("Show the answer");
  return phase === "review" ? gettext("Go through the answers") : gettext("Next answer");
}

function shortened({ question_count: count, rules }) {
  const sentence = gettext("The deck has too few different facts. Questions in this quiz: %(count)s instead of %(questions)s.");
  return count < rules.questions ? fill(sentence, { count, ...rules }) : "";
}

function coming(view) {
  const { next } = view.desk;
  if (usualStep(view) === "tie_break") return gettext("Next: a tie-break");
  if (!next || next.phase === "over") return next ? gettext("Next: the podium") : "";
  if (next.phase === "interval") return gettext("Next: the end of the round");
  if (next.phase === "reveal") return fill(gettext("Next: the answer to question %(number)s"), next);
  if (next.number > 1 || !view.rules.rounds.length) return fill(gettext("Next: %(text)s"), next);
  return fill(gettext("Next, in %(round)s – %(text)s"), { ...next, round: roundName(view, next.round) });
}

/** What the next step would be too late for. */
function reminders({ phase, question, rules, players, desk }) {
  const { next, paper, owed, level } = desk;
  const named = (seats) => {
    const names = players.filter(({ seat }) => seats.includes(seat)).map(({ name }) => name);
    return { names: someNames(names.slice(0, AWAITED), names.length) };
  };
  const isAtTheEnd = next?.phase === "over";
  const isBeforeTheAnswers = phase === "review" && next?.phase === "reveal" && rules.rounds[question.round - 1]?.reveal === "round";
  return [
    isBeforeTheAnswers && paper.length && gettext("Collect the sheets before you show the answers."),
    (isAtTheEnd || phase === "over") && owed.length && fill(gettext("Sheets not entered yet: %(names)s."), named(owed.map(({ seat }) => seat))),
    isAtTheEnd && level.length && fill(gettext("Tied on the podium: %(names)s."), named(level)),
  ].filter(Boolean);
}

customElements.define("quiz-desk", QuizDesk);
