// What has happened between two views, for those who cannot see the board.

import { recapOf, whereIs, winnersOf } from "./sentences.js";
import { names } from "./spaces.js";

export function storyOf(before, view) {
  const { walk, question, players } = view;
  const isNew = question && question.id !== before.question?.id;
  const lines = [];
  if (hasWalked(before, view)) lines.push(`${players[walk.seat].name}: ${whereIs(walk.path.at(-1))}`);
  if (isNew) lines.push(`${names[question.category]}: ${question.text}`, ...question.choices);
  if (view.ruling && !before.ruling) lines.push(recapOf(question, view));
  if (isJudged(question) && (isNew || !isJudged(before.question))) lines.push(recapOf(question, view));
  if (view.phase === "over" && before.phase !== "over") lines.push(winnersOf(view));
  return lines;
}

/** An undo brings back an earlier walk, which is not walked again. */
export function hasWalked(before, { walk }) {
  return walk?.number > (before.walk?.number ?? 0);
}

export function isJudged(question) {
  return typeof question?.correct === "boolean";
}
