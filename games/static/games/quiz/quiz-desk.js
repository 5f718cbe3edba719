import { stayAwake } from "../awake.js";
import { seatToken } from "../door.js";
import { letterKeys, listen } from "./clicker.js";
import { drawKey } from "./desk-key.js";
import "./desk-marking.js";
import "./desk-paper.js";
import { coming, reminders, shortened, usualLabel, usualStep, usualTab } from "./desk-steps.js";
import "./desk-teams.js";
import { QuizPage } from "./page.js";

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
    this.part("revoke-co-hosts")?.addEventListener("click", () => this.#revokeCoHosts());
    addEventListener("hashchange", () => location.reload());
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
    if (view.question) drawKey(this, view, isNew);
    if (isNew) this.marking.follow(view);
    this.#drawTabs(view);
  }

  // The page brings the link that follows.
  async #revokeCoHosts() {
    if (!(await this.send({ type: "revoke_co_hosts" })).detail) location.reload();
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

customElements.define("quiz-desk", QuizDesk);
