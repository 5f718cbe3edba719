// What the host would usually do next, and what the desk says about it.

import { fill } from "../elements.js";
import { roundName, someNames } from "./words.js";

export const AWAITED = 6; // teams that are named

export function usualStep({ actions, desk }) {
  const usual = [desk.tied_place === 1 && "tie_break", "start", "close", "next"];
  return usual.find((type) => actions.some((action) => action.type === type));
}

export function usualTab({ phase, question, desk, player_count: count }) {
  if (phase === "lobby" || phase === "over") return "desk-teams";
  if (!question.round && desk.rivals.some((seat) => desk.paper.includes(seat))) return "desk-paper";
  if (desk.paper.length && (phase === "interval" || desk.paper.length >= count)) return "desk-paper";
  return desk.questions[0].closed ? "desk-marking" : "desk-teams";
}

export function usualLabel(view) {
  const { phase, question, rules, desk: { next } } = view;
  const step = usualStep(view);
  if (step === "start") return gettext("Start the game");
  if (step === "close") return gettext("Close the question");
  if (step === "tie_break") return gettext("Ask a tie-break");
  if (!next || next.phase === "over") return gettext("Show the final standings");
  if (next.phase === "interval") return next.round < rules.rounds.length ? gettext("Show the standings") : gettext("End the round");
  if (next.phase === "question") return phase === "interval" ? gettext("Start the next round") : gettext("Next question");
  if (next.id === question.id) return gettext("Show the answer");
  return phase === "review" ? gettext("Go through the answers") : gettext("Next answer");
}

export function shortened({ question_count: count, rules }) {
  const sentence = gettext("The deck has too few different facts. Questions in this quiz: %(count)s instead of %(questions)s.");
  return count < rules.questions ? fill(sentence, { count, ...rules }) : "";
}

export function coming(view) {
  const { next } = view.desk;
  if (usualStep(view) === "tie_break") return gettext("Next: a tie-break");
  if (!next || next.phase === "over") return next ? gettext("Next: the podium") : "";
  if (next.phase === "interval") return gettext("Next: the end of the round");
  if (next.phase === "reveal") return fill(gettext("Next: the answer to question %(number)s"), next);
  if (next.number > 1 || !view.rules.rounds.length) return fill(gettext("Next: %(text)s"), next);
  return fill(gettext("Next, in %(round)s – %(text)s"), { ...next, round: roundName(view, next.round) });
}

/** What the next step would be too late for. */
export function reminders({ phase, question, rules, players, desk }) {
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
