// What all the quiz's pages say alike.

import { fill } from "../elements.js";

export function roundName({ rules }, number) {
  if (!number) return gettext("Tie-break");
  const title = rules.rounds[number - 1]?.title;
  return fill(title ? gettext("Round %(number)s: %(title)s") : gettext("Round %(number)s"), { number, title });
}

export function progress({ question: { round, number }, rules, question_count: all }) {
  const count = rules.rounds[round - 1]?.questions ?? all;
  return round ? fill(gettext("Question %(number)s of %(count)s"), { number, count }) : "";
}

/** The options of a claim are the protocol's words, not the question's. */
export function inWords({ claim }, text) {
  if (!claim) return text;
  return text === "true" ? gettext("True") : text === "false" ? gettext("False") : text;
}

export function solution({ claim, answer }) {
  if (!claim) return answer;
  return claim === answer ? gettext("It is true.") : fill(gettext("It is false. The answer is %(answer)s."), { answer });
}

export function task({ claim, style }) {
  if (claim) return gettext("True or false?");
  return style === "nearest" ? gettext("The nearest number wins.") : "";
}

export function points(score) {
  return fill(ngettext("%(score)s point", "%(score)s points", score), { score });
}

export function someNames(names, count = names.length) {
  return names.join(", ") + (count > names.length ? ` +${count - names.length}` : "");
}

export function pensDown({ question, rules }) {
  if (question.void) return gettext("This question does not count.");
  if (rules.rounds[question.round - 1]?.reveal === "round") return gettext("Pens down. The answers come after the round.");
  return gettext("Pens down. The host is checking the answers.");
}

/** The standings after the last round are kept for the podium. */
export function isLastInterval({ phase, question, rules }) {
  return phase === "interval" && question.round >= rules.rounds.length;
}
